#include "sim/scheduler.hpp"

#include <algorithm>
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
  was_contested_ = active.size() > 1;
  if (active.empty()) return nullptr;
  const auto usual = std::ranges::min_element(activities, {}, [](const Contender& next) { return next.at.usual(); });
  if (Runnable* first = active[usual - activities.begin()]; first->is_independent()) return first;

  const std::size_t rivals = was_contested_ && clock_.has_chooser() ? active.size() : 0;
  for (std::size_t index = 0; index < rivals; ++index) {
    Runnable* const runnable = active[index];
    for (Instant& later : runnable->later_activities()) {
      active.push_back(runnable);
      activities.push_back({std::move(later), runnable->subject()});
    }
  }
  return active[clock_.earliest(DecisionKind::ThreadOrder, activities)];
}

} // namespace loopline::sim
