#include "js/vm/promise.hpp"

#include "js/builtins/intrinsics.hpp"
#include "js/vm/host.hpp"
#include "js/vm/operations.hpp"
#include "js/vm/realm.hpp"

namespace loopline::js {
namespace {

/// The promise of a resolving function, or null if it or its twin has been called before.
Promise* claim(const Arguments& arguments) {
  const auto& data = NativeFunction::data_of(arguments);
  return std::exchange(data[0].as_internal<Box>()->value, Value()).as<Promise>();
}

Result<Value> resolve_function_body(VM& vm, const Arguments& arguments) {
  if (Promise* promise = claim(arguments)) TRY(promise->resolve(vm, arguments[0]));
  return Value();
}

Result<Value> reject_function_body(VM& vm, const Arguments& arguments) {
  if (Promise* promise = claim(arguments)) promise->reject(vm, arguments[0]);
  return Value();
}

Result<Value> capability_executor(VM& vm, const Arguments& arguments) {
  auto& data = NativeFunction::data_of(arguments);
  if (!data[0].is_undefined() || !data[1].is_undefined()) {
    return vm.type_error("Promise executor has already been invoked with non-undefined arguments");
  }
  data[0] = arguments[0];
  data[1] = arguments[1];
  return Value();
}

} // namespace

Promise* promise_resolved_by(Value function) {
  if (!is_native(function, resolve_function_body)) return nullptr;
  return function.as<NativeFunction>()->data[0].as_internal<Box>()->value.as<Promise>();
}

Promise* Promise::create(VM& vm) {
  return vm.make<Promise>(vm.realm().promise_shape);
}

// https://tc39.es/ecma262/#sec-promise-resolve-functions
Result<void> Promise::resolve(VM& vm, Value resolution) {
  Result<Value> then = Value();
  if (resolution == Value(this)) {
    then = vm.type_error("Chaining cycle detected for promise #<Promise>");
  } else if (resolution.is_object()) {
    then = resolution.as_object()->get(vm, vm.names.then, resolution);
  }

  if (!then.ok()) {
    reject(vm, TRY(vm.take_exception()));
  } else if (js::is_callable(then.take())) {
    auto* job = vm.make<Job>(Job::Kind::Thenable, vm.context);
    job->on_fulfilled = then.take();
    job->argument = resolution;
    job->capability.promise = this;
    vm.host.enqueue_job(job);
  } else {
    settle(vm, State::Fulfilled, resolution);
  }
  return {};
}

void Promise::reject(VM& vm, Value reason) {
  context = vm.context;
  settle(vm, State::Rejected, reason);
  if (!is_handled) vm.host.on_unhandled_rejection(this);
}

void Promise::settle(VM& vm, State state, Value result) {
  state_ = state;
  result_ = result;
  for (Job* reaction = std::exchange(first_reaction_, nullptr); reaction;) {
    Job* next = std::exchange(reaction->next, nullptr);
    reaction->is_rejection = state == State::Rejected;
    reaction->argument = result;
    vm.host.enqueue_job(reaction);
    reaction = next;
  }
}

void Promise::react(VM& vm, Job* reaction) {
  if (vm.observer) vm.observer->on_reaction(reaction, this);
  if (!std::exchange(is_handled, true) && state_ == State::Rejected) vm.host.on_rejection_handled(this);
  (first_reaction_ ? last_reaction_->next : first_reaction_) = reaction;
  last_reaction_ = reaction;
  if (state_ != State::Pending) settle(vm, state_, result_);
}

void Promise::scan(Marker& marker) {
  Object::scan(marker);
  marker.mark_value(context);
  marker.mark_value(result_);
  marker.mark(first_reaction_);
}

Result<void> PromiseCapability::resolve(VM& vm, Value value) const {
  if (resolve_function.is_undefined()) return promise ? promise->as<Promise>()->resolve(vm, value) : Result<void>();
  TRY(vm.call(resolve_function, {}, {value}));
  return {};
}

Result<void> PromiseCapability::reject(VM& vm, Value reason) const {
  if (!reject_function.is_undefined()) {
    TRY(vm.call(reject_function, {}, {reason}));
  } else if (promise) {
    promise->as<Promise>()->reject(vm, reason);
  }
  return {};
}

// https://tc39.es/ecma262/#sec-createresolvingfunctions
void PromiseCapability::ensure_functions(VM& vm) {
  if (!resolve_function.is_undefined()) return;
  const Value unclaimed = Value::internal(vm.make<Box>(promise));
  resolve_function = vm.function(resolve_function_body, "", 1, {unclaimed});
  reject_function = vm.function(reject_function_body, "", 1, {unclaimed});
}

void PromiseCapability::scan(Marker& marker) const {
  marker.mark(promise);
  marker.mark_value(resolve_function);
  marker.mark_value(reject_function);
}

void perform_promise_then(VM& vm, Promise* promise, Value on_fulfilled, Value on_rejected,
                          const PromiseCapability& capability) {
  auto* reaction = vm.make<Job>(Job::Kind::Reaction, vm.context);
  if (is_callable(on_fulfilled)) reaction->on_fulfilled = on_fulfilled;
  if (is_callable(on_rejected)) reaction->on_rejected = on_rejected;
  reaction->capability = capability;
  promise->react(vm, reaction);
}

Promise* promise_then(VM& vm, Promise* promise, Value on_fulfilled, Value on_rejected) {
  Promise* derived = Promise::create(vm);
  perform_promise_then(vm, promise, on_fulfilled, on_rejected, {derived});
  return derived;
}

Result<PromiseCapability> new_promise_capability(VM& vm, Value constructor) {
  if (constructor == vm.intrinsic(promise_constructor)) return PromiseCapability{Promise::create(vm)};
  NativeFunction* executor = vm.function(capability_executor, "", 2);
  Object* promise = TRY(vm.construct(constructor, {executor}));
  if (!is_callable(executor->data[0]) || !is_callable(executor->data[1])) {
    return vm.type_error("Promise resolve or reject function is not callable");
  }
  return PromiseCapability{promise, executor->data[0], executor->data[1]};
}

Result<Object*> promise_resolve(VM& vm, Object* constructor, Value value) {
  if (value.as<Promise>() && TRY(get(vm, value, vm.names.constructor)) == constructor) return value.as_object();
  const PromiseCapability capability = TRY(new_promise_capability(vm, constructor));
  TRY(capability.resolve(vm, value));
  return capability.promise;
}

Result<Promise*> promise_resolve(VM& vm, Value value) {
  return TRY(promise_resolve(vm, vm.intrinsic(promise_constructor), value))->as<Promise>();
}

Result<Promise*> promise_from_exception(VM& vm) {
  const Value reason = TRY(vm.take_exception());
  Promise* promise = Promise::create(vm);
  promise->reject(vm, reason);
  return promise;
}

} // namespace loopline::js
