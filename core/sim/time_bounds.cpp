#include "sim/time_bounds.hpp"

#include <algorithm>
#include <limits>
#include <span>

namespace loopline::sim {

namespace {

constexpr Duration unbounded = std::numeric_limits<Duration>::max() / 4;

Duration plus(Duration first, Duration second) {
  return first >= unbounded || second >= unbounded ? unbounded : first + second;
}

} // namespace

TimeBounds::TimeBounds() : leads_(assumptions.size() * capacity * capacity) {}

TimeBounds::Slot TimeBounds::allocate(Duration* usual, bool is_whole, std::uint8_t thread) {
  Slot slot = 0;
  while (usual_[slot] != nullptr)
    ++slot;
  usual_[slot] = usual;
  is_whole_[slot] = is_whole;
  threads_[slot] = thread;
  for (const Assumption assumption : assumptions)
    lead(assumption, slot, slot) = 0;
  return slot;
}

TimeBounds::Slot TimeBounds::add_origin(Duration* usual) {
  const Slot added = allocate(usual, false, 0);
  for (const Assumption assumption : assumptions) {
    for (const Slot other : live_)
      lead(assumption, added, other) = lead(assumption, other, added) = unbounded;
  }
  live_.push_back(added);
  return added;
}

TimeBounds::Slot TimeBounds::add_after(Duration* usual, Term start, const Cost& cost) {
  const Slot added = allocate(usual, false, threads_[start.slot]);
  for (const Assumption assumption : assumptions) {
    const Duration least = start.offset + (assumption == AnyMachine ? cost.certain : cost.least);
    const Duration most = assumption == OrdinaryRun ? start.offset + cost.most : unbounded;
    for (const Slot other : live_) {
      lead(assumption, added, other) = plus(lead(assumption, start.slot, other), most);
      lead(assumption, other, added) = plus(lead(assumption, other, start.slot), -least);
    }
  }
  live_.push_back(added);
  return added;
}

TimeBounds::Slot TimeBounds::add_later(Duration* usual, Term first, Term second) {
  const Slot added = allocate(usual, is_whole_[first.slot] && is_whole_[second.slot], threads_[first.slot]);
  for (const Assumption assumption : assumptions) {
    for (const Slot other : live_) {
      lead(assumption, added, other) = std::max(plus(lead(assumption, first.slot, other), first.offset),
                                                plus(lead(assumption, second.slot, other), second.offset));
      lead(assumption, other, added) = std::min(plus(lead(assumption, other, first.slot), -first.offset),
                                                plus(lead(assumption, other, second.slot), -second.offset));
    }
  }
  live_.push_back(added);
  return added;
}

TimeBounds::Slot TimeBounds::add_millisecond(Duration* usual, Term time) {
  const Slot added = allocate(usual, true, threads_[time.slot]);
  for (const Assumption assumption : assumptions) {
    for (const Slot other : live_) {
      const Duration ahead = plus(lead(assumption, time.slot, other), time.offset);
      const Duration behind = plus(lead(assumption, other, time.slot), millisecond - 1 - time.offset);
      lead(assumption, added, other) = rounded(added, other, ahead);
      lead(assumption, other, added) = rounded(added, other, behind);
    }
    // Rounding has told us more about the new point, and through it about the others.
    for (const Slot middle : live_) {
      for (const Slot other : live_) {
        Duration& ahead = lead(assumption, added, other);
        Duration& behind = lead(assumption, other, added);
        ahead = std::min(ahead, plus(lead(assumption, added, middle), lead(assumption, middle, other)));
        behind = std::min(behind, plus(lead(assumption, other, middle), lead(assumption, middle, added)));
      }
    }
    tighten_through(assumption, added);
  }
  live_.push_back(added);
  return added;
}

void TimeBounds::remove(Slot slot) {
  usual_[slot] = nullptr;
  std::erase(live_, slot);
}

Duration TimeBounds::rounded(Slot first, Slot second, Duration limit) const {
  if (!is_whole_[first] || !is_whole_[second] || limit >= unbounded) return limit;
  return limit - (((limit % millisecond) + millisecond) % millisecond);
}

Duration TimeBounds::shortfall(Assumption assumption, Term early, Term late) const {
  const Duration allowed = rounded(early.slot, late.slot, late.offset - early.offset);
  return std::max<Duration>(0, -plus(lead(assumption, late.slot, early.slot), allowed));
}

TimeBounds::Demand TimeBounds::demand(Term early, Term late) const {
  return {.is_possible = shortfall(AnyMachine, early, late) == 0,
          .needs_faster_machine = shortfall(AnyStall, early, late) > 0,
          .stall = shortfall(OrdinaryRun, early, late)};
}

void TimeBounds::require(Term early, Term late) {
  const Duration allowed = rounded(early.slot, late.slot, late.offset - early.offset);
  for (const Assumption assumption : assumptions) {
    if (const Duration missing = shortfall(assumption, early, late); missing > 0) loosen(assumption, missing);
    if (lead(assumption, early.slot, late.slot) <= allowed) continue;
    lead(assumption, early.slot, late.slot) = allowed;
    tighten_through(assumption, early.slot);
    tighten_through(assumption, late.slot);
  }
}

void TimeBounds::tighten_through(Assumption assumption, Slot middle) {
  for (const Slot late : live_) {
    const Duration to_middle = lead(assumption, late, middle);
    if (to_middle >= unbounded) continue;
    for (const Slot early : live_) {
      Duration& direct = lead(assumption, late, early);
      if (late != early) direct = std::min(direct, plus(to_middle, lead(assumption, middle, early)));
    }
  }
}

// A stall of `amount` has happened, and nothing says where: any distance may have grown by it.
void TimeBounds::loosen(Assumption assumption, Duration amount) {
  const auto weaker = static_cast<Assumption>(assumption - 1);
  for (const Slot late : live_) {
    for (const Slot early : live_) {
      Duration& bound = lead(assumption, late, early);
      bound = std::min(plus(bound, amount), lead(weaker, late, early));
    }
  }
  for (const Slot middle : live_)
    tighten_through(assumption, middle);
}

std::vector<Duration> TimeBounds::distances(std::size_t first, bool has_costs) const {
  std::vector<Duration> bounds;
  std::vector<Slot> points;
  for (const Slot slot : std::span(live_).subspan(first))
    points.insert(std::ranges::upper_bound(points, threads_[slot], {}, [&](Slot other) { return threads_[other]; }),
                  slot);
  for (const Assumption assumption : std::span(assumptions).first(has_costs ? assumptions.size() : 1)) {
    for (const Slot late : points) {
      for (const Slot early : points)
        bounds.push_back(lead(assumption, late, early));
    }
  }
  return bounds;
}

void TimeBounds::reconcile() {
  for (const Slot moved : live_) {
    for (const Slot other : live_) {
      const Duration most = lead(AnyMachine, other, moved);
      if (most < unbounded) *usual_[moved] = std::max(*usual_[moved], *usual_[other] - most);
    }
  }
}

} // namespace loopline::sim
