// What the loop has Node run.
#pragma once

#include "node/guest.hpp"
#include "sim/routine.hpp"
#include "trace/vocabulary.hpp"

#include <functional>
#include <string>
#include <vector>

namespace loopline::node {

class Environment;

/// Every callback that Node gives its loop is one of these.
class LoopCallback : public sim::Callback {
public:
  /// Runs it with its checkpoints. An exception is dealt with inside.
  virtual Task<void> run(Environment& environment) = 0;
};

/// Makes a callback's arguments just before it runs.
using ArgumentMaker = std::function<Result<std::vector<Value>>(VM& vm)>;

/// Node's `MakeCallback`: one call of a guest function, in the context in which it was handed over, then a checkpoint.
class GuestCallback final : public LoopCallback {
public:
  /// `lane` is the queue that it runs from.
  GuestCallback(VM& vm, Value function, trace::Place lane, ArgumentMaker make_arguments = {});

  Task<void> run(Environment& environment) override;

private:
  Task<void> call(Environment& environment);

  js::Root<Value> function_;
  js::Root<Value> context_;
  trace::Place lane_;
  ArgumentMaker make_arguments_;
};

/// A callback that a tick, a timer or an immediate holds until it is due.
struct DeferredCall {
  DeferredCall() = default;
  /// Keeps the current asynchronous context with it.
  DeferredCall(VM& vm, Value callback, std::span<const Value> values)
      : function(callback), context(vm.context), arguments(values.begin(), values.end()) {}

  void scan(js::Marker& marker) const;

  Value function;
  Value context;
  std::vector<Value> arguments;
  trace::CallbackId id = 0;
};

} // namespace loopline::node
