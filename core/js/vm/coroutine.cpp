#include "js/vm/coroutine.hpp"

#include "js/bytecode/code.hpp"
#include "js/vm/function.hpp"
#include "js/vm/iterator.hpp"

namespace loopline::js {

Result<Promise*> promise_to_await(VM& vm, Value value) {
  if (!vm.options().quirks.await_wraps_promises) return promise_resolve(vm, value);
  Promise* wrapper = Promise::create(vm);
  TRY(wrapper->resolve(vm, value));
  return wrapper;
}

Result<Value> Coroutine::finish(VM& vm, Value result) {
  const Code& code = function->code();
  state = State::Completed;
  registers.release(vm.heap);
  if (!code.is_async) return create_iterator_result(vm, result, true);
  if (code.is_generator) {
    TRY(answer(vm, result, true));
    TRY(drain(vm));
  } else {
    TRY(promise->resolve(vm, result));
  }
  return promise;
}

Result<Value> Coroutine::fail(VM& vm) {
  const Code& code = function->code();
  state = State::Completed;
  registers.release(vm.heap);
  if (!code.is_async) return Thrown{};
  const Value exception = TRY(vm.take_exception());
  (code.is_generator ? dequeue() : promise)->reject(vm, exception);
  TRY(drain(vm));
  return promise;
}

void Coroutine::enqueue(Request* request) {
  (first_request_ ? last_request_->next : first_request_) = request;
  last_request_ = request;
}

Promise* Coroutine::dequeue() {
  return std::exchange(first_request_, first_request_->next)->promise;
}

Result<void> Coroutine::answer(VM& vm, Value value, bool done) {
  return dequeue()->resolve(vm, create_iterator_result(vm, value, done));
}

Result<bool> Coroutine::drain(VM& vm) {
  while (first_request_ && state != State::Running) {
    const Request& request = *first_request_;
    if (state == State::Unstarted && request.mode != ResumeMode::Next) state = State::Completed;
    if (state != State::Completed) return true;
    switch (request.mode) {
    case ResumeMode::Next: TRY(answer(vm, {}, true)); break;
    case ResumeMode::Throw: dequeue()->reject(vm, request.value); break;
    case ResumeMode::Return: TRY(await_return(vm, request.value)); break;
    }
  }
  return false;
}

template <bool is_fulfilled>
Result<Value> Coroutine::on_return_settled(VM& vm, const Arguments& arguments) {
  Coroutine& coroutine = *NativeFunction::data_of(arguments)[0].as_internal<Coroutine>();
  coroutine.state = State::Completed;
  if constexpr (is_fulfilled) {
    TRY(coroutine.answer(vm, arguments[0], true));
  } else {
    coroutine.dequeue()->reject(vm, arguments[0]);
  }
  TRY(coroutine.drain(vm));
  return Value();
}

// https://tc39.es/ecma262/#sec-asyncgeneratorawaitreturn
Result<void> Coroutine::await_return(VM& vm, Value value) {
  state = State::Running;
  Result<Promise*> awaited = promise_to_await(vm, value);
  if (!awaited.ok()) {
    state = State::Completed;
    const Value exception = TRY(vm.take_exception());
    dequeue()->reject(vm, exception);
    return {};
  }
  const Value self = Value::internal(this);
  perform_promise_then(vm, awaited.take(), vm.function(on_return_settled<true>, "", 1, {self}),
                       vm.function(on_return_settled<false>, "", 1, {self}));
  return {};
}

void Coroutine::scan(Marker& marker) {
  marker.mark(function);
  marker.mark(promise);
  marker.mark(first_request_);
  registers.scan(marker);
}

void Coroutine::Request::scan(Marker& marker) {
  marker.mark_value(value);
  marker.mark(promise);
  marker.mark(next);
}

void Generator::scan(Marker& marker) {
  Object::scan(marker);
  marker.mark(coroutine);
}

} // namespace loopline::js
