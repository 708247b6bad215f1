// https://tc39.es/ecma262/#sec-promise-constructor
#include "js/vm/promise.hpp"

#include "js/builtins/constructor.hpp"
#include "js/builtins/intrinsics.hpp"
#include "js/builtins/promise/combinators.hpp"
#include "js/vm/operations.hpp"
#include "js/vm/realm.hpp"
#include "js/vm/shape.hpp"

namespace loopline::js {
namespace {

Task<Value> construct_promise(VM& vm, Arguments arguments) {
  if (!arguments.new_target()) co_await fail(vm.type_error("Promise constructor cannot be invoked without 'new'"));
  if (!is_callable(arguments[0])) {
    co_await fail(vm.type_error("Promise resolver " + describe(vm, arguments[0]) + " is not a function"));
  }
  Object* prototype = co_await get_prototype_from_constructor(vm, arguments.new_target(), promise_prototype);
  PromiseCapability capability{vm.make<Promise>(vm, prototype)};
  capability.ensure_functions(vm);
  const auto promise = vm.root(capability.promise);
  const auto reject = vm.root(capability.reject_function);

  const std::array functions{capability.resolve_function, capability.reject_function};
  if (!(co_await attempt(invoke(arguments[0], {}, functions))).ok()) {
    const Value reason = co_await vm.take_exception();
    co_await capability.reject(vm, reason);
  }
  co_return *promise;
}

Result<Value> promise_resolve_method(VM& vm, const Arguments& arguments) {
  if (!arguments.this_value().is_object()) return vm.type_error("PromiseResolve called on non-object");
  return promise_resolve(vm, arguments.this_value().as_object(), arguments[0]);
}

Result<Value> promise_reject(VM& vm, const Arguments& arguments) {
  if (!arguments.this_value().is_object()) return vm.type_error("PromiseReject called on non-object");
  const PromiseCapability capability = TRY(new_promise_capability(vm, arguments.this_value()));
  TRY(capability.reject(vm, arguments[0]));
  return capability.promise;
}

Result<Value> promise_with_resolvers(VM& vm, const Arguments& arguments) {
  if (!arguments.this_value().is_object()) return vm.type_error("Promise.withResolvers called on non-object");
  PromiseCapability capability = TRY(new_promise_capability(vm, arguments.this_value()));
  capability.ensure_functions(vm);
  Object* result = vm.object();
  result->put(vm, vm.key("promise"), capability.promise);
  result->put(vm, vm.key("resolve"), capability.resolve_function);
  result->put(vm, vm.key("reject"), capability.reject_function);
  return result;
}

/// The species of `promise`, without a call where nothing has been tampered with.
Result<Object*> promise_species(VM& vm, Object* promise) {
  Object* plain = vm.intrinsic(promise_constructor);
  if (promise->shape() == vm.realm().promise_shape && promise->prototype()->peek(vm.names.constructor) == plain) {
    const OwnProperty species = TRY(plain->get_own_property(vm, vm.symbol(WellKnown::Species)));
    if (species && is_native(species->getter, return_this)) return plain;
  }
  return species_constructor(vm, promise, promise_constructor);
}

Result<Value> promise_prototype_then(VM& vm, const Arguments& arguments) {
  Promise* promise = TRY(this_as<Promise>(vm, arguments, "Promise.prototype.then"));
  const PromiseCapability capability = TRY(new_promise_capability(vm, TRY(promise_species(vm, promise))));
  perform_promise_then(vm, promise, arguments[0], arguments[1], capability);
  return capability.promise;
}

Result<Value> promise_prototype_catch(VM& vm, const Arguments& arguments) {
  const Value then = TRY(get(vm, arguments.this_value(), vm.names.then));
  return vm.tail_call(then, arguments.this_value(), {Value(), arguments[0]});
}

Result<Value> restore_outcome(VM& vm, const Arguments& arguments) {
  const auto& data = NativeFunction::data_of(arguments);
  if (data[1].as_boolean()) return data[0];
  return vm.raise(data[0]);
}

Task<Value> run_finally(VM& vm, Arguments arguments) {
  const auto [on_finally, constructor, is_fulfilled] = NativeFunction::data_of(arguments);
  const Value result = co_await invoke(on_finally);
  Object* promise = co_await promise_resolve(vm, constructor.as_object(), result);
  const std::array<Value, 1> restore{vm.function(restore_outcome, "", 0, {arguments[0], is_fulfilled})};
  co_return co_await call_method(vm, promise, vm.names.then, restore);
}

// https://tc39.es/ecma262/#sec-promise.prototype.finally
Result<Value> promise_prototype_finally(VM& vm, const Arguments& arguments) {
  const Value promise = arguments.this_value();
  if (!promise.is_object()) return vm.type_error("Promise.prototype.finally called on non-object");
  Object* constructor = TRY(promise_species(vm, promise.as_object()));
  const auto handler = [&](bool is_fulfilled) {
    if (!is_callable(arguments[0])) return arguments[0];
    return Value(vm.function(as_native<run_finally>, "", 1, {arguments[0], constructor, Value::boolean(is_fulfilled)}));
  };
  return vm.tail_call(TRY(get(vm, promise, vm.names.then)), promise, {handler(true), handler(false)});
}

constexpr Member constructor_members[] = {
    prototype_link(promise_prototype),
    method("all", 1, promise_all),
    method("allSettled", 1, promise_all_settled),
    method("any", 1, promise_any),
    method("resolve", 1, promise_resolve_method),
    method("withResolvers", 0, promise_with_resolvers),
    method("race", 1, promise_race),
    method("reject", 1, promise_reject),
    accessor("@@species", return_this),
};

constexpr Member prototype_members[] = {
    link("constructor", promise_constructor),
    method("then", 2, promise_prototype_then),
    method("catch", 1, promise_prototype_catch),
    method("finally", 1, promise_prototype_finally),
    tag("Promise"),
};

} // namespace

constinit const Builtin promise_constructor =
    constructor("Promise", 1, as_native<construct_promise>, constructor_members);
constinit const Builtin promise_prototype = {.prototype = &object_prototype, .members = prototype_members};

Value callback_behind(Value handler) {
  return is_native(handler, as_native<run_finally>) ? handler.as<NativeFunction>()->data[0] : handler;
}

} // namespace loopline::js
