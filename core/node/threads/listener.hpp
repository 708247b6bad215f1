#pragma once

#include "node/callback.hpp"
#include "trace/recorder.hpp"

namespace loopline::node {

/// A library's function that hears of what other threads do, in the context in which it was handed over.
class Listener {
public:
  Listener(Environment& environment, Value function);

  /// Calls it as the callback `id`, which runs from `lane` by `rule`. No checkpoint follows.
  Task<void> call(trace::CallbackId id, trace::Place lane, trace::Rule rule, std::string_view event, Value value = {});

private:
  Environment& environment_;
  js::Root<Value> function_;
  js::Root<Value> context_;
};

/// Records a callback in a place of the thread `thread`, as the doing of whichever thread is running.
trace::CallbackId send_chip(trace::Recorder& recorder, trace::Origin origin, trace::ThreadId thread,
                            trace::Destination to, const trace::Note& note);

} // namespace loopline::node
