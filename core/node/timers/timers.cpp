#include "node/timers/timers.hpp"

#include "node/environment.hpp"

#include <utility>

namespace loopline::node {

namespace {

using trace::Holder;
using trace::Message;
using trace::Place;

trace::Destination waiting_place(const Timeout& timer) {
  return {Place::TimerList, sim::in_milliseconds(timer.due().at.usual()), "", static_cast<double>(timer.duration())};
}

Holder holder_of(const Timeout& timer) {
  return timer.is_referenced ? Holder::Timer : Holder::None;
}

} // namespace

void Timeout::scan(js::Marker& marker) {
  Object::scan(marker);
  call.scan(marker);
  marker.mark(next);
}

std::unique_ptr<Timers> Timers::create(Environment& environment) {
  return environment.profile.native_timer_per_list ? make_separate_timers(environment)
                                                   : make_queued_timers(environment);
}

Timers::Timers(Environment& environment) : js::RootSource(environment.vm.heap), environment_(environment) {}

void Timers::start(Timeout& timer, std::string_view api, const trace::Note& note) {
  environment_.time();
  timer.start = environment_.loop.update_time();
  trace::Origin origin = environment_.origin(timer.call.function, api);
  origin.holds = holder_of(timer);
  timer.call.id = environment_.recorder.schedule(origin, waiting_place(timer), note);
  insert(timer);

  ++live_;
  if (timer.is_referenced) ++referenced_;
  on_reference_changed(timer);
  environment_.spend(sim::costs::first_timer, sim::costs::timer);
}

void Timers::refresh(Timeout& timer) {
  if (timer.is_cleared) return;
  environment_.time().spend(sim::costs::timer);
  restart(timer, environment_.loop.update_time(), Message::TimerRefreshed);
}

void Timers::restart(Timeout& timer, sim::Instant start, Message why) {
  unlink(timer);
  timer.start = std::move(start);
  insert(timer);
  set_destroyed(timer, false);
  if (environment_.recorder.place_of(timer.call.id) != Place::Stack) show_waiting(timer, {why});
}

void Timers::clear(Timeout& timer) {
  if (std::exchange(timer.is_cleared, true)) return;
  environment_.recorder.cancel(timer.call.id);
  on_cleared(timer, unlink(timer));
  set_destroyed(timer, true);
}

void Timers::set_destroyed(Timeout& timer, bool is_destroyed) {
  if (std::exchange(timer.is_destroyed, is_destroyed) == is_destroyed) return;
  const std::size_t held = timer.is_referenced ? 1 : 0;
  live_ = is_destroyed ? live_ - 1 : live_ + 1;
  referenced_ = is_destroyed ? referenced_ - held : referenced_ + held;
  if (is_destroyed) {
    timer.start.reset();
    numbered_.erase(timer.number);
  }
  on_reference_changed(timer);
}

void Timers::set_referenced(Timeout& timer, bool is_referenced) {
  if (std::exchange(timer.is_referenced, is_referenced) == is_referenced || timer.is_destroyed) return;
  referenced_ = is_referenced ? referenced_ + 1 : referenced_ - 1;
  if (timer.list != nullptr) {
    environment_.recorder.hold(timer.call.id, holder_of(timer), {is_referenced ? Message::Ref : Message::Unref});
  }
  on_reference_changed(timer);
}

std::int32_t Timers::number_of(Timeout& timer) {
  if (timer.number == 0) timer.number = ++last_number_;
  if (!timer.is_destroyed) numbered_[timer.number] = &timer;
  return timer.number;
}

Timeout* Timers::find(std::int32_t number) const {
  const auto found = numbered_.find(number);
  return found != numbered_.end() ? found->second : nullptr;
}

void Timers::append(TimerList& list, Timeout& timer) {
  timer.list = &list;
  timer.previous = std::exchange(list.last, &timer);
  (timer.previous != nullptr ? timer.previous->next : list.first) = &timer;
}

TimerList* Timers::unlink(Timeout& timer) {
  if (timer.list == nullptr) return nullptr;
  (timer.previous != nullptr ? timer.previous->next : timer.list->first) = timer.next;
  (timer.next != nullptr ? timer.next->previous : timer.list->last) = timer.previous;
  timer.previous = timer.next = nullptr;
  return std::exchange(timer.list, nullptr);
}

Task<void> Timers::fire(Timeout& timer, trace::Rule rule) {
  const js::Root<Timeout*> kept = environment_.vm.root(&timer);
  unlink(timer);
  if (timer.is_cleared) co_return;

  // An interval counts from before its callback, and rejoins its list before the callback's ticks.
  environment_.time().spend(sim::costs::callback);
  std::optional<sim::Instant> next_start;
  if (timer.repeats) next_start = environment_.loop.update_time();
  host::Dispatch dispatch = environment_.dispatch_of(timer.call.id, Place::Timers);
  if (dispatch.rule == trace::Rule::Usual) dispatch.rule = rule;
  Result<Value> result = co_await js::attempt(environment_.call(timer.call, dispatch, &timer));

  if (next_start && !timer.is_cleared && (result.ok() || environment_.profile.throwing_interval_continues)) {
    restart(timer, interval_start(timer, std::move(*next_start)), Message::TimerRepeats);
  } else if (timer.list == nullptr) {
    set_destroyed(timer, true);
  } else {
    show_waiting(timer, {Message::TimerRefreshed});
  }
  co_await result;
}

void Timers::show_ready(const TimerList& list, const sim::Instant& now) {
  trace::Recorder& recorder = environment_.recorder;
  for (const Timeout* timer = list.first; timer != nullptr; timer = timer->next) {
    if (!recorder.recording() || !sim::Clock::usually_has_happened(timer->due().at, now)) return;
    if (recorder.place_of(timer->call.id) == Place::TimerList) recorder.move(timer->call.id, {Place::Timers});
  }
}

void Timers::show_waiting(const Timeout& timer, const trace::Note& note) {
  if (!environment_.recorder.recording()) return;
  environment_.recorder.move(timer.call.id, waiting_place(timer), note);
  environment_.recorder.hold(timer.call.id, holder_of(timer));
}

void Timers::scan(js::Marker& marker) {
  for (const auto& [number, timer] : numbered_)
    marker.mark(timer);
  scan_lists(marker);
}

} // namespace loopline::node
