// What the parts of BigInt's implementation share, beyond js/vm/bigint.hpp.
#pragma once

#include "js/vm/bigint.hpp"
#include "js/vm/operations.hpp"

namespace loopline::js {

inline constexpr int limb_bits = 32;
/// V8's limit.
inline constexpr double max_bigint_bits = 0x1p30;

/// Checks that a result of so many bits is allowed and fits, and charges for writing it and for `work` besides.
Result<void> reserve_bigint(VM& vm, double bits, double work = 0);

/// `limbs` may have leading zeros.
BigInt* make_bigint(VM& vm, bool is_negative, std::vector<std::uint32_t> limbs);

/// `number` must be an integer.
BigInt* bigint_from_double(VM& vm, double number);

/// Of the magnitude.
std::size_t bigint_bit_length(const BigInt& value);

} // namespace loopline::js
