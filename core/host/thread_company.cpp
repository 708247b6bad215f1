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

} // namespace

void Thread::activate() {
  session.active_ = this;
  recorder.switch_to(id);
  time();
}

js::Task<void> Thread::take_turn() {
  if (!has_company() || !vm.can_suspend()) co_return;
  co_await js::suspend();
  time();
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
