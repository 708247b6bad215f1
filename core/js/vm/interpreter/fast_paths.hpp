// The common cases that the dispatch loop handles. Each tells whether it applied; if not, it has changed nothing.
#pragma once

#include "js/vm/arithmetic.hpp"
#include "js/vm/linked_code.hpp"
#include "js/vm/operations.hpp"
#include "js/vm/realm.hpp"
#include "js/vm/shape.hpp"

namespace loopline::js::fast {

[[gnu::always_inline]] inline bool copy_unless_hole(Value& destination, Value source) {
  if (source.is_hole()) return false;
  destination = source;
  return true;
}

[[gnu::always_inline]] inline bool replace_unless_hole(Value& destination, Value source) {
  if (destination.is_hole()) return false;
  destination = source;
  return true;
}

[[gnu::always_inline]] inline bool is_truthy(Value value) {
  if (value.is_boolean()) return value.as_boolean();
  if (value.is_int()) return value.as_int() != 0;
  return value.is_object() || to_boolean(value);
}

[[gnu::always_inline]] inline Value from_wide(std::int64_t wide) {
  const auto narrow = static_cast<std::int32_t>(wide);
  return narrow == wide ? Value::integer(narrow) : Value::from_double(static_cast<double>(wide));
}

template <Arithmetic operation>
[[gnu::always_inline]] inline Value apply_to_words(std::int32_t left, std::int32_t right) {
  using enum Arithmetic;
  const auto unsigned_left = static_cast<std::uint32_t>(left);
  if constexpr (operation == BitAnd) return Value::integer(left & right);
  if constexpr (operation == BitOr) return Value::integer(left | right);
  if constexpr (operation == BitXor) return Value::integer(left ^ right);
  if constexpr (operation == ShiftLeft) return Value::integer(static_cast<std::int32_t>(unsigned_left << (right & 31)));
  if constexpr (operation == ShiftRight) return Value::integer(left >> (right & 31));
  return from_wide(unsigned_left >> (right & 31));
}

template <Arithmetic operation>
[[gnu::always_inline]] inline bool apply(Value& result, Value left, Value right) {
  using enum Arithmetic;
  constexpr bool is_bitwise = operation >= BitAnd;
  if (left.is_int() && right.is_int()) [[likely]] {
    const std::int64_t a = left.as_int();
    const std::int64_t b = right.as_int();
    if constexpr (is_bitwise) {
      result = apply_to_words<operation>(left.as_int(), right.as_int());
      return true;
    } else if constexpr (operation == Add || operation == Subtract) {
      result = from_wide(operation == Add ? a + b : a - b);
      return true;
    } else if (operation == Multiply && a * b != 0) { // A zero may be negative.
      result = from_wide(a * b);
      return true;
    } else if (operation == Remainder && a >= 0 && b > 0) {
      result = Value::integer(left.as_int() % right.as_int());
      return true;
    }
  } else if (!left.is_number() || !right.is_number()) {
    return false;
  }

  const double a = left.as_number();
  const double b = right.as_number();
  if constexpr (is_bitwise) result = apply_to_words<operation>(wrap_to_int32(a), wrap_to_int32(b));
  if constexpr (operation == Add) result = Value::from_double(a + b);
  if constexpr (operation == Subtract) result = Value::from_double(a - b);
  if constexpr (operation == Multiply) result = a * b == 0 ? Value::number(a * b) : Value::from_double(a * b);
  if constexpr (operation == Divide) result = Value::number(a / b);
  if constexpr (operation == Remainder) result = Value::number(number_remainder(a, b));
  return true;
}

template <Opcode comparison, typename Number>
[[gnu::always_inline]] inline bool compare_numbers(Number left, Number right) {
  if constexpr (comparison == Opcode::Less) return left < right;
  if constexpr (comparison == Opcode::LessOrEqual) return left <= right;
  if constexpr (comparison == Opcode::Greater) return left > right;
  if constexpr (comparison == Opcode::GreaterOrEqual) return left >= right;
  return left == right;
}

template <Opcode comparison>
[[gnu::always_inline]] inline bool compare(bool& truth, Value left, Value right) {
  if (left.is_int() && right.is_int()) [[likely]] {
    truth = compare_numbers<comparison>(left.as_int(), right.as_int());
  } else if (left.is_number() && right.is_number()) {
    truth = compare_numbers<comparison>(left.as_number(), right.as_number());
  } else if (comparison == Opcode::StrictEqual) {
    truth = left == right || ((left.is_string() || left.is_bigint()) && is_strictly_equal(left, right));
  } else if (comparison == Opcode::LooseEqual && right.is_nullish()) {
    truth = left.is_nullish();
  } else {
    return false;
  }
  return true;
}

/// The slot of a cached global, or null.
[[gnu::always_inline]] inline Value* cached_global(const Realm& realm, const InlineCache& cache) {
  if (cache.first.shape_id != realm.global->shape()->id()) return nullptr;
  return &cache.first.holder->slots()[cache.first.slot];
}

[[gnu::always_inline]] inline bool get_cached(Value& result, const Realm& realm, Value base, const InlineCache& cache) {
  Object* object = base.is_object() ? base.as_object() : nullptr;
  if (!object && base.is_string()) object = realm.string_prototype;
  const InlineCache::Entry* entry = object ? cache.find(object->shape()->id()) : nullptr;
  if (!entry) return false;
  if (entry->holder) {
    if (entry->epoch != realm.prototype_epoch) return false;
    object = entry->holder;
  }
  result = object->slots()[entry->slot];
  return true;
}

[[gnu::always_inline]] inline bool set_cached(Realm& realm, Value base, Value value, const InlineCache& cache) {
  if (!base.is_object()) return false;
  Object* object = base.as_object();
  const InlineCache::Entry* entry = cache.find(object->shape()->id());
  if (!entry) return false;
  if (!entry->successor) {
    object->slots()[entry->slot] = value;
    return true;
  }
  if (entry->epoch != realm.prototype_epoch) return false;
  object->extend(realm.vm.heap, entry->successor, value);
  return true;
}

[[gnu::always_inline]] inline bool get_length(Value& result, Value base) {
  if (const Array* array = base.as<Array>()) {
    result = from_wide(array->length());
  } else if (base.is_string()) {
    result = from_wide(base.as_string()->length());
  } else {
    return false;
  }
  return true;
}

/// The place of an element, which may hold the hole, or null.
[[gnu::always_inline]] inline Value* dense_element(Value base, Value key) {
  if (!base.is_object() || !key.is_int()) return nullptr;
  ValueBuffer& elements = base.as_object()->elements();
  const auto index = static_cast<std::uint32_t>(key.as_int());
  return index < elements.size() ? &elements[index] : nullptr;
}

} // namespace loopline::js::fast
