// The methods of Array.prototype that change the array.
#include "js/builtins/array/array_methods.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

/// Moving a dense element is this much cheaper than a unit of work.
constexpr std::uint64_t moves_per_work = 8;

Result<void> move_index(VM& vm, Object* object, std::uint64_t from, std::uint64_t to) {
  return set_index(vm, object, to, TRY(find_index(vm, object, from)));
}

/// Moves `count` elements one at a time, from the last if `backwards`.
Result<void> move_range(VM& vm, Object* object, std::uint64_t from, std::uint64_t to, std::uint64_t count,
                        bool backwards) {
  for (std::uint64_t step = 0; step < count; ++step) {
    const std::uint64_t offset = backwards ? count - 1 - step : step;
    TRY(move_index(vm, object, from + offset, to + offset));
  }
  return {};
}

Result<void> replace_densely(VM& vm, Array& array, SpliceRange range, std::span<const Value> items) {
  ValueBuffer& elements = array.elements();
  const std::uint32_t old_length = elements.size();
  const auto start = static_cast<std::uint32_t>(range.start);
  const auto end = static_cast<std::uint32_t>(range.start + range.count);
  const auto new_length = static_cast<std::uint32_t>(old_length - range.count + items.size());
  TRY(vm.charge(static_cast<std::int64_t>((old_length - end + items.size()) / moves_per_work)));

  elements.resize(vm.heap, std::max(old_length, new_length));
  Value* values = elements.values().data();
  if (new_length < old_length) std::copy(values + end, values + old_length, values + start + items.size());
  if (new_length > old_length) std::copy_backward(values + end, values + old_length, values + new_length);
  std::ranges::copy(items, values + start);
  elements.resize(vm.heap, new_length);
  array.sync_length();
  return {};
}

/// Puts `items` in the place of `range`, and moves what follows. It gives the new length.
Result<Value> replace(VM& vm, const ArrayLike& array, SpliceRange range, std::span<const Value> items) {
  const std::uint64_t length = array.length - range.count + items.size();
  if (Array* plain = array.plain()) {
    TRY(replace_densely(vm, *plain, range, items));
    return index_value(length);
  }
  const std::uint64_t end = range.start + range.count;
  if (length != array.length) {
    TRY(move_range(vm, array.object, end, range.start + items.size(), array.length - end, length > array.length));
  }
  for (std::uint64_t index = array.length; index > length; --index) {
    TRY(set_index(vm, array.object, index - 1, Value::hole()));
  }
  for (std::size_t offset = 0; offset < items.size(); ++offset) {
    TRY(set_index(vm, array.object, range.start + offset, items[offset]));
  }
  TRY(set_length(vm, array.object, length));
  return index_value(length);
}

bool is_too_long(std::uint64_t length) {
  return length > static_cast<std::uint64_t>(max_safe_integer);
}

/// Removes and gives the first or the last element.
Result<Value> remove_one(VM& vm, const ArrayLike& array, bool is_first) {
  if (array.length == 0) {
    TRY(set_length(vm, array.object, 0));
    return Value::undefined();
  }
  const std::uint64_t index = is_first ? 0 : array.length - 1;
  const Value removed = TRY(get_index(vm, array.object, index));
  if (Array* plain = is_first ? array.plain() : nullptr) {
    plain->elements().shift();
    plain->sync_length();
  } else {
    TRY(replace(vm, array, {index, 1}, {}));
  }
  return removed;
}

} // namespace

Result<SpliceRange> SpliceRange::of(VM& vm, const Arguments& arguments, std::uint64_t length) {
  const std::uint64_t start = TRY(to_relative_index(vm, arguments[0], length));
  if (arguments.size() < 2) return SpliceRange{start, arguments.size() == 0 ? 0 : length - start};
  const double count = TRY(to_integer_or_infinity(vm, arguments[1]));
  return SpliceRange{start, static_cast<std::uint64_t>(std::clamp(count, 0.0, static_cast<double>(length - start)))};
}

Result<Value> array_push(VM& vm, const Arguments& arguments) {
  if (auto* plain = arguments.this_value().as<Array>(); plain && plain->is_plain()) {
    for (const Value item : arguments.from(0)) {
      plain->append(vm.heap, item);
    }
    return Value::number(plain->length());
  }
  const ArrayLike array = TRY(ArrayLike::of_this(vm, arguments));
  if (is_too_long(array.length + arguments.size())) {
    return vm.type_error("Pushing " + std::to_string(arguments.size()) + " elements on an array-like of length " +
                         std::to_string(array.length) + " is disallowed, as the total surpasses 2**53-1");
  }
  return replace(vm, array, {array.length, 0}, arguments.from(0));
}

Result<Value> array_pop(VM& vm, const Arguments& arguments) {
  if (auto* plain = arguments.this_value().as<Array>(); plain && plain->length() > 0 && plain->is_plain()) {
    const Value last = plain->elements()[plain->length() - 1];
    plain->elements().resize(vm.heap, plain->length() - 1);
    plain->sync_length();
    return last.is_hole() ? Value::undefined() : last;
  }
  return remove_one(vm, TRY(ArrayLike::of_this(vm, arguments)), false);
}

Result<Value> array_shift(VM& vm, const Arguments& arguments) {
  return remove_one(vm, TRY(ArrayLike::of_this(vm, arguments)), true);
}

Result<Value> array_unshift(VM& vm, const Arguments& arguments) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, arguments));
  if (is_too_long(array.length + arguments.size())) return vm.type_error("Invalid array length");
  return replace(vm, array, {0, 0}, arguments.from(0));
}

Result<Value> array_splice(VM& vm, const Arguments& arguments) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, arguments));
  const SpliceRange range = TRY(SpliceRange::of(vm, arguments, array.length));
  const std::span<const Value> items = arguments.from(2);
  if (is_too_long(array.length - range.count + items.size())) return vm.type_error("Invalid array length");

  Object* removed = TRY(array_species_create(vm, array.object, range.count));
  for (std::uint64_t offset = 0; offset < range.count; ++offset) {
    TRY(define_index(vm, removed, offset, TRY(find_index(vm, array.object, range.start + offset))));
  }
  TRY(set_length(vm, removed, range.count));
  TRY(replace(vm, array, range, items));
  return removed;
}

Result<Value> array_reverse(VM& vm, const Arguments& arguments) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, arguments));
  if (Array* plain = array.plain()) {
    TRY(vm.charge(static_cast<std::int64_t>(array.length / moves_per_work)));
    std::ranges::reverse(plain->elements().values());
    return plain;
  }
  for (std::uint64_t lower = 0; lower < array.length / 2; ++lower) {
    const std::uint64_t upper = array.length - 1 - lower;
    const Value lower_value = TRY(find_index(vm, array.object, lower));
    const Value upper_value = TRY(find_index(vm, array.object, upper));
    if (lower_value.is_hole() && upper_value.is_hole()) continue;
    TRY(set_index(vm, array.object, lower, upper_value));
    TRY(set_index(vm, array.object, upper, lower_value));
  }
  return array.object;
}

Result<Value> array_fill(VM& vm, const Arguments& arguments) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, arguments));
  const std::uint64_t start = TRY(to_relative_index(vm, arguments[1], array.length));
  const std::uint64_t end = std::max(start, TRY(to_relative_index(vm, arguments[2], array.length, array.length)));
  if (Array* plain = array.plain()) {
    TRY(vm.charge(static_cast<std::int64_t>((end - start) / moves_per_work)));
    Value* values = plain->elements().values().data();
    std::fill(values + start, values + end, arguments[0]);
    return plain;
  }
  for (std::uint64_t index = start; index < end; ++index) {
    TRY(set_index(vm, array.object, index, arguments[0]));
  }
  return array.object;
}

Result<Value> array_copy_within(VM& vm, const Arguments& arguments) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, arguments));
  const std::uint64_t to = TRY(to_relative_index(vm, arguments[0], array.length));
  const std::uint64_t from = TRY(to_relative_index(vm, arguments[1], array.length));
  const std::uint64_t end = std::max(from, TRY(to_relative_index(vm, arguments[2], array.length, array.length)));
  const std::uint64_t count = std::min(end - from, array.length - to);
  TRY(move_range(vm, array.object, from, to, count, from < to && to < from + count));
  return array.object;
}

} // namespace loopline::js
