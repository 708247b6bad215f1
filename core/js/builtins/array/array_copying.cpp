// The methods of Array.prototype that make a new array and take no callback.
#include "js/builtins/array/array_methods.hpp"
#include "js/builtins/intrinsics.hpp"
#include "js/builtins/object/object.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

/// https://tc39.es/ecma262/#sec-isconcatspreadable
Result<bool> is_concat_spreadable(VM& vm, Value value) {
  if (!value.is_object()) return false;
  const Value spreadable = TRY(get(vm, value, vm.symbol(WellKnown::IsConcatSpreadable)));
  if (spreadable.is_undefined()) return is_array(vm, value);
  return to_boolean(spreadable);
}

/// Copies `count` elements of `source`, holes included, to a result.
Result<void> copy_range(VM& vm, Object* source, std::uint64_t from, Object* target, std::uint64_t to,
                        std::uint64_t count) {
  auto* plain_source = source->as<Array>();
  Array* plain_target = target->as<Array>();
  if (plain_source && plain_target && source != target && plain_source->is_plain() && plain_target->is_plain() &&
      from + count <= plain_source->length() && to <= plain_target->length()) {
    TRY(vm.check_memory(static_cast<double>(count * sizeof(Value))));
    target->elements().resize(vm.heap, std::max(plain_target->length(), static_cast<std::uint32_t>(to + count)));
    const Value* values = source->elements().values().data() + from;
    Value* places = target->elements().values().data() + to;
    std::transform(values, values + count, places, places,
                   [](Value value, Value old) { return value.is_hole() ? old : value; });
    plain_target->sync_length();
    return vm.charge(static_cast<std::int64_t>(count / 4));
  }
  for (std::uint64_t offset = 0; offset < count; ++offset) {
    TRY(define_index(vm, target, to + offset, TRY(find_index(vm, source, from + offset))));
  }
  return {};
}

Result<std::uint64_t> concat_item(VM& vm, Object* target, std::uint64_t next, Value item) {
  const bool spreads = TRY(is_concat_spreadable(vm, item));
  const std::uint64_t count = spreads ? TRY(length_of_array_like(vm, item.as_object())) : 1;
  if (next + count > static_cast<std::uint64_t>(max_safe_integer)) return vm.type_error("Invalid array length");
  TRY(spreads ? copy_range(vm, item.as_object(), 0, target, next, count) : define_index(vm, target, next, item));
  return next + count;
}

Result<std::uint64_t> flatten_elements(VM& vm, Object* target, std::uint64_t next, const ArrayLike& source,
                                       double depth) {
  const VM::Descent descent(vm, 2);
  TRY(descent.check());
  for (std::uint64_t index = 0; index < source.length; ++index) {
    const Value element = TRY(find_index(vm, source.object, index));
    if (!element.is_hole()) next = TRY(flatten_into_array(vm, target, next, element, depth));
  }
  return next;
}

/// A copy without holes, with `items` in the place of `range`.
Result<Value> copy_replacing(VM& vm, const ArrayLike& array, SpliceRange range, std::span<const Value> items) {
  const std::uint64_t length = array.length - range.count + items.size();
  if (length > static_cast<std::uint64_t>(max_safe_integer)) return vm.type_error("Invalid array length");
  Array* result = TRY(array_create(vm, length));
  for (std::uint64_t index = 0; index < length; ++index) {
    Value value;
    if (index < range.start) {
      value = TRY(get_index(vm, array.object, index));
    } else if (index < range.start + items.size()) {
      value = items[static_cast<std::size_t>(index - range.start)];
    } else {
      value = TRY(get_index(vm, array.object, index - items.size() + range.count));
    }
    TRY(define_index(vm, result, index, value));
  }
  return result;
}

} // namespace

Result<std::uint64_t> flatten_into_array(VM& vm, Object* target, std::uint64_t next, Value element, double depth) {
  if (depth > 0 && TRY(is_array(vm, element))) {
    const ArrayLike inner = {element.as_object(), TRY(length_of_array_like(vm, element.as_object()))};
    return flatten_elements(vm, target, next, inner, depth - 1);
  }
  TRY(define_index(vm, target, next, element));
  return next + 1;
}

Result<Value> array_concat(VM& vm, const Arguments& arguments) {
  Object* object = TRY(this_object(vm, arguments, "Array", "concat"));
  Object* result = TRY(array_species_create(vm, object, 0));
  std::uint64_t length = TRY(concat_item(vm, result, 0, object));
  for (const Value item : arguments.from(0)) {
    length = TRY(concat_item(vm, result, length, item));
  }
  TRY(set_length(vm, result, length));
  return result;
}

Result<Value> array_slice(VM& vm, const Arguments& arguments) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, arguments));
  const std::uint64_t start = TRY(to_relative_index(vm, arguments[0], array.length));
  const std::uint64_t end = std::max(start, TRY(to_relative_index(vm, arguments[1], array.length, array.length)));
  Object* result = TRY(array_species_create(vm, array.object, end - start));
  TRY(copy_range(vm, array.object, start, result, 0, end - start));
  TRY(set_length(vm, result, end - start));
  return result;
}

Result<Value> array_flat(VM& vm, const Arguments& arguments) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, arguments));
  const double depth = arguments[0].is_undefined() ? 1 : TRY(to_integer_or_infinity(vm, arguments[0]));
  Object* result = TRY(array_species_create(vm, array.object, 0));
  TRY(flatten_elements(vm, result, 0, array, depth));
  return result;
}

Result<Value> array_to_reversed(VM& vm, const Arguments& arguments) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, arguments));
  Array* result = TRY(array_create(vm, array.length));
  for (std::uint64_t index = 0; index < array.length; ++index) {
    TRY(define_index(vm, result, index, TRY(get_index(vm, array.object, array.length - 1 - index))));
  }
  return result;
}

Result<Value> array_to_spliced(VM& vm, const Arguments& arguments) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, arguments));
  return copy_replacing(vm, array, TRY(SpliceRange::of(vm, arguments, array.length)), arguments.from(2));
}

Result<Value> array_with(VM& vm, const Arguments& arguments) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, arguments));
  const double position = TRY(to_integer_or_infinity(vm, arguments[0]));
  const std::optional<std::uint64_t> index = resolve_position(position, array.length);
  if (!index) return vm.range_error("Invalid index : " + describe(vm, Value::number(position)));
  const Value items[] = {arguments[1]};
  return copy_replacing(vm, array, {*index, 1}, items);
}

} // namespace loopline::js
