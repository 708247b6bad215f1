// https://tc39.es/ecma262/#table-the-typedarray-constructors
#pragma once

#include "js/vm/result.hpp"

#include <cstddef>

// clang-format off
/// The name and the size in bytes of each type of element, in V8's order.
#define LOOPLINE_ELEMENT_TYPES(X) \
  X(Uint8, 1) X(Int8, 1) X(Uint16, 2) X(Int16, 2) X(Uint32, 4) X(Int32, 4) X(Float32, 4) X(Float64, 8) \
  X(Uint8Clamped, 1) X(BigUint64, 8) X(BigInt64, 8)
// clang-format on

namespace loopline::js {

class VM;

enum class ElementType : std::uint8_t {
#define LOOPLINE_ENUMERATOR(name, size) name,
  LOOPLINE_ELEMENT_TYPES(LOOPLINE_ENUMERATOR)
#undef LOOPLINE_ENUMERATOR
};

/// An element type's row of the table.
struct ElementInfo {
  const char* array_name;
  std::uint8_t size;
};

inline constexpr ElementInfo element_table[] = {
#define LOOPLINE_ROW(name, size) {#name "Array", size},
    LOOPLINE_ELEMENT_TYPES(LOOPLINE_ROW)
#undef LOOPLINE_ROW
};

constexpr const ElementInfo& element_info(ElementType type) {
  return element_table[static_cast<std::size_t>(type)];
}

constexpr bool holds_bigints(ElementType type) {
  return type == ElementType::BigInt64 || type == ElementType::BigUint64;
}

/// An element as memory holds it, in the low bytes.
using ElementBits = std::uint64_t;

/// Converts any value, which may run guest code. https://tc39.es/ecma262/#sec-numerictorawbytes
Result<ElementBits> to_element_bits(VM& vm, ElementType type, Value value);
/// https://tc39.es/ecma262/#sec-rawbytestonumeric
Value from_element_bits(VM& vm, ElementType type, ElementBits bits);

/// Little-endian memory, aligned or not.
ElementBits load_element(ElementType type, const std::uint8_t* address);
void store_element(ElementType type, std::uint8_t* address, ElementBits bits);

} // namespace loopline::js
