// A JavaScript value in 64 bits. A double stands for itself; everything else hides among the NaNs.
#pragma once

#include <bit>
#include <cstdint>
#include <limits>

namespace loopline::js {

class BigInt;
class Cell;
class Object;
class String;
class Symbol;

class Value {
public:
  /// undefined.
  constexpr Value() = default;
  // NOLINTBEGIN(google-explicit-constructor): a pointer to a cell, never null, is a value.
  Value(Object* object) : bits_(box(Tag::Object, object)) {}
  Value(String* string) : bits_(box(Tag::String, string)) {}
  Value(Symbol* symbol) : bits_(box(Tag::Symbol, symbol)) {}
  Value(BigInt* bigint) : bits_(box(Tag::BigInt, bigint)) {}
  // NOLINTEND(google-explicit-constructor)

  static constexpr Value undefined() { return {}; }
  static constexpr Value null() { return special(Special::Null); }
  static constexpr Value boolean(bool truth) { return special(truth ? Special::True : Special::False); }
  /// No value at all: a gap in an array or an uninitialized variable. Guest code never sees it.
  static constexpr Value hole() { return special(Special::Hole); }
  static constexpr Value integer(std::int32_t number) {
    return from_bits(shifted(Tag::Int) | static_cast<std::uint32_t>(number));
  }
  /// Any number, stored as an integer where it is one.
  static Value number(double number) {
    if (number >= std::numeric_limits<std::int32_t>::min() && number <= std::numeric_limits<std::int32_t>::max()) {
      const auto whole = static_cast<std::int32_t>(number);
      if (std::bit_cast<std::uint64_t>(static_cast<double>(whole)) == std::bit_cast<std::uint64_t>(number)) {
        return integer(whole);
      }
    }
    return number != number ? nan() : from_double(number);
  }
  static constexpr Value nan() { return from_bits(0x7FF8'0000'0000'0000); }
  /// The result of arithmetic, as it is. A NaN read from memory must go through `number`.
  static constexpr Value from_double(double number) { return from_bits(std::bit_cast<std::uint64_t>(number)); }
  /// A cell that guest code never sees, kept in a register, a slot or a function's data.
  static Value internal(Cell* cell) { return from_bits(box(Tag::Internal, cell)); }
  /// An object, or null for a null pointer.
  static Value object_or_null(Object* object) { return object ? Value(object) : null(); }
  static constexpr Value from_bits(std::uint64_t bits) {
    Value value;
    value.bits_ = bits;
    return value;
  }

  [[nodiscard]] constexpr bool is_undefined() const { return *this == undefined(); }
  [[nodiscard]] constexpr bool is_null() const { return *this == null(); }
  [[nodiscard]] constexpr bool is_nullish() const { return (bits_ | 1U) == null().bits_; }
  [[nodiscard]] constexpr bool is_boolean() const { return (bits_ | 1U) == boolean(true).bits_; }
  [[nodiscard]] constexpr bool is_hole() const { return *this == hole(); }
  [[nodiscard]] constexpr bool is_int() const { return tag() == Tag::Int; }
  [[nodiscard]] constexpr bool is_double() const { return bits_ < shifted(Tag::Int); }
  [[nodiscard]] constexpr bool is_number() const { return bits_ < shifted(Tag::Special); }
  [[nodiscard]] constexpr bool is_string() const { return tag() == Tag::String; }
  [[nodiscard]] constexpr bool is_symbol() const { return tag() == Tag::Symbol; }
  [[nodiscard]] constexpr bool is_bigint() const { return tag() == Tag::BigInt; }
  [[nodiscard]] constexpr bool is_object() const { return tag() == Tag::Object; }
  [[nodiscard]] constexpr bool is_cell() const { return bits_ >= shifted(Tag::String); }

  [[nodiscard]] constexpr bool as_boolean() const { return *this == boolean(true); }
  [[nodiscard]] constexpr std::int32_t as_int() const { return static_cast<std::int32_t>(bits_); }
  [[nodiscard]] constexpr double as_double() const { return std::bit_cast<double>(bits_); }
  [[nodiscard]] constexpr double as_number() const { return is_int() ? as_int() : as_double(); }
  [[nodiscard]] String* as_string() const { return pointer<String>(); }
  [[nodiscard]] Symbol* as_symbol() const { return pointer<Symbol>(); }
  [[nodiscard]] BigInt* as_bigint() const { return pointer<BigInt>(); }
  [[nodiscard]] Object* as_object() const { return pointer<Object>(); }
  [[nodiscard]] Cell* as_cell() const { return pointer<Cell>(); }
  template <typename T>
  [[nodiscard]] T* as_internal() const {
    return static_cast<T*>(as_cell());
  }

  /// The object of class T that this value is, or null.
  template <typename T>
  [[nodiscard]] T* as() const {
    return is_object() && T::matches(*as_object()) ? static_cast<T*>(as_cell()) : nullptr;
  }

  [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
  /// Identity of representation. The language's comparisons are in operations.hpp.
  constexpr bool operator==(const Value&) const = default;

private:
  enum class Tag : std::uint16_t { Int = 0xFFF9, Special, String, Symbol, BigInt, Object, Internal };
  enum class Special : std::uint8_t { Undefined, Null, False, True, Hole };
  static constexpr int payload_bits = 48;

  static constexpr std::uint64_t shifted(Tag tag) { return static_cast<std::uint64_t>(tag) << payload_bits; }
  static constexpr Value special(Special which) {
    return from_bits(shifted(Tag::Special) | static_cast<std::uint64_t>(which));
  }
  static std::uint64_t box(Tag tag, const void* cell) { return shifted(tag) | reinterpret_cast<std::uintptr_t>(cell); }
  [[nodiscard]] constexpr Tag tag() const { return static_cast<Tag>(bits_ >> payload_bits); }
  template <typename T>
  [[nodiscard]] T* pointer() const {
    return reinterpret_cast<T*>(static_cast<std::uintptr_t>(bits_ & ((std::uint64_t{1} << payload_bits) - 1)));
  }

  std::uint64_t bits_ = 0xFFFA'0000'0000'0000;
};

} // namespace loopline::js
