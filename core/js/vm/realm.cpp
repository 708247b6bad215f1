#include "js/vm/realm.hpp"

#include "js/builtins/intrinsics.hpp"
#include "js/builtins/later_members.hpp"
#include "js/vm/function.hpp"
#include "js/vm/shape.hpp"

namespace loopline::js {

void Realm::initialize() {
  char16_t* no_units = nullptr;
  empty_string = String::allocate(vm.heap, 0, no_units);
#define LOOPLINE_INTERN(field, text) vm.names.field = vm.key(text);
  LOOPLINE_NAMES(LOOPLINE_INTERN)
#undef LOOPLINE_INTERN

  auto* no_properties = vm.make<PropertyTable>(std::span<const PropertyTable::Entry>());
  null_prototype_roots = vm.make<Shape>(vm, nullptr, no_properties, 0, true);
  object_shape = Shape::root(vm, vm.intrinsic(object_prototype), ObjectKind::Ordinary);
  closure_shape = Shape::root(vm, vm.intrinsic(function_prototype), ObjectKind::Closure);
  native_function_shape = Shape::root(vm, vm.intrinsic(function_prototype), ObjectKind::NativeFunction);
  array_shape = Shape::root(vm, vm.intrinsic(array_prototype), ObjectKind::Array);
  promise_shape = Shape::root(vm, vm.intrinsic(promise_prototype), ObjectKind::Promise);
  iterator_result_shape = object_shape->successor(vm, vm.names.value, attribute::all, Shape::KeySource::Code)
                              ->successor(vm, vm.names.done, attribute::all, Shape::KeySource::Code);

  global_lexicals = vm.make<Object>(vm, nullptr);
  global = vm.intrinsic(global_object);
}

// The shapes are kept by the prototypes that they derive from.
void Realm::scan(Marker& marker) {
  for (const auto& [address, value] : slots)
    marker.mark_value(value);
  for (Symbol* symbol : symbols)
    marker.mark(symbol);
  for (String* character : characters)
    marker.mark(character);
  marker.mark(empty_string);
  marker.mark(global_lexicals);
  marker.mark(null_prototype_roots);
  marker.mark_value(vm.context);
#define LOOPLINE_SCAN(field, text) vm.names.field.scan(marker);
  LOOPLINE_NAMES(LOOPLINE_SCAN)
#undef LOOPLINE_SCAN
}

Object* VM::global() {
  return realm_->global;
}

Value& VM::realm_slot(const void* address) {
  return realm_->slots[address];
}

Symbol* VM::symbol(WellKnown which) {
  const auto index = static_cast<std::size_t>(which);
  Symbol*& symbol = realm_->symbols[index];
  if (!symbol) symbol = make<Symbol>(string("Symbol." + std::string(well_known_names[index])));
  return symbol;
}

Object* VM::intrinsic(const Builtin& builtin) {
  Value& slot = realm_slot(&builtin);
  if (slot.is_object()) return slot.as_object();

  Object* prototype = builtin.prototype ? intrinsic(*builtin.prototype) : nullptr;
  Object* object = nullptr;
  if (builtin.create) {
    object = builtin.create(*this, prototype);
  } else if (builtin.function) {
    object = make<NativeFunction>(Shape::root(*this, prototype, ObjectKind::NativeFunction), builtin.function,
                                  string(builtin.name), builtin.length, builtin.is_constructor);
  } else {
    object = make<Object>(*this, prototype);
  }
  slot = object;
  add_members(*this, object, builtin.members);
  add_later_members(*this, builtin, object);
  return object;
}

} // namespace loopline::js
