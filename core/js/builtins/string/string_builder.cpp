#include "js/builtins/string/string_builder.hpp"

namespace loopline::js {

Result<void> StringBuilder::make_room(std::size_t count) {
  if (count > units_.capacity() - units_.size()) {
    const auto size = static_cast<double>(units_.size());
    TRY(vm_->check_string_length(size + static_cast<double>(count)));
    // The buffer doubles, and is not checked again until it is full.
    TRY(vm_->check_memory(2 * size * sizeof(char16_t)));
  }
  return vm_->charge(3 + static_cast<std::int64_t>(count / 8));
}

Result<void> StringBuilder::append(std::u16string_view units) {
  TRY(make_room(units.size()));
  units_ += units;
  return {};
}

Result<void> StringBuilder::append_ascii(std::string_view text) {
  TRY(make_room(text.size()));
  TRY(vm_->charge(4 * std::ssize(text)));
  for (const char c : text) {
    units_.push_back(static_cast<char16_t>(c));
  }
  return {};
}

} // namespace loopline::js
