#include "js/builtins/array/array_like.hpp"

#include "js/builtins/globals.hpp"
#include "js/builtins/intrinsics.hpp"
#include "js/builtins/object/object.hpp"
#include "js/builtins/proxy/proxy.hpp"

namespace loopline::js {
namespace {

/// The work of an access through the internal methods, where one to a dense element is 1.
constexpr int generic_work = 8;
/// A longer array starts without room for its elements.
constexpr std::uint64_t longest_preallocated = 1U << 24U;
constexpr std::uint64_t longest_array = 0xFFFF'FFFF;

/// Where an array holds a value at `index` among its dense elements, or null.
Value* dense_element(Object* object, std::uint64_t index) {
  if (object->kind() != ObjectKind::Array || index >= object->elements().size()) return nullptr;
  Value& element = object->elements()[static_cast<std::uint32_t>(index)];
  return element.is_hole() ? nullptr : &element;
}

bool store_plainly(VM& vm, Object* object, std::uint64_t index, Value value) {
  auto* array = object->as<Array>();
  return array && array->store_plainly(vm.heap, index, value);
}

} // namespace

Result<Value> get_index(VM& vm, Object* object, std::uint64_t index) {
  const Value* element = dense_element(object, index);
  TRY(vm.charge(element ? 1 : generic_work));
  return element ? *element : object->get(vm, vm.index_key(index), object);
}

Result<Value> find_index(VM& vm, Object* object, std::uint64_t index) {
  const Value* element = dense_element(object, index);
  TRY(vm.charge(element ? 1 : generic_work));
  if (element) return *element;
  const PropertyKey key = vm.index_key(index);
  return TRY(object->has_property(vm, key)) ? object->get(vm, key, object) : Value::hole();
}

Result<void> set_index(VM& vm, Object* object, std::uint64_t index, Value value) {
  if (!value.is_hole() && store_plainly(vm, object, index, value)) return vm.charge();
  TRY(vm.charge(generic_work));
  if (value.is_hole()) return delete_property_or_throw(vm, object, vm.index_key(index));
  return set(vm, object, vm.index_key(index), value);
}

Result<void> define_index(VM& vm, Object* object, std::uint64_t index, Value value) {
  if (value.is_hole() || store_plainly(vm, object, index, value)) return vm.charge();
  TRY(vm.charge(generic_work));
  return create_data_property(vm, object, vm.index_key(index), value);
}

Result<void> set_length(VM& vm, Object* object, std::uint64_t length) {
  if (ArrayLike{object, length}.plain()) return {};
  return set(vm, object, vm.names.length, index_value(length));
}

Result<ArrayLike> ArrayLike::of_this(VM& vm, const Arguments& arguments, std::string_view method) {
  if (auto* array = arguments.this_value().as<Array>()) return ArrayLike{array, array->length()};
  Object* object =
      TRY(method.empty() ? to_object(vm, arguments.this_value()) : this_object(vm, arguments, "Array", method));
  return ArrayLike{object, TRY(length_of_array_like(vm, object))};
}

Array* ArrayLike::plain() const {
  Array* array = object->as<Array>();
  return array && array->length() == length && array->is_plain() ? array : nullptr;
}

Result<Array*> array_create(VM& vm, std::uint64_t length, Object* prototype) {
  if (length > longest_array) return vm.range_error("Invalid array length");
  Array* array = prototype ? vm.make<Array>(vm, prototype) : vm.array();
  if (length <= longest_preallocated) {
    TRY(vm.check_memory(static_cast<double>(length * sizeof(Value))));
    TRY(vm.charge(static_cast<std::int64_t>(length / 4)));
    array->elements().resize(vm.heap, static_cast<std::uint32_t>(length));
  }
  array->initialize_length(static_cast<std::uint32_t>(length));
  return array;
}

Result<Object*> array_species_create(VM& vm, Object* original, std::uint64_t length) {
  Value species;
  if (TRY(is_array(vm, original))) species = TRY(get(vm, original, vm.names.constructor));
  if (species.is_object()) {
    species = TRY(get(vm, species, vm.symbol(WellKnown::Species)));
    if (species.is_null()) species = {};
  }
  if (species.is_undefined() || species == Value(vm.intrinsic(array_constructor))) return TRY(array_create(vm, length));
  if (!is_constructor(species)) return vm.type_error("object.constructor[Symbol.species] is not a constructor");
  return vm.construct(species, {index_value(length)});
}

std::optional<std::uint64_t> resolve_position(double position, std::uint64_t length) {
  const double index = position < 0 ? static_cast<double>(length) + position : position;
  if (index < 0 || index >= static_cast<double>(length)) return std::nullopt;
  return static_cast<std::uint64_t>(index);
}

Result<bool> is_array(VM& vm, Value value) {
  while (const auto* proxy = value.as<Proxy>()) {
    TRY(vm.charge());
    if (!proxy->target()) return vm.type_error("Cannot perform 'IsArray' on a proxy that has been revoked");
    value = proxy->target();
  }
  return value.as<Array>() != nullptr;
}

} // namespace loopline::js
