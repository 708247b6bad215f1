#include "js/builtins/embedded_script.hpp"

#include "js/builtins/symbol/symbol.hpp"
#include "js/unicode/utf.hpp"
#include "js/vm/error.hpp"
#include "js/vm/operations.hpp"
#include "js/vm/script.hpp"

namespace loopline::js {
namespace {

Result<Value> native_to_object(VM& vm, const Arguments& arguments) {
  if (arguments[0].is_nullish() && arguments[1].is_string()) {
    return vm.type_error(arguments[1].as_string()->utf8() + " called on null or undefined");
  }
  return to_object(vm, arguments[0]);
}

Result<Value> native_is_object(VM&, const Arguments& arguments) {
  return Value::boolean(arguments[0].is_object());
}

Result<Value> native_is_constructor(VM&, const Arguments& arguments) {
  return Value::boolean(is_constructor(arguments[0]));
}

Result<Value> native_length_of_array_like(VM& vm, const Arguments& arguments) {
  return Value::number(static_cast<double>(TRY(length_of_array_like(vm, arguments[0].as_object()))));
}

Result<Value> native_to_integer_or_infinity(VM& vm, const Arguments& arguments) {
  return Value::number(TRY(to_integer_or_infinity(vm, arguments[0])));
}

Result<Value> native_get_method(VM& vm, const Arguments& arguments) {
  return get_method(vm, arguments[0], TRY(to_property_key(vm, arguments[1])));
}

Result<Value> native_create_data_property(VM& vm, const Arguments& arguments) {
  Array* array = arguments[0].as<Array>();
  const bool is_index = arguments[1].is_int() && arguments[1].as_int() >= 0;
  if (array && is_index && array->store_plainly(vm.heap, arguments[1].as_int(), arguments[2])) return arguments[2];
  TRY(create_data_property(vm, arguments[0].as_object(), TRY(to_property_key(vm, arguments[1])), arguments[2]));
  return arguments[2];
}

Result<Value> native_create_list(VM& vm, const Arguments&) {
  return create_list(vm);
}

Result<Value> native_require_callable(VM& vm, const Arguments& arguments) {
  return require_callable(vm, arguments[0]);
}

Result<Value> native_describe(VM& vm, const Arguments& arguments) {
  return vm.string(describe(vm, arguments[0]));
}

template <ErrorKind kind>
Result<Value> native_error(VM& vm, const Arguments& arguments) {
  return make_error(vm, kind, TRY(to_text(vm, arguments[0])));
}

constexpr Member operation_members[] = {
    method("toObject", 2, native_to_object),
    method("isObject", 1, native_is_object),
    method("isConstructor", 1, native_is_constructor),
    method("lengthOfArrayLike", 1, native_length_of_array_like),
    method("toIntegerOrInfinity", 1, native_to_integer_or_infinity),
    method("getMethod", 2, native_get_method),
    method("createDataProperty", 3, native_create_data_property),
    method("createList", 0, native_create_list),
    method("requireCallable", 1, native_require_callable),
    method("describe", 1, native_describe),
    method("typeError", 1, native_error<ErrorKind::Type>),
    method("rangeError", 1, native_error<ErrorKind::Range>),
    well_known_member("iteratorSymbol", WellKnown::Iterator),
    well_known_member("asyncIteratorSymbol", WellKnown::AsyncIterator),
};
constinit const Builtin operations = {.members = operation_members};

Result<std::shared_ptr<const Unit>> compile_script(VM& vm, const EmbeddedScript& script) {
  const std::string name = std::string("builtin:") + script.name;
  CodeCache* cache = vm.options().code_cache;
  if (cache && cache->contains(name)) return cache->find(name)->second;

  const CompileOptions options = {
      .name = name, .goal = Goal::FunctionBody, .origin = Origin::Builtin, .parameters = {u"natives", u"module"}};
  CompileResult compiled = compile(to_utf16(script.source), options);
  if (!compiled) return throw_compile_error(vm, compiled.error());
  if (cache) cache->emplace(name, *compiled);
  return *compiled;
}

Result<Value> load_exports(VM& vm, const EmbeddedScript& script) {
  if (const Value loaded = vm.realm_slot(&script); loaded.is_object()) return loaded;

  Closure* body = instantiate(vm, TRY(compile_script(vm, script)));
  auto* natives = vm.make<Object>(vm, vm.intrinsic(operations));
  add_members(vm, natives, script.natives);
  auto* module = vm.make<Object>(vm, nullptr);

  // Loading is no part of what the program does.
  Observer* observer = std::exchange(vm.observer, nullptr);
  const Result<Value> outcome = vm.call(body, {}, {natives, module});
  vm.observer = observer;
  TRY(outcome);

  const Value exports = module->peek(vm.key("exports"));
  return vm.realm_slot(&script) = exports;
}

} // namespace

Result<Value> load_scripted_member(VM& vm, const Member& member) {
  const Value exports = TRY(load_exports(vm, *static_cast<const EmbeddedScript*>(member.data)));
  return get(vm, exports, member.name);
}

Array* create_list(VM& vm) {
  return vm.make<Array>(vm, nullptr);
}

} // namespace loopline::js
