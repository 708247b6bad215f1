// Random access to the steps of a trace.
#pragma once

#include "trace/state.hpp"

namespace loopline::trace {

/// How many occupants of a place a frame lists. The rest are only counted.
inline constexpr std::size_t shown_per_place = 16;

/// Finds any step by replaying from the checkpoint before it. The trace must not change meanwhile.
class Playback {
public:
  static constexpr EventId default_interval = 256;

  /// Reads the whole trace once, saving a checkpoint every `interval` events.
  explicit Playback(const Trace& trace, EventId interval = default_interval);

  [[nodiscard]] const Trace& trace() const { return *trace_; }
  /// The moment just after a step. A step past the end gives the last.
  [[nodiscard]] State state_at(Step step) const;
  /// The moment after the last event.
  [[nodiscard]] State state_at_end() const;
  /// The event of a step.
  [[nodiscard]] EventId event_of(Step step) const;
  /// The step of an event, or for a silent one the first step that shows its effect.
  [[nodiscard]] Step step_of(EventId event) const;

private:
  struct Checkpoint {
    Summary summary;
    std::vector<EventId> occupants;
  };

  void save(const State& state);
  [[nodiscard]] Step clamp(Step step) const;
  [[nodiscard]] const Checkpoint& checkpoint_before(Step step) const;

  const Trace* trace_;
  EventId interval_;
  std::vector<Checkpoint> checkpoints_;
};

} // namespace loopline::trace
