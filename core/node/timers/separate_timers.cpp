// Timers on Node 10.
#include "node/environment.hpp"
#include "node/timers/timers.hpp"

#include <algorithm>
#include <utility>

namespace loopline::node {

namespace {

class SeparateTimers final : public Timers {
public:
  explicit SeparateTimers(Environment& environment) : Timers(environment), clock_(environment.session.clock) {}

private:
  /// A list with its libuv timer. A timer that has ever been unref'd has a list to itself.
  struct List final : TimerList, LoopCallback {
    explicit List(SeparateTimers& timers) : owner(timers) {}
    Task<void> run(Environment& /*environment*/) override { return owner.run_pass(*this); }

    SeparateTimers& owner;
    /// Owned by `natives_`, and the owner of this list.
    std::weak_ptr<sim::Timer> native;
    bool is_shared = true;
  };

  Task<void> run_pass(List& list);
  Task<void> run_list(List& list);
  List& create_list(const Timeout& first);
  void drop_if_empty(List& list);

  void insert(Timeout& timer) override;
  void on_cleared(const Timeout& timer, TimerList* list) override;
  void on_reference_changed(Timeout& timer) override;
  sim::Instant interval_start(const Timeout& timer, sim::Instant before_callback) override;
  void scan_lists(js::Marker& marker) override;

  sim::Clock& clock_;
  std::vector<std::shared_ptr<sim::Timer>> natives_;
  std::map<std::int64_t, List*> shared_lists_;
};

// A throw, whether in a timer or in the checkpoint, begins the pass again with a fresh reading of the clock.
Task<void> SeparateTimers::run_pass(List& list) {
  bool has_finished = false;
  while (!has_finished)
    has_finished = co_await environment_.enter_javascript(run_list(list)) || !list.is_shared;
  drop_if_empty(list);
}

Task<void> SeparateTimers::run_list(List& list) {
  environment_.time();
  const sim::Instant now = environment_.loop.update_time();
  show_ready(list, now);
  while (!list.is_empty()) {
    Timeout& timer = *list.first;
    if (!clock_.has_happened(sim::DecisionKind::TimerDue, timer.due(), now)) {
      const sim::Instant soonest = environment_.loop.update_time() + sim::millisecond;
      environment_.loop.start(list.native.lock(), {clock_.later(timer.due().at, soonest), timer.call.id});
      co_return;
    }
    co_await fire(timer, trace::Rule::Usual);
  }
  drop_if_empty(list);
}

SeparateTimers::List& SeparateTimers::create_list(const Timeout& first) {
  const auto list = std::make_shared<List>(*this);
  const auto native = std::make_shared<sim::Timer>(list, first.is_referenced);
  natives_.push_back(native);
  list->duration = first.duration();
  list->native = native;
  list->is_shared = first.is_referenced;
  if (list->is_shared) shared_lists_[list->duration] = list.get();
  environment_.loop.start(native, first.due());
  return *list;
}

void SeparateTimers::drop_if_empty(List& list) {
  const std::shared_ptr<sim::Timer> native = list.native.lock();
  if (!list.is_empty() || !native) return;
  list.native.reset();
  if (list.is_shared) shared_lists_.erase(list.duration);
  environment_.loop.stop(native);
  std::erase(natives_, native);
}

void SeparateTimers::insert(Timeout& timer) {
  const auto shared = timer.is_referenced ? shared_lists_.find(timer.duration()) : shared_lists_.end();
  append(shared != shared_lists_.end() ? *shared->second : create_list(timer), timer);
}

void SeparateTimers::on_cleared(const Timeout& /*timer*/, TimerList* list) {
  if (list != nullptr) drop_if_empty(static_cast<List&>(*list));
}

void SeparateTimers::on_reference_changed(Timeout& timer) {
  auto* const list = static_cast<List*>(timer.list);
  if (list == nullptr) return;
  if (!list->is_shared) {
    list->native.lock()->is_referenced = timer.is_referenced;
  } else if (!timer.is_referenced) {
    unlink(timer);
    drop_if_empty(*list);
    insert(timer);
  }
}

// An interval whose callback outlasts it is due a millisecond after that callback ends.
sim::Instant SeparateTimers::interval_start(const Timeout& timer, sim::Instant before_callback) {
  const sim::Instant now = environment_.loop.update_time();
  return timer.is_referenced ? clock_.later(before_callback, now + (1 - timer.duration()) * sim::millisecond) : now;
}

void SeparateTimers::scan_lists(js::Marker& marker) {
  for (const std::shared_ptr<sim::Timer>& native : natives_)
    marker.mark(static_cast<List&>(*native->callback).first);
}

} // namespace

std::unique_ptr<Timers> make_separate_timers(Environment& environment) {
  return std::make_unique<SeparateTimers>(environment);
}

} // namespace loopline::node
