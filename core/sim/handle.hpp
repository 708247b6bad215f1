#pragma once

#include "sim/clock.hpp"
#include "sim/routine.hpp"

#include <cstdint>
#include <deque>
#include <optional>
#include <utility>

namespace loopline::sim {

/// How the poll phase finds a handle's events.
enum class HandleKind : std::uint8_t {
  /// A socket or pipe: served in the order in which descriptors became ready, for up to 32 events at a time.
  Descriptor,
  /// A listening socket that accepts one connection in each poll.
  Acceptor,
  /// A port: served after the pool through the loop's one wake-up, in order of creation, until it is empty.
  Wakeup,
  /// A signal or a child's exit: served last.
  Signal,
};

/// Something that reaches a handle from outside its thread's code.
struct Event {
  /// It, as a party to a decision.
  [[nodiscard]] Contender contender() const { return {at, callback->id}; }

  Instant at;
  CallbackPtr callback;
};

/// A source of events for the poll phase.
struct Handle {
  explicit Handle(HandleKind handle_kind) : kind(handle_kind) {}

  /// Adds an event, which may lie in the future. A handle's events keep their order.
  void post(Instant at, CallbackPtr callback) { events.push_back({std::move(at), std::move(callback)}); }

  [[nodiscard]] bool has_events() const { return is_active && !events.empty(); }
  [[nodiscard]] Contender next() const { return events.front().contender(); }

  const HandleKind kind;
  /// Whether it is listening or reading. Otherwise its events wait.
  bool is_active = false;
  /// Whether it keeps the loop alive while active.
  bool is_referenced = true;
  std::deque<Event> events;
};

/// A `uv_timer_t`.
struct Timer {
  CallbackPtr callback;
  bool is_referenced = true;
  /// When it fires, while it is started.
  std::optional<Contender> due;
};

} // namespace loopline::sim
