// https://tc39.es/ecma262/#sec-properties-of-the-function-prototype-object
#include "js/builtins/constructor.hpp"
#include "js/builtins/function/function.hpp"
#include "js/bytecode/code.hpp"

#include <tuple>

namespace loopline::js {
namespace {

Result<Value> do_nothing(VM&, const Arguments&) {
  return Value::undefined();
}

Result<Value> function_apply(VM& vm, const Arguments& arguments) {
  const Value function = arguments.this_value();
  if (!is_callable(function)) return throw_cannot_apply(vm, function);
  if (arguments[1].is_nullish()) return vm.tail_call(function, arguments[0], {});
  return vm.tail_call(function, arguments[0], TRY(create_list_from_array_like(vm, arguments[1])));
}

Result<Value> function_call(VM& vm, const Arguments& arguments) {
  return vm.tail_call(TRY(require_callable(vm, arguments.this_value())), arguments[0], arguments.from(1));
}

Result<Value> function_to_string(VM& vm, const Arguments& arguments) {
  const Value function = arguments.this_value();
  if (!is_callable(function)) return vm.type_error("Function.prototype.toString requires that 'this' be a Function");

  std::u16string name;
  if (const auto* native = function.as<NativeFunction>()) name = native->name->view();
  if (const auto* closure = function.as<Closure>()) {
    const Code& code = closure->code();
    if (code.unit->origin != Origin::Builtin) {
      return vm.string(std::u16string_view(code.unit->source).substr(code.span.begin, code.span.end - code.span.begin));
    }
    name = code.name;
  }
  return vm.string(u"function " + name + u"() { [native code] }");
}

Result<Value> function_has_instance(VM& vm, const Arguments& arguments) {
  return Value::boolean(TRY(ordinary_has_instance(vm, arguments.this_value(), arguments[0])));
}

Result<Value> throw_type_error(VM& vm, const Arguments&) {
  return vm.type_error("'caller', 'callee', and 'arguments' properties may not be accessed on strict mode functions "
                       "or the arguments objects for calls to them");
}

Object* create_thrower(VM& vm, Object*) {
  NativeFunction* thrower = vm.function(throw_type_error, "", 0);
  // This fails only in a run that has been stopped.
  std::ignore = set_integrity_level(vm, thrower, IntegrityLevel::Frozen);
  return thrower;
}

Result<Value> make_restricted_accessor(VM& vm, const Member&) {
  Object* thrower = vm.intrinsic(throw_type_error_function);
  return Value::internal(vm.make<Accessor>(thrower, thrower));
}

/// https://tc39.es/ecma262/#sec-addrestrictedfunctionproperties
constexpr Member restricted(const char* name) {
  return computed(name, make_restricted_accessor).with(attribute::accessor | attribute::configurable);
}

constexpr Member members[] = {
    restricted("arguments"),
    restricted("caller"),
    link("constructor", function_constructor),
    method("apply", 2, function_apply),
    method("bind", 1, function_bind),
    method("call", 1, function_call),
    method("toString", 0, function_to_string),
    method("@@hasInstance", 1, function_has_instance).with(attribute::none),
};

} // namespace

constinit const Builtin function_prototype = {
    .prototype = &object_prototype, .members = members, .function = do_nothing};
constinit const Builtin throw_type_error_function = {.prototype = &function_prototype, .create = create_thrower};

Thrown throw_cannot_apply(VM& vm, Value function) {
  const std::string type(type_of(function));
  const std::string kind = function.is_nullish() ? describe(vm, function) : (type == "object" ? "an " : "a ") + type;
  return vm.type_error("Function.prototype.apply was called on " + describe(vm, function) + ", which is " + kind +
                       " and not a function");
}

Result<Value> return_this(VM&, const Arguments& arguments) {
  return arguments.this_value();
}

} // namespace loopline::js
