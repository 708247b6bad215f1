// Where everything is at one moment, found by applying events in order.
#pragma once

#include "trace/trace.hpp"

#include <array>
#include <set>
#include <utility>

namespace loopline::trace {

/// What is known of a thread besides the contents of its places.
struct ThreadSummary {
  std::array<std::uint32_t, place_count> counts{};
  std::array<std::uint32_t, holder_count> alive{};
  std::vector<EventId> running; ///< The starts of the callbacks on the stack, outermost first.
  EventId phase = 0;
};

/// What is known of a moment besides the contents of the places.
struct Summary {
  EventId event = 0; ///< The last event applied.
  Step steps = 0;
  std::uint32_t printed = 0;
  EventId paint = 0;
  std::vector<ThreadSummary> threads;
};

/// A moment of a trace. It may know only the front of each place, while its counts are always whole.
class State {
public:
  /// The moment before the first event.
  explicit State(const Trace& trace);
  /// A moment that was saved. `occupants` are the events that put callbacks and frames where they are.
  State(const Trace& trace, Summary summary, const std::vector<EventId>& occupants);

  /// Applies the next event.
  void advance();

  [[nodiscard]] const Summary& summary() const { return summary_; }
  /// The first `limit` occupants of a place, in the order in which it shows them.
  [[nodiscard]] std::vector<EventId> front(ThreadId thread, Place place, std::size_t limit) const;

private:
  struct Occupant {
    double rank;
    EventId arrival;
    EventId event;

    auto operator<=>(const Occupant&) const = default;
  };

  [[nodiscard]] Occupant occupant(EventId id) const;
  std::set<Occupant>& place_of(const Event& event) { return places_[event.thread][std::to_underlying(event.place)]; }
  void count(const Event& event, int change);

  const Trace* trace_;
  Summary summary_;
  std::vector<std::array<std::set<Occupant>, place_count>> places_;
};

} // namespace loopline::trace
