#include "js/builtins/binary/element_type.hpp"

#include "js/vm/bigint.hpp"
#include "js/vm/operations.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace loopline::js {

static_assert(std::endian::native == std::endian::little);

Result<ElementBits> to_element_bits(VM& vm, ElementType type, Value value) {
  if (holds_bigints(type)) return bigint_to_uint64(*TRY(to_bigint(vm, value)));
  const double number = value.is_number() ? value.as_number() : TRY(to_number(vm, value));
  switch (type) {
  case ElementType::Float32: return std::bit_cast<std::uint32_t>(static_cast<float>(number));
  case ElementType::Float64: return std::bit_cast<ElementBits>(number);
  case ElementType::Uint8Clamped: return static_cast<ElementBits>(number > 0 ? std::rint(std::min(number, 255.0)) : 0);
  default: return static_cast<std::uint32_t>(value.is_int() ? value.as_int() : wrap_to_int32(number));
  }
}

Value from_element_bits(VM& vm, ElementType type, ElementBits bits) {
  switch (type) {
  case ElementType::Uint8:
  case ElementType::Uint8Clamped: return Value::integer(static_cast<std::uint8_t>(bits));
  case ElementType::Int8: return Value::integer(static_cast<std::int8_t>(bits));
  case ElementType::Uint16: return Value::integer(static_cast<std::uint16_t>(bits));
  case ElementType::Int16: return Value::integer(static_cast<std::int16_t>(bits));
  case ElementType::Uint32: return Value::number(static_cast<std::uint32_t>(bits));
  case ElementType::Int32: return Value::integer(static_cast<std::int32_t>(bits));
  case ElementType::Float32: return Value::number(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
  case ElementType::Float64: return Value::number(std::bit_cast<double>(bits));
  case ElementType::BigUint64: return bigint_from_uint64(vm, bits);
  case ElementType::BigInt64: return bigint_from_int64(vm, static_cast<std::int64_t>(bits));
  }
  std::unreachable();
}

// Each copy has a constant size, so that it compiles to one instruction.
ElementBits load_element(ElementType type, const std::uint8_t* address) {
  ElementBits bits = 0;
  switch (element_info(type).size) {
  case 1: return *address;
  case 2: std::memcpy(&bits, address, 2); break;
  case 4: std::memcpy(&bits, address, 4); break;
  default: std::memcpy(&bits, address, 8);
  }
  return bits;
}

void store_element(ElementType type, std::uint8_t* address, ElementBits bits) {
  switch (element_info(type).size) {
  case 1: std::memcpy(address, &bits, 1); break;
  case 2: std::memcpy(address, &bits, 2); break;
  case 4: std::memcpy(address, &bits, 4); break;
  default: std::memcpy(address, &bits, 8);
  }
}

} // namespace loopline::js
