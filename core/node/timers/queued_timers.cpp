// Timers since Node 11.
#include "node/environment.hpp"
#include "node/timers/timers.hpp"

#include <algorithm>
#include <deque>
#include <utility>

namespace loopline::node {

namespace {

using sim::DecisionKind;

struct QueuedList : TimerList {
  QueuedList(std::int64_t list_duration, sim::Contender first) : TimerList{list_duration}, expiry(std::move(first)) {}

  /// When it is next looked at. Clearing or refreshing its first timer does not move this.
  sim::Contender expiry;
};

class QueuedTimers final : public Timers {
public:
  explicit QueuedTimers(Environment& environment)
      : Timers(environment), clock_(environment.session.clock),
        native_(std::make_shared<sim::Timer>(std::make_shared<Pass>(*this))) {}

private:
  /// What the libuv timer runs.
  struct Pass final : LoopCallback {
    explicit Pass(QueuedTimers& owner) : timers(owner) {}
    Task<void> run(Environment& /*environment*/) override { return timers.run_pass(); }
    QueuedTimers& timers;
  };

  Task<void> run_pass();
  Task<void> run_due_lists(sim::Instant& now);
  Task<void> run_list(std::shared_ptr<QueuedList> list, sim::Instant& now);
  bool is_due(const sim::Contender& due, sim::Instant& now);
  [[nodiscard]] trace::Rule rule_for(const Timeout& timer) const;
  void enqueue(std::shared_ptr<QueuedList> list);
  void remove(const TimerList& list);

  void insert(Timeout& timer) override;
  void on_cleared(const Timeout& timer, TimerList* list) override;
  void on_reference_changed(Timeout& /*timer*/) override { native_->is_referenced = referenced_ > 0; }
  void scan_lists(js::Marker& marker) override;

  sim::Clock& clock_;
  std::shared_ptr<sim::Timer> native_;
  std::map<std::int64_t, QueuedList*> by_duration_;
  /// The lists, by expiry and then by arrival.
  std::deque<std::shared_ptr<QueuedList>> queue_;
  /// The expiry for which the libuv timer was last started.
  std::optional<sim::Contender> next_expiry_;
};

Task<void> QueuedTimers::run_pass() {
  // The clock is read once: a timer that falls due during the pass waits for the next.
  sim::Instant now = environment_.loop.update_time();
  do {
    next_expiry_.reset();
  } while (!co_await environment_.guard(run_due_lists(now)));

  // The next pass is at least a millisecond away, even if a list is overdue.
  if (!queue_.empty()) {
    next_expiry_ = queue_.front()->expiry;
    const sim::Instant soonest = environment_.loop.cached_time() + sim::millisecond;
    environment_.loop.start(native_, {clock_.later(next_expiry_->at, soonest), next_expiry_->subject});
  }
  if (environment_.checkpoint.has_work()) co_await environment_.guard(environment_.checkpoint.run());
}

Task<void> QueuedTimers::run_due_lists(sim::Instant& now) {
  for (const std::shared_ptr<QueuedList>& list : queue_) {
    if (!environment_.recorder.recording() || !sim::Clock::usually_has_happened(list->expiry.at, now)) break;
    show_ready(*list, now);
  }
  for (bool is_first = true; !queue_.empty() && is_due(queue_.front()->expiry, now); is_first = false) {
    std::shared_ptr<QueuedList> list = queue_.front();
    if (!is_first && environment_.checkpoint.has_work()) co_await environment_.checkpoint.run();
    co_await run_list(std::move(list), now);
  }
}

// A list is run to its last due timer, even where another list holds an earlier one.
Task<void> QueuedTimers::run_list(std::shared_ptr<QueuedList> list, sim::Instant& now) {
  for (bool is_first = true; !list->is_empty(); is_first = false) {
    const js::Root<Timeout*> timer = environment_.vm.root(list->first);
    if (!is_due(timer->due(), now)) {
      if (environment_.recorder.place_of(timer->call.id) == trace::Place::Timers) show_waiting(**timer, trace::silent);
      list->expiry = {clock_.later(timer->due().at, now + sim::millisecond), timer->call.id};
      queue_.erase(std::ranges::find(queue_, list));
      enqueue(std::move(list));
      co_return;
    }
    const trace::Rule rule = rule_for(**timer);
    if (!is_first && environment_.checkpoint.has_work()) co_await environment_.checkpoint.run();
    co_await fire(**timer, rule);
  }
  remove(*list);
}

bool QueuedTimers::is_due(const sim::Contender& due, sim::Instant& now) {
  const bool is_next_anyway = live_ == referenced_ && (queue_.size() == 1 || &due == &queue_.front()->expiry) &&
                              !environment_.checkpoint.has_work() && environment_.loop.awaits_only_a_timer();
  if (!is_next_anyway) return clock_.has_happened(DecisionKind::TimerDue, due, now);

  // Nothing could come between this pass and the next, so it is left open which of them this is.
  if (!sim::Clock::usually_has_happened(due.at, now)) {
    // The next pass is a millisecond away, though, and by then another timer may be due that now is not.
    return live_ > 1 && clock_.has_happened(DecisionKind::TimerDue, due, now);
  }
  now = environment_.loop.reread_time(due.at, now);
  return true;
}

trace::Rule QueuedTimers::rule_for(const Timeout& timer) const {
  const bool overtakes = queue_.size() > 1 && !sim::Clock::usually_has_happened(timer.due().at, queue_[1]->expiry.at);
  return overtakes ? trace::Rule::TimerSameList : trace::Rule::Usual;
}

void QueuedTimers::enqueue(std::shared_ptr<QueuedList> list) {
  const auto expires_before = [&](const std::shared_ptr<QueuedList>& other) {
    const sim::Contender rivals[] = {other->expiry, list->expiry};
    return clock_.earliest(DecisionKind::TimerOrder, rivals) == 0;
  };
  const auto place = std::ranges::partition_point(queue_, expires_before);
  queue_.insert(place, std::move(list));
}

void QueuedTimers::remove(const TimerList& list) {
  const auto current = by_duration_.find(list.duration);
  if (current == by_duration_.end() || current->second != &list) return;
  by_duration_.erase(current);
  queue_.erase(std::ranges::find(queue_, &list, &std::shared_ptr<QueuedList>::get));
}

void QueuedTimers::insert(Timeout& timer) {
  QueuedList*& list = by_duration_[timer.duration()];
  if (list == nullptr) {
    auto created = std::make_shared<QueuedList>(timer.duration(), timer.due());
    list = created.get();
    enqueue(std::move(created));
    const bool is_sooner =
        queue_.front().get() == list &&
        (!next_expiry_ || !clock_.has_happened(DecisionKind::TimerOrder, *next_expiry_, list->expiry.at));
    if (is_sooner) {
      next_expiry_ = list->expiry;
      environment_.loop.start(native_, list->expiry);
    }
  }
  append(*list, timer);
}

void QueuedTimers::on_cleared(const Timeout& timer, TimerList* /*list*/) {
  const auto list = by_duration_.find(timer.duration());
  const bool was_live = timer.is_referenced && !timer.is_destroyed;
  if (was_live && list != by_duration_.end() && list->second->is_empty()) remove(*list->second);
}

void QueuedTimers::scan_lists(js::Marker& marker) {
  for (const std::shared_ptr<QueuedList>& list : queue_)
    marker.mark(list->first);
}

} // namespace

std::unique_ptr<Timers> make_queued_timers(Environment& environment) {
  return std::make_unique<QueuedTimers>(environment);
}

} // namespace loopline::node
