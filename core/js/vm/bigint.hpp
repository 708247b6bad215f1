// BigInt, as the interpreter and the conversions need it. The arithmetic is in js/builtins/bigint.
#pragma once

#include "js/heap/cell.hpp"
#include "js/heap/work_meter.hpp"
#include "js/vm/result.hpp"

#include <compare>
#include <string>

namespace loopline::js {

class VM;

/// An immutable integer, as a sign and a magnitude.
class BigInt final : public Cell {
public:
  BigInt(WorkMeter& meter, bool is_negative, std::vector<std::uint32_t> limbs)
      : meter(meter), is_negative(is_negative), limbs(std::move(limbs)) {}
  [[nodiscard]] bool is_zero() const { return limbs.empty(); }
  void scan(Marker& marker) override { marker.count(limbs.size() * sizeof(std::uint32_t)); }

  WorkMeter& meter;                       ///< Comparing counts as work, also where no VM is at hand.
  const bool is_negative;                 ///< Never for zero.
  const std::vector<std::uint32_t> limbs; ///< Least significant first; the last is not zero.
};

/// The binary operators of numbers and BigInts.
enum class Arithmetic : std::uint8_t {
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  BitAnd,
  BitOr,
  BitXor,
  ShiftLeft,
  ShiftRight,
  ShiftRightUnsigned,
  Exponentiate,
};

BigInt* bigint_from_int64(VM& vm, std::int64_t number);
BigInt* bigint_from_uint64(VM& vm, std::uint64_t number);
/// Null if the text is no integer. https://tc39.es/ecma262/#sec-stringtobigint
Result<BigInt*> string_to_bigint(VM& vm, std::u16string_view text);
/// https://tc39.es/ecma262/#sec-tobigint
Result<BigInt*> to_bigint(VM& vm, Value value);

Result<BigInt*> bigint_arithmetic(VM& vm, Arithmetic operation, const BigInt& left, const BigInt& right);
std::strong_ordering bigint_compare(const BigInt& left, const BigInt& right);
std::partial_ordering bigint_compare(const BigInt& left, double right);

Result<std::string> bigint_to_string(VM& vm, const BigInt& value, int radix = 10);
double bigint_to_number(const BigInt& value);
/// The value modulo 2⁶⁴.
std::uint64_t bigint_to_uint64(const BigInt& value);

} // namespace loopline::js
