#include "node/threads/listener.hpp"

#include "node/environment.hpp"

namespace loopline::node {

Listener::Listener(Environment& environment, Value function)
    : environment_(environment), function_(environment.vm.root(function)),
      context_(environment.vm.root(environment.vm.context)) {}

Task<void> Listener::call(trace::CallbackId id, trace::Place lane, trace::Rule rule, std::string_view event,
                          Value value) {
  VM& vm = environment_.vm;
  vm.context = *context_;
  co_await environment_.run({id, lane, rule}, *function_, {}, {vm.string(event), value});
}

trace::CallbackId send_chip(trace::Recorder& recorder, trace::Origin origin, trace::ThreadId thread,
                            trace::Destination to, const trace::Note& note) {
  origin.from_call = false;
  origin.holds = trace::Holder::None;
  to.thread = thread;
  return recorder.schedule(origin, to, note);
}

} // namespace loopline::node
