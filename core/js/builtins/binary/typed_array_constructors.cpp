// https://tc39.es/ecma262/#sec-typedarray-constructors
#include "js/builtins/array/array_like.hpp"
#include "js/builtins/binary/byte_range.hpp"
#include "js/builtins/binary/typed_array_operations.hpp"
#include "js/builtins/constructor.hpp"
#include "js/vm/iterator.hpp"

#include <cstring>

namespace loopline::js {
namespace {

Result<std::uint64_t> to_array_length(VM& vm, Value value) {
  if (const std::optional<std::uint64_t> length = TRY(to_index(vm, value))) return *length;
  return vm.range_error("Invalid typed array length: " + describe(vm, value));
}

Thrown throw_mixed_content(VM& vm) {
  return vm.type_error("Cannot mix BigInt and other types, use explicit conversions");
}

/// https://tc39.es/ecma262/#sec-initializetypedarrayfromarraybuffer
Result<ArrayBufferView::Extent> extent_of(VM& vm, ElementType type, const Arguments& arguments) {
  const auto [name, size] = element_info(type);
  const auto throw_misaligned = [&](const std::string& what) {
    return vm.range_error(what + " of " + name + " should be a multiple of " + std::to_string(size));
  };
  const std::optional<std::uint64_t> offset = TRY(to_index(vm, arguments[1]));
  const auto throw_outside = [&] {
    return vm.range_error("Start offset " + describe(vm, arguments[1]) + " is outside the bounds of the buffer");
  };
  if (!offset) return throw_outside();
  if (*offset % size != 0) return throw_misaligned("start offset");
  const std::uint64_t length = TRY(to_array_length(vm, arguments[2]));
  auto* buffer = arguments[0].as<ArrayBuffer>();
  if (buffer->is_detached()) return throw_detached(vm, "Construct");

  const std::size_t available = buffer->bytes().size();
  ArrayBufferView::Extent extent = {buffer, static_cast<std::size_t>(*offset)};
  if (!arguments[2].is_undefined()) {
    if (*offset + (length * size) > available) {
      return vm.range_error("Invalid typed array length: " + std::to_string(length));
    }
    extent.byte_length = static_cast<std::size_t>(length * size);
    return extent;
  }
  if (!buffer->is_resizable() && available % size != 0) return throw_misaligned("byte length");
  if (*offset > available) return throw_outside();
  if (!buffer->is_resizable()) extent.byte_length = available - extent.byte_offset;
  return extent;
}

/// The values of an iterable in an array; any other object as it is.
Result<Object*> to_array_like(VM& vm, Value source) {
  const Value iterate = TRY(get_method(vm, source, vm.symbol(WellKnown::Iterator)));
  if (iterate.is_undefined()) return to_object(vm, source);
  return vm.array(TRY(iterator_to_list(vm, TRY(get_iterator_from_method(vm, source, iterate)))));
}

Result<Value> construct_of_type(VM& vm, const Arguments& arguments, ElementType type) {
  TRY(require_new(vm, arguments));
  const std::uint64_t given_length = arguments[0].is_object() ? 0 : TRY(to_array_length(vm, arguments[0]));
  Object* prototype = TRY(prototype_for_new(vm, arguments, typed_array_prototype_of(type)));
  if (!arguments[0].is_object()) return TypedArray::create(vm, type, given_length, prototype);
  if (arguments[0].as<ArrayBuffer>()) {
    return vm.make<TypedArray>(vm, prototype, type, TRY(extent_of(vm, type, arguments)));
  }
  if (arguments[0].as<TypedArray>()) {
    return clone_typed_array(vm, *TRY(validate_typed_array(vm, arguments[0], "Construct")), type, prototype);
  }
  Object* source = TRY(to_array_like(vm, arguments[0]));
  const std::uint64_t length = TRY(length_of_array_like(vm, source));
  TypedArray* array = TRY(TypedArray::create(vm, type, length, prototype));
  TRY(copy_array_like(vm, source, length, *array, 0));
  return array;
}

/// The tables of one concrete class.
template <ElementType type>
struct Concrete {
  static Result<Value> construct(VM& vm, const Arguments& arguments) { return construct_of_type(vm, arguments, type); }

  static constexpr Member size = constant("BYTES_PER_ELEMENT", element_info(type).size);
  static constexpr Member prototype_members[] = {link("constructor", typed_array_constructors[static_cast<int>(type)]),
                                                 size};
  static constexpr Builtin prototype = {.prototype = &typed_array_prototype, .members = prototype_members};
  static constexpr Member members[] = {prototype_link(prototype), size};
};

Result<Value> construct_abstract(VM& vm, const Arguments&) {
  return vm.type_error("Abstract class TypedArray not directly constructable");
}

Result<Value> typed_array_of(VM& vm, const Arguments& arguments) {
  const Value length = index_value(arguments.size());
  TypedArray* array = TRY(typed_array_create(vm, arguments.this_value(), {length}, "%TypedArray%.of"));
  TRY(copy_array_like(vm, vm.array(arguments.from(0)), arguments.size(), *array, 0));
  return array;
}

constexpr Member abstract_members[] = {
    prototype_link(typed_array_prototype),
    method("of", 0, typed_array_of),
    scripted("from", typed_array_script),
    accessor("@@species", return_this),
};

} // namespace

constinit const Builtin typed_array_constructor = constructor("TypedArray", 0, construct_abstract, abstract_members);

constinit const Builtin typed_array_constructors[] = {
#define LOOPLINE_CONSTRUCTOR(name, size)                                                                               \
  constructor(#name "Array", 3, Concrete<ElementType::name>::construct, Concrete<ElementType::name>::members,          \
              typed_array_constructor),
    LOOPLINE_ELEMENT_TYPES(LOOPLINE_CONSTRUCTOR)
#undef LOOPLINE_CONSTRUCTOR
};

const Builtin& typed_array_prototype_of(ElementType type) {
  return prototype_of(typed_array_constructors[static_cast<int>(type)]);
}

Result<TypedArray*> validate_typed_array(VM& vm, Value value, std::string_view method) {
  auto* array = value.as<TypedArray>();
  if (!array) return vm.type_error("this is not a typed array.");
  if (array->is_out_of_bounds()) return throw_detached(vm, method);
  return array;
}

Result<TypedArray*> typed_array_create(VM& vm, Value constructor, ValueList arguments, std::string_view method) {
  if (!is_constructor(constructor)) return vm.type_error(describe(vm, constructor) + " is not a constructor");
  TypedArray* array = TRY(validate_typed_array(vm, TRY(vm.construct(constructor, arguments)), method));
  if (arguments.size() == 1 && static_cast<double>(array->length()) < arguments[0].as_number()) {
    return vm.type_error("Derived TypedArray constructor created an array which was too small");
  }
  return array;
}

Result<TypedArray*> typed_array_species_create(VM& vm, TypedArray& exemplar, ValueList arguments,
                                               std::string_view method) {
  Object* species = TRY(species_constructor(vm, &exemplar, typed_array_constructors[static_cast<int>(exemplar.type)]));
  TypedArray* array = TRY(typed_array_create(vm, species, arguments, method));
  if (holds_bigints(array->type) != holds_bigints(exemplar.type)) return vm.type_error("Content type mismatch");
  return array;
}

Result<void> copy_elements(VM& vm, const TypedArray& source, const TypedArray& target, std::size_t offset) {
  if (holds_bigints(source.type) != holds_bigints(target.type)) return throw_mixed_content(vm);
  const std::size_t length = source.length();
  if (length == 0) return {};
  if (source.type == target.type) {
    const std::size_t size = source.element_size();
    std::memmove(target.bytes().data() + (offset * size), source.bytes().data(), length * size);
    return charge_bytes(vm, length * size);
  }
  const bool may_overlap = source.extent.buffer->block() == target.extent.buffer->block();
  const TypedArray* stable = may_overlap ? TRY(clone_typed_array(vm, source, source.type)) : &source;
  for (std::size_t index = 0; index < length; ++index) {
    TRY(vm.charge(2));
    TRY(target.set_element(vm, offset + index, stable->element(vm, index)));
  }
  return {};
}

Result<void> copy_array_like(VM& vm, Object* source, std::uint64_t length, const TypedArray& target,
                             std::uint64_t offset) {
  for (std::uint64_t index = 0; index < length; ++index) {
    TRY(target.set_element(vm, offset + index, TRY(get_index(vm, source, index))));
  }
  return {};
}

Result<TypedArray*> clone_typed_array(VM& vm, const TypedArray& source, ElementType type, Object* prototype) {
  TypedArray* copy = TRY(TypedArray::create(vm, type, source.length(), prototype));
  TRY(copy_elements(vm, source, *copy, 0));
  return copy;
}

} // namespace loopline::js
