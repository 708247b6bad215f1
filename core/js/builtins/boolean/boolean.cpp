// https://tc39.es/ecma262/#sec-boolean-objects
#include "js/builtins/constructor.hpp"
#include "js/builtins/globals.hpp"
#include "js/builtins/receiver.hpp"
#include "js/vm/wrapper.hpp"

namespace loopline::js {
namespace {

Result<Value> construct_boolean(VM& vm, const Arguments& arguments) {
  return wrap_if_constructed(vm, arguments, Value::boolean(to_boolean(arguments[0])), boolean_prototype);
}

Result<Value> boolean_value_of(VM& vm, const Arguments& arguments) {
  return this_primitive(vm, arguments, &Value::is_boolean, "Boolean");
}

Result<Value> boolean_to_string(VM& vm, const Arguments& arguments) {
  return to_string(vm, TRY(boolean_value_of(vm, arguments)));
}

Object* create_prototype(VM& vm, Object* prototype) {
  return vm.make<Wrapper>(vm, prototype, Value::boolean(false));
}

constexpr Member constructor_members[] = {prototype_link(boolean_prototype)};

constexpr Member prototype_members[] = {
    link("constructor", boolean_constructor),
    method("toString", 0, boolean_to_string),
    method("valueOf", 0, boolean_value_of),
};

} // namespace

constinit const Builtin boolean_constructor = constructor("Boolean", 1, construct_boolean, constructor_members);
constinit const Builtin boolean_prototype = {
    .prototype = &object_prototype, .members = prototype_members, .create = create_prototype};

} // namespace loopline::js
