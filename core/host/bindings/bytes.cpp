#include "host/bindings/bytes.hpp"

#include <algorithm>

namespace loopline::host {

std::string_view byte_view(js::Value value) {
  const std::span<std::uint8_t> bytes = js::bytes_of(value).value_or(std::span<std::uint8_t>());
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

js::Result<js::Value> make_buffer(js::VM& vm, std::string_view bytes) {
  js::ArrayBuffer* buffer = TRY(js::ArrayBuffer::create(vm, bytes.size()));
  std::ranges::copy(bytes, reinterpret_cast<char*>(buffer->bytes().data()));
  return buffer;
}

} // namespace loopline::host
