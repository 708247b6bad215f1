#include "sim/scheduler.hpp"

#include <utility>

namespace loopline::sim {

Runnable* Scheduler::pick() {
  std::vector<Runnable*> active;
  std::vector<Contender> activities;
  for (Runnable* runnable : runnables_) {
    std::optional<Instant> next = runnable->next_activity();
    if (!next) continue;
    active.push_back(runnable);
    activities.push_back({std::move(*next), runnable->subject()});
  }
  return active.empty() ? nullptr : active[clock_.earliest(DecisionKind::ThreadOrder, activities)];
}

} // namespace loopline::sim
