// https://tc39.es/ecma262/#sec-properties-of-the-%typedarrayprototype%-object
#include "js/builtins/array/array_iterator.hpp"
#include "js/builtins/array/array_methods.hpp"
#include "js/builtins/binary/byte_range.hpp"
#include "js/builtins/binary/typed_array_operations.hpp"
#include "js/builtins/constructor.hpp"
#include "js/builtins/receiver.hpp"

#include <bit>
#include <cmath>
#include <cstring>

namespace loopline::js {

extern const char binary_typed_array_js[];

namespace {

/// The receiver, which must be within its buffer. A method asks again after guest code has run.
Result<TypedArray*> this_array(VM& vm, const Arguments& arguments) {
  if (auto* array = arguments.this_value().as<TypedArray>(); array && !array->is_out_of_bounds()) return array;
  return validate_typed_array(vm, arguments.this_value(), method_name(arguments, "%TypedArray%"));
}

/// The receiver, within its buffer or not.
Result<TypedArray*> this_view(VM& vm, const Arguments& arguments) {
  return TRY(this_of_kind(vm, arguments, ObjectKind::TypedArray, "TypedArray"))->as<TypedArray>();
}

/// The elements from the argument at `first` up to the next argument, or the end.
struct Range {
  static Result<Range> of(VM& vm, const Arguments& arguments, std::uint32_t first, std::uint64_t length) {
    const std::uint64_t start = TRY(to_relative_index(vm, arguments[first], length));
    return Range{start, std::max(start, TRY(to_relative_index(vm, arguments[first + 1], length, length))) - start};
  }
  /// Those of its bytes that the array still has.
  [[nodiscard]] std::span<std::uint8_t> within(const TypedArray& array) const {
    const std::size_t size = array.element_size();
    return clamped(array.bytes().first(array.length() * size), start * size, count * size);
  }

  std::uint64_t start = 0;
  std::uint64_t count = 0;
};

Result<Value> get_buffer(VM& vm, const Arguments& arguments) {
  return TRY(this_view(vm, arguments))->extent.buffer;
}

Result<Value> get_byte_length(VM& vm, const Arguments& arguments) {
  const TypedArray* array = TRY(this_view(vm, arguments));
  return index_value(array->length() * array->element_size());
}

Result<Value> get_byte_offset(VM& vm, const Arguments& arguments) {
  const TypedArray* array = TRY(this_view(vm, arguments));
  return index_value(array->is_out_of_bounds() ? 0 : array->extent.byte_offset);
}

Result<Value> get_length(VM& vm, const Arguments& arguments) {
  return index_value(TRY(this_view(vm, arguments))->length());
}

Result<Value> get_tag(VM& vm, const Arguments& arguments) {
  const auto* array = arguments.this_value().as<TypedArray>();
  return array ? vm.string(element_info(array->type).array_name) : Value::undefined();
}

template <IterationKind kind>
Result<Value> iterate(VM& vm, const Arguments& arguments) {
  return create_array_iterator(vm, TRY(this_array(vm, arguments)), kind);
}

template <ArrayReader read>
Result<Value> on_array(VM& vm, const Arguments& arguments) {
  TypedArray* array = TRY(this_array(vm, arguments));
  return read(vm, {array, array->length()}, arguments);
}

Result<Value> copy_within(VM& vm, const Arguments& arguments) {
  TypedArray* array = TRY(this_array(vm, arguments));
  const std::uint64_t length = array->length();
  const std::uint64_t to = TRY(to_relative_index(vm, arguments[0], length));
  const Range from = TRY(Range::of(vm, arguments, 1, length));
  if (from.count == 0 || to == length) return array;

  const std::span<std::uint8_t> source = from.within(*TRY(this_array(vm, arguments)));
  const std::span<std::uint8_t> target = Range{to, length - to}.within(*array);
  const std::size_t count = std::min(source.size(), target.size());
  TRY(charge_bytes(vm, count));
  if (count > 0) std::memmove(target.data(), source.data(), count);
  return array;
}

Result<Value> fill(VM& vm, const Arguments& arguments) {
  TypedArray* array = TRY(this_array(vm, arguments));
  const std::uint64_t length = array->length();
  const ElementBits bits = TRY(to_element_bits(vm, array->type, arguments[0]));
  const Range range = TRY(Range::of(vm, arguments, 1, length));
  const std::span<std::uint8_t> bytes = range.within(*TRY(this_array(vm, arguments)));
  TRY(vm.charge(static_cast<std::int64_t>(bytes.size() / array->element_size() / 2)));
  for (std::size_t offset = 0; offset < bytes.size(); offset += array->element_size()) {
    store_element(array->type, &bytes[offset], bits);
  }
  return array;
}

Result<Value> reverse_elements(VM& vm, TypedArray* array) {
  const std::size_t size = array->element_size();
  const std::size_t length = array->length();
  TRY(vm.charge(static_cast<std::int64_t>(length)));
  std::uint8_t* bytes = array->bytes().data();
  for (std::size_t index = 0; index < length / 2; ++index) {
    std::swap_ranges(bytes + (index * size), bytes + ((index + 1) * size), bytes + ((length - 1 - index) * size));
  }
  return array;
}

Result<Value> reverse(VM& vm, const Arguments& arguments) {
  return reverse_elements(vm, TRY(this_array(vm, arguments)));
}

Result<Value> to_reversed(VM& vm, const Arguments& arguments) {
  const TypedArray* array = TRY(this_array(vm, arguments));
  return reverse_elements(vm, TRY(clone_typed_array(vm, *array, array->type)));
}

Result<Value> set_elements(VM& vm, const Arguments& arguments) {
  if (!arguments.this_value().as<TypedArray>()) return this_array(vm, arguments);
  const double offset = TRY(to_integer_or_infinity(vm, arguments[1]));
  if (offset < 0) return vm.range_error("offset is out of bounds");
  const TypedArray* target = TRY(this_array(vm, arguments));
  const double room = static_cast<double>(target->length()) - offset;

  Object* source = TRY(to_object(vm, arguments[0]));
  const TypedArray* typed = source->as<TypedArray>();
  if (typed) TRY(validate_typed_array(vm, source, "%TypedArray%.prototype.set"));
  const std::uint64_t length = typed ? typed->length() : TRY(length_of_array_like(vm, source));
  if (static_cast<double>(length) > room) return vm.range_error("offset is out of bounds");
  const auto start = static_cast<std::size_t>(offset);
  TRY(typed ? copy_elements(vm, *typed, *target, start) : copy_array_like(vm, source, length, *target, start));
  return Value::undefined();
}

Result<Value> slice(VM& vm, const Arguments& arguments) {
  TypedArray* array = TRY(this_array(vm, arguments));
  const Range range = TRY(Range::of(vm, arguments, 0, array->length()));
  TypedArray* result =
      TRY(typed_array_species_create(vm, *array, {index_value(range.count)}, "%TypedArray%.prototype.slice"));
  if (range.count == 0) return result;

  const std::span<std::uint8_t> source = range.within(*TRY(this_array(vm, arguments)));
  if (result->type == array->type) {
    TRY(charge_bytes(vm, source.size()));
    // Byte by byte, which shows if the species made a view of the same buffer.
    std::uint8_t* target = result->bytes().data();
    for (const std::uint8_t byte : source) {
      *target++ = byte;
    }
    return result;
  }
  for (std::size_t index = 0; index < source.size() / array->element_size(); ++index) {
    TRY(result->set_element(vm, index, TRY(get_index(vm, array, range.start + index))));
  }
  return result;
}

Result<Value> subarray(VM& vm, const Arguments& arguments) {
  TypedArray* array = TRY(this_view(vm, arguments));
  const Range range = TRY(Range::of(vm, arguments, 0, array->length()));
  const std::uint64_t offset = array->extent.byte_offset + (range.start * array->element_size());
  const Value given[] = {array->extent.buffer, index_value(offset), index_value(range.count)};
  const bool follows_buffer = !array->extent.byte_length && arguments[1].is_undefined();
  return typed_array_species_create(vm, *array, ValueList(given, follows_buffer ? 2 : 3),
                                    "%TypedArray%.prototype.subarray");
}

Result<Value> with(VM& vm, const Arguments& arguments) {
  TypedArray* array = TRY(this_array(vm, arguments));
  const std::uint64_t length = array->length();
  const double position = TRY(to_integer_or_infinity(vm, arguments[0]));
  const double index = position < 0 ? static_cast<double>(length) + position : position;
  const Value value = from_element_bits(vm, array->type, TRY(to_element_bits(vm, array->type, arguments[1])));
  if (index < 0 || index >= static_cast<double>(array->length())) return vm.range_error("Invalid typed array index");

  TypedArray* result = TRY(TypedArray::create(vm, array->type, length));
  TRY(copy_array_like(vm, array, length, *result, 0));
  TRY(result->set_element(vm, static_cast<std::uint64_t>(index), value));
  return result;
}

/// Maps an element to an unsigned number that sorts as the element does, -0 before 0; with `undoes`, back again.
ElementBits sort_key(ElementType type, ElementBits bits, bool undoes) {
  const ElementBits sign = ElementBits{1} << ((8U * element_info(type).size) - 1);
  switch (type) {
  case ElementType::Int8:
  case ElementType::Int16:
  case ElementType::Int32:
  case ElementType::BigInt64: return bits ^ sign;
  case ElementType::Float32:
  case ElementType::Float64: return ((bits & sign) != 0) != undoes ? bits ^ (sign | (sign - 1)) : bits ^ sign;
  default: return bits;
  }
}

/// sortNumerically(array)
Result<Value> native_sort(VM& vm, const Arguments& arguments) {
  auto* array = arguments[0].as<TypedArray>();
  const ElementType type = array->type;
  const std::size_t length = array->length();
  TRY(vm.check_memory(static_cast<double>(length) * sizeof(ElementBits)));
  TRY(vm.charge(static_cast<std::int64_t>(length) * std::bit_width(length)));
  std::vector<ElementBits> keys(length);
  for (std::size_t index = 0; index < length; ++index) {
    // Reading it as a value turns every NaN into the positive one, which sorts last.
    keys[index] = sort_key(type, TRY(to_element_bits(vm, type, array->element(vm, index))), false);
    keys[index] &= ~ElementBits{0} >> (64 - (8 * array->element_size()));
  }
  std::ranges::sort(keys);
  for (std::size_t index = 0; index < length; ++index) {
    store_element(type, &array->bytes()[index * array->element_size()], sort_key(type, keys[index], true));
  }
  return array;
}

std::string script_method(Value name) {
  return "%TypedArray%.prototype." + name.as_string()->utf8();
}

/// validLength(array, method)
Result<Value> native_valid_length(VM& vm, const Arguments& arguments) {
  return index_value(TRY(validate_typed_array(vm, arguments[0], script_method(arguments[1])))->length());
}

/// speciesCreate(array, length, method)
Result<Value> native_species_create(VM& vm, const Arguments& arguments) {
  return typed_array_species_create(vm, *arguments[0].as<TypedArray>(), {arguments[1]}, script_method(arguments[2]));
}

/// create(constructor, length)
Result<Value> native_create(VM& vm, const Arguments& arguments) {
  return typed_array_create(vm, arguments[0], {arguments[1]}, "%TypedArray%.from");
}

Result<Value> native_clone(VM& vm, const Arguments& arguments) {
  const auto* array = arguments[0].as<TypedArray>();
  return clone_typed_array(vm, *array, array->type);
}

constexpr Member script_natives[] = {
    method("validLength", 2, native_valid_length),
    method("speciesCreate", 3, native_species_create),
    method("create", 2, native_create),
    method("clone", 1, native_clone),
    method("sortNumerically", 1, native_sort),
    scripted("anyGives", array_traversal_script),
    scripted("findViaPredicate", array_traversal_script),
    scripted("fold", array_traversal_script),
};

constinit const Builtin values_function = shared_function("values", 0, iterate<IterationKind::Values>);

constexpr Member members[] = {
    link("constructor", typed_array_constructor),
    accessor("buffer", get_buffer),
    accessor("byteLength", get_byte_length),
    accessor("byteOffset", get_byte_offset),
    accessor("length", get_length),
    method("entries", 0, iterate<IterationKind::Entries>),
    method("keys", 0, iterate<IterationKind::Keys>),
    link("values", values_function),
    method("at", 1, on_array<read_at>),
    method("copyWithin", 2, copy_within),
    scripted("every", typed_array_script),
    method("fill", 1, fill),
    scripted("filter", typed_array_script),
    scripted("find", typed_array_script),
    scripted("findIndex", typed_array_script),
    scripted("findLast", typed_array_script),
    scripted("findLastIndex", typed_array_script),
    scripted("forEach", typed_array_script),
    method("includes", 1, on_array<read_includes>),
    method("indexOf", 1, on_array<read_index_of>),
    method("join", 1, on_array<read_join>),
    method("lastIndexOf", 1, on_array<read_last_index_of>),
    scripted("map", typed_array_script),
    method("reverse", 0, reverse),
    scripted("reduce", typed_array_script),
    scripted("reduceRight", typed_array_script),
    method("set", 1, set_elements),
    method("slice", 2, slice),
    scripted("some", typed_array_script),
    scripted("sort", typed_array_script),
    method("subarray", 2, subarray),
    method("toReversed", 0, to_reversed),
    scripted("toSorted", typed_array_script),
    method("with", 2, with),
    method("toLocaleString", 0, on_array<read_to_locale_string>),
    link("toString", array_to_string_function),
    accessor("@@toStringTag", get_tag),
    link("@@iterator", values_function),
};

} // namespace

constinit const EmbeddedScript typed_array_script = {"binary/typed_array", binary_typed_array_js, script_natives};
constinit const Builtin typed_array_prototype = {.prototype = &object_prototype, .members = members};

} // namespace loopline::js
