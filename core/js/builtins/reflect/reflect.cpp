// https://tc39.es/ecma262/#sec-reflect-object
#include "js/builtins/constructor.hpp"
#include "js/builtins/function/function.hpp"
#include "js/builtins/globals.hpp"
#include "js/builtins/object/descriptor.hpp"
#include "js/builtins/object/object.hpp"

namespace loopline::js {
namespace {

Result<Object*> target_of(VM& vm, const Arguments& arguments) {
  if (arguments[0].is_object()) return arguments[0].as_object();
  return vm.type_error("Reflect." + arguments.callee()->as<NativeFunction>()->name->utf8() + " called on non-object");
}

/// The first two arguments.
Result<std::pair<Object*, PropertyKey>> property_of(VM& vm, const Arguments& arguments) {
  Object* target = TRY(target_of(vm, arguments));
  return std::pair(target, TRY(to_property_key(vm, arguments[1])));
}

Result<Value> reflect_define_property(VM& vm, const Arguments& arguments) {
  const auto [target, key] = TRY(property_of(vm, arguments));
  return Value::boolean(TRY(target->define_own_property(vm, key, TRY(to_property_descriptor(vm, arguments[2])))));
}

Result<Value> reflect_delete_property(VM& vm, const Arguments& arguments) {
  const auto [target, key] = TRY(property_of(vm, arguments));
  return Value::boolean(TRY(target->delete_property(vm, key)));
}

Result<Value> reflect_apply(VM& vm, const Arguments& arguments) {
  if (!is_callable(arguments[0])) return throw_cannot_apply(vm, arguments[0]);
  return vm.tail_call(arguments[0], arguments[1], TRY(create_list_from_array_like(vm, arguments[2])));
}

Result<Value> reflect_construct(VM& vm, const Arguments& arguments) {
  const Value new_target = arguments[arguments.size() > 2 ? 2 : 0];
  for (const Value value : {arguments[0], new_target}) {
    if (!is_constructor(value)) return vm.type_error(describe(vm, value) + " is not a constructor");
  }
  return vm.tail_construct(arguments[0], TRY(create_list_from_array_like(vm, arguments[1])), new_target.as_object());
}

Result<Value> reflect_get(VM& vm, const Arguments& arguments) {
  const auto [target, key] = TRY(property_of(vm, arguments));
  return target->get(vm, key, arguments[arguments.size() > 2 ? 2 : 0]);
}

Result<Value> reflect_get_own_property_descriptor(VM& vm, const Arguments& arguments) {
  const auto [target, key] = TRY(property_of(vm, arguments));
  return from_property_descriptor(vm, TRY(target->get_own_property(vm, key)));
}

Result<Value> reflect_get_prototype_of(VM& vm, const Arguments& arguments) {
  return Value::object_or_null(TRY(TRY(target_of(vm, arguments))->get_prototype_of(vm)));
}

Result<Value> reflect_has(VM& vm, const Arguments& arguments) {
  const auto [target, key] = TRY(property_of(vm, arguments));
  return Value::boolean(TRY(target->has_property(vm, key)));
}

Result<Value> reflect_is_extensible(VM& vm, const Arguments& arguments) {
  return Value::boolean(TRY(TRY(target_of(vm, arguments))->is_extensible(vm)));
}

Result<Value> reflect_own_keys(VM& vm, const Arguments& arguments) {
  return create_key_array(vm, TRY(TRY(target_of(vm, arguments))->own_property_keys(vm)));
}

Result<Value> reflect_prevent_extensions(VM& vm, const Arguments& arguments) {
  return Value::boolean(TRY(TRY(target_of(vm, arguments))->prevent_extensions(vm)));
}

Result<Value> reflect_set(VM& vm, const Arguments& arguments) {
  const auto [target, key] = TRY(property_of(vm, arguments));
  return Value::boolean(TRY(target->set(vm, key, arguments[2], arguments[arguments.size() > 3 ? 3 : 0])));
}

Result<Value> reflect_set_prototype_of(VM& vm, const Arguments& arguments) {
  Object* target = TRY(target_of(vm, arguments));
  return Value::boolean(TRY(target->set_prototype_of(vm, TRY(to_prototype(vm, arguments[1])))));
}

constexpr Member members[] = {
    method("defineProperty", 3, reflect_define_property),
    method("deleteProperty", 2, reflect_delete_property),
    method("apply", 3, reflect_apply),
    method("construct", 2, reflect_construct),
    method("get", 2, reflect_get),
    method("getOwnPropertyDescriptor", 2, reflect_get_own_property_descriptor),
    method("getPrototypeOf", 1, reflect_get_prototype_of),
    method("has", 2, reflect_has),
    method("isExtensible", 1, reflect_is_extensible),
    method("ownKeys", 1, reflect_own_keys),
    method("preventExtensions", 1, reflect_prevent_extensions),
    method("set", 3, reflect_set),
    method("setPrototypeOf", 2, reflect_set_prototype_of),
    tag("Reflect"),
};

} // namespace

constinit const Builtin reflect_object = {.prototype = &object_prototype, .members = members};

} // namespace loopline::js
