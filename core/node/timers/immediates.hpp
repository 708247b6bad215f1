#pragma once

#include "node/callback.hpp"

#include <deque>

namespace loopline::node {

/// What `setImmediate` returns.
class Immediate final : public js::TaggedObject<Immediate> {
public:
  using TaggedObject::TaggedObject;
  void scan(js::Marker& marker) override;

  DeferredCall call;
  bool is_referenced = true;
  /// Whether it has been cleared or has begun to run.
  bool is_destroyed = false;
};

extern const js::Builtin immediate_prototype;

/// The queue of `setImmediate`, which the check phase runs.
class Immediates final : public js::RootSource {
public:
  explicit Immediates(Environment& environment);

  /// `setImmediate(callback, ...arguments)`
  Immediate* add(Value callback, std::span<const Value> arguments);
  /// `clearImmediate(immediate)`
  void clear(Immediate& immediate);
  /// `immediate.ref()` and `immediate.unref()`
  void set_referenced(Immediate& immediate, bool is_referenced);
  /// How many immediates keep the loop alive.
  [[nodiscard]] std::size_t referenced_count() const { return referenced_; }

  /// The check phase.
  Task<void> run_phase();

  void scan(js::Marker& marker) override;

private:
  Task<void> run_batch();
  /// Drops cleared immediates from the front of the batch, and says whether another is left.
  bool batch_goes_on();
  void destroy(Immediate& immediate);
  void tell_loop();

  Environment& environment_;
  std::deque<Immediate*> queue_;
  std::deque<Immediate*> batch_;
  /// Whether a batch has been begun and has not reached its end.
  bool is_unfinished_ = false;
  std::size_t live_ = 0;
  std::size_t referenced_ = 0;
};

} // namespace loopline::node
