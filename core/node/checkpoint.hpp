#pragma once

#include "node/callback.hpp"
#include "node/rejections.hpp"

#include <deque>

namespace loopline::node {

/// The queue of `process.nextTick`, and the draining that follows every callback.
class Checkpoint final : public js::RootSource {
public:
  explicit Checkpoint(Environment& environment);

  /// `process.nextTick(callback, ...arguments)`
  void next_tick(Value callback, std::span<const Value> arguments);

  /// Whether `run` would do anything.
  [[nodiscard]] bool has_work() const;
  /// Drains the ticks and the microtasks, and reports rejections. A tick that throws ends it.
  Task<void> run();
  /// Drains the microtasks alone. One that throws is an uncaught exception, and the rest go on.
  Task<void> drain_microtasks();

  void scan(js::Marker& marker) override;

  Rejections rejections;
  /// Whether a throw has cancelled the checkpoint that was due.
  bool was_skipped = false;

private:
  Environment& environment_;
  std::deque<DeferredCall> ticks_;
  DeferredCall running_;
};

} // namespace loopline::node
