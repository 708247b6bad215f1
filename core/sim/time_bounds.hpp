#pragma once

#include "sim/costs.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace loopline::sim {

/// What is known of the distances between the points in time that a run still refers to.
///
/// It is a difference-bound matrix, as in the model checking of timed automata, kept three times over under
/// stronger and stronger assumptions. Every answer of the chooser narrows it, so no later answer can contradict one.
class TimeBounds {
public:
  using Slot = std::size_t;

  /// How many points can be followed at once.
  static constexpr std::size_t capacity = 64;

  /// A time at a fixed distance from a point.
  struct Term {
    Slot slot;
    Duration offset;
  };

  /// What it takes for one time to come no later than another.
  struct Demand {
    bool is_possible = true;
    bool needs_faster_machine = false;
    Duration stall = 0;
  };

  TimeBounds();

  [[nodiscard]] bool is_full() const { return live_.size() == capacity; }

  /// Adds a point of which nothing is known. `usual` is its place on the visible clock, which `reconcile` may move.
  Slot add_origin(Duration* usual);
  /// Adds the point `cost` after `start`.
  Slot add_after(Duration* usual, Term start, const Cost& cost);
  /// Adds the later of two times.
  Slot add_later(Duration* usual, Term first, Term second);
  /// Adds the beginning of the millisecond that holds `time`.
  Slot add_millisecond(Duration* usual, Term time);
  void remove(Slot slot);
  /// Says whose point it is. Otherwise it belongs with the first time that it was made from.
  void assign(Slot slot, std::uint8_t thread) { threads_[slot] = thread; }

  /// What it takes for `early` to come no later than `late`.
  [[nodiscard]] Demand demand(Term early, Term late) const;
  /// Records that `early` comes no later than `late`, which must be possible.
  void require(Term early, Term late);
  /// Moves visible times forward until they agree with what is known.
  void reconcile();
  /// The bounds between the points from the `first` oldest on, for any machine and with `has_costs` for ordinary ones.
  /// The points are taken thread by thread, so that their order does not depend on how the threads took turns.
  [[nodiscard]] std::vector<Duration> distances(std::size_t first, bool has_costs) const;

private:
  enum Assumption : std::uint8_t {
    /// Only that time runs forward and that waits last.
    AnyMachine,
    /// Also that nothing is faster than its least cost.
    AnyStall,
    /// Also that nothing is slower than its greatest cost.
    OrdinaryRun,
  };
  static constexpr std::array assumptions = {AnyMachine, AnyStall, OrdinaryRun};

  /// The most by which point `late` can follow point `early`.
  Duration& lead(Assumption assumption, Slot late, Slot early) {
    return leads_[(((assumption * capacity) + late) * capacity) + early];
  }
  [[nodiscard]] Duration lead(Assumption assumption, Slot late, Slot early) const {
    return leads_[(((assumption * capacity) + late) * capacity) + early];
  }

  Slot allocate(Duration* usual, bool is_whole, std::uint8_t thread);
  [[nodiscard]] Duration rounded(Slot first, Slot second, Duration limit) const;
  [[nodiscard]] Duration shortfall(Assumption assumption, Term early, Term late) const;
  void tighten_through(Assumption assumption, Slot middle);
  void loosen(Assumption assumption, Duration amount);

  std::vector<Duration> leads_;
  std::vector<Slot> live_;
  std::array<Duration*, capacity> usual_{};
  /// Points on a millisecond boundary are a whole number of milliseconds apart.
  std::array<bool, capacity> is_whole_{};
  std::array<std::uint8_t, capacity> threads_{};
};

} // namespace loopline::sim
