#include "js/builtins/later_members.hpp"

#include "js/builtins/binary/typed_array.hpp"
#include "js/builtins/constructor.hpp"
#include "js/builtins/globals.hpp"
#include "js/vm/promise.hpp"

namespace loopline::js {
namespace {

/// As ECMAScript 2025 has it, always with a new promise. https://tc39.es/ecma262/2025/#sec-promise.try
Task<Value> promise_try(VM& vm, Arguments arguments) {
  if (!arguments.this_value().is_object()) co_await fail(vm.type_error("Promise.try called on non-object"));
  const PromiseCapability capability = co_await new_promise_capability(vm, arguments.this_value());
  const auto alive =
      vm.root(std::vector<Value>{capability.promise, capability.resolve_function, capability.reject_function});
  Result<Value> outcome = co_await attempt(invoke(arguments[0], {}, arguments.from(1)));
  if (outcome.ok()) {
    co_await capability.resolve(vm, outcome.take());
  } else {
    const Value reason = co_await vm.take_exception();
    co_await capability.reject(vm, reason);
  }
  co_return capability.promise;
}

/// As Chromium has it: a promise that the function returns is itself the result, which saves two microtasks.
Task<Value> promise_try_directly(VM& vm, Arguments arguments) {
  auto* constructor = arguments.this_value().as<Object>();
  if (!constructor) co_await fail(vm.type_error("Promise.try called on non-object"));
  Result<Value> outcome = co_await attempt(invoke(arguments[0], {}, arguments.from(1)));
  if (outcome.ok()) co_return co_await promise_resolve(vm, constructor, outcome.take());
  const Value reason = co_await vm.take_exception();
  const PromiseCapability capability = co_await new_promise_capability(vm, constructor);
  co_await capability.reject(vm, reason);
  co_return capability.promise;
}

/// https://tc39.es/ecma262/#sec-error.iserror
Result<Value> error_is_error(VM& vm, const Arguments& arguments) {
  auto* object = arguments[0].as<Object>();
  if (!object) return Value::boolean(false);
  // Web IDL counts a DOMException, which the guest libraries make of an ordinary object.
  const Value tag = peek_inherited(vm, object, vm.symbol(WellKnown::ToStringTag));
  return Value::boolean(object->kind() == ObjectKind::Error || same_value(tag, vm.string("DOMException")));
}

Result<Value> refuse_call(VM& vm, const Arguments& arguments) {
  return vm.refuse(NativeFunction::data_of(arguments)[0].as_string()->utf8());
}

Result<Value> make_refusal(VM& vm, const Member& member) {
  const std::string name = std::string(static_cast<const char*>(member.data)) + "." + member.name;
  return vm.function(refuse_call, member.name, 0, {vm.string(name)});
}

/// A method that stops the run when it is called. A program may still test for it.
constexpr Member refused(const char* owner, const char* name) {
  return computed(name, make_refusal, owner);
}

struct Addition {
  Edition since;
  const Builtin* owner;
  Member member;
  bool is_on_prototype = false;
};

using enum Edition;
constexpr const Builtin* uint8_array = &typed_array_constructors[static_cast<int>(ElementType::Uint8)];

/// A later row replaces an earlier one of the same name.
constexpr Addition additions[] = {
    {Node24, &promise_constructor, method("try", 1, as_native<promise_try>)},
    {Node24, &error_constructor, method("isError", 1, error_is_error)},
    {Node24, &regexp_constructor, refused("RegExp", "escape")},
    {Node24, &math_object, refused("Math", "f16round")},
    {Node24, &atomics_object, refused("Atomics", "pause")},
    {Node24, &data_view_constructor, refused("DataView.prototype", "getFloat16"), true},
    {Node24, &data_view_constructor, refused("DataView.prototype", "setFloat16"), true},
    {Chromium, &promise_constructor, method("try", 1, as_native<promise_try_directly>)},
    {Chromium, &math_object, refused("Math", "sumPrecise")},
    {Chromium, &date_constructor, refused("Date.prototype", "toTemporalInstant"), true},
    {Chromium, &iterator_constructor, refused("Iterator", "concat")},
    {Chromium, &iterator_constructor, refused("Iterator", "zip")},
    {Chromium, &iterator_constructor, refused("Iterator", "zipKeyed")},
    {Chromium, &iterator_constructor, refused("Iterator.prototype", "includes"), true},
    {Chromium, &iterator_constructor, refused("Iterator.prototype", "join"), true},
    {Chromium, &map_constructor, refused("Map.prototype", "getOrInsert"), true},
    {Chromium, &map_constructor, refused("Map.prototype", "getOrInsertComputed"), true},
    {Chromium, &weak_map_constructor, refused("WeakMap.prototype", "getOrInsert"), true},
    {Chromium, &weak_map_constructor, refused("WeakMap.prototype", "getOrInsertComputed"), true},
    {Chromium, uint8_array, refused("Uint8Array", "fromBase64")},
    {Chromium, uint8_array, refused("Uint8Array", "fromHex")},
    {Chromium, uint8_array, refused("Uint8Array.prototype", "setFromBase64"), true},
    {Chromium, uint8_array, refused("Uint8Array.prototype", "setFromHex"), true},
    {Chromium, uint8_array, refused("Uint8Array.prototype", "toBase64"), true},
    {Chromium, uint8_array, refused("Uint8Array.prototype", "toHex"), true},
};

} // namespace

void add_later_members(VM& vm, const Builtin& builtin, Object* object) {
  for (const Addition& addition : additions) {
    if (addition.since > vm.options().quirks.edition) continue;
    const Builtin* holder = addition.is_on_prototype ? &prototype_of(*addition.owner) : addition.owner;
    if (holder == &builtin) add_members(vm, object, {&addition.member, 1});
  }
}

} // namespace loopline::js
