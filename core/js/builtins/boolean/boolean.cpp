// https://tc39.es/ecma262/#sec-boolean-objects
#include "js/builtins/constructor.hpp"
#include "js/builtins/constructors.hpp"
#include "js/vm/wrapper.hpp"

namespace loopline::js {
namespace {

Result<Value> construct_boolean(VM& vm, const Arguments& arguments) {
  const Value truth = Value::boolean(to_boolean(arguments[0]));
  if (!arguments.new_target()) return truth;
  return vm.make<Wrapper>(vm, TRY(prototype_for_new(vm, arguments, boolean_prototype)), truth);
}

Result<Value> this_boolean_value(VM& vm, const Arguments& arguments, std::string_view method) {
  const Value value = unwrap(arguments.this_value());
  if (value.is_boolean()) return value;
  return vm.type_error("Boolean.prototype." + std::string(method) + " requires that 'this' be a Boolean");
}

Result<Value> boolean_to_string(VM& vm, const Arguments& arguments) {
  return to_string(vm, TRY(this_boolean_value(vm, arguments, "toString")));
}

Result<Value> boolean_value_of(VM& vm, const Arguments& arguments) {
  return this_boolean_value(vm, arguments, "valueOf");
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
