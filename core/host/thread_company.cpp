// How a thread keeps in step with those that run beside it.
#include "host/thread.hpp"

#include <utility>

namespace loopline::host {
namespace {

js::Task<js::Value> write_later(Thread& thread, trace::Stream stream, std::string text) {
  thread.open_output();
  co_await thread.take_turn();
  co_await thread.write(stream, text);
  co_return js::Value();
}

js::Task<js::Value> call_later(js::VM& vm, js::Arguments arguments, js::Native action) {
  co_await Thread::of(vm).take_turn();
  co_return co_await action(vm, arguments);
}

} // namespace

js::Result<js::Value> call_in_turn(js::VM& vm, const js::Arguments& arguments, js::Native action) {
  return Thread::of(vm).has_company() ? vm.tail_task(call_later(vm, arguments, action)) : action(vm, arguments);
}

void Thread::activate() {
  session.active_ = this;
  recorder.switch_to(id);
  time();
}

js::Task<void> Thread::take_turn() {
  if (!has_company() || !vm.can_suspend()) co_return;
  is_taking_turn_ = true;
  co_await js::suspend();
  is_taking_turn_ = false;
  time();
}

void Thread::report(Exchange exchange) const {
  if (session.threads_made_ == 1 || !session.clock.has_chooser() || !recorder.recording()) return;
  exchange.thread = id;
  exchange.work = vm.work();
  session.exchanges.push_back(exchange);
}

std::vector<std::int64_t> Thread::position() const {
  return {id, vm.work(), is_taking_turn_ ? 1 : 0};
}

void Thread::look_up() {
  if (has_company()) vm.heap.meter.refuel(0);
}

void Thread::open_output() {
  time().spend(std::exchange(next_output_, sim::costs::output));
}

js::Result<js::Value> Thread::write_in_turn(trace::Stream stream, std::string text) {
  if (has_company()) return vm.tail_task(write_later(*this, stream, std::move(text)));
  TRY(write(stream, text));
  return js::Value();
}

} // namespace loopline::host
