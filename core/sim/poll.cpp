// The poll phase: how long it waits, and in what order it serves what is ready.
#include "sim/loop.hpp"

#include <algorithm>
#include <utility>

namespace loopline::sim {

namespace {

constexpr std::size_t reads_per_wakeup = 32;
constexpr std::size_t messages_per_wakeup = 1000;

} // namespace

Routine Loop::poll() {
  enter(trace::Phase::Poll);
  is_waiting_ = may_wait();
  do {
    co_yield other_threads;
  } while (is_waiting_ && !wait());
  is_waiting_ = false;

  // One batch: whatever becomes ready from here on waits for the next turn.
  const Instant polled = time_.instant();
  pool_.catch_up(polled);
  std::vector<std::shared_ptr<Handle>> signals = handles_of(HandleKind::Signal);
  std::erase_if(signals, [&](const auto& handle) { return !is_ready(*handle, polled); });

  const std::vector<std::shared_ptr<Handle>> descriptors = ready_descriptors(polled);
  unserved_ = descriptors.size() + signals.size();
  for (const std::shared_ptr<Handle>& handle : descriptors) {
    if (handle) {
      co_await serve(handle, polled);
    } else {
      co_await serve_wakeup();
    }
  }
  for (const std::shared_ptr<Handle>& handle : signals)
    co_await serve(handle, polled);
}

bool Loop::may_wait() const {
  return is_alive() && !check_is_referenced_ && pending_.empty() && closing_.empty();
}

// The pool's running requests come first, so that their indexes are the pool's own.
std::vector<Contender> Loop::awaited_events() const {
  std::vector<Contender> events;
  if (requests_ > 0) pool_.list_running(events);
  if (!finished_requests_.empty()) events.push_back(finished_requests_.front().contender());
  for (const std::shared_ptr<Handle>& handle : handles_) {
    if (handle->has_events()) events.push_back(handle->next());
  }
  return events;
}

std::vector<Contender> Loop::wakes() const {
  std::vector<Contender> events = awaited_events();
  if (!timers_.empty()) events.push_back(*timers_.front()->due);
  const auto usual = std::ranges::min_element(events, {}, [](const Contender& event) { return event.at.usual(); });
  if (usual != events.end()) std::swap(events.front(), *usual);
  return events;
}

std::optional<Instant> Loop::next_activity() {
  if (!is_waiting_) return time_.instant();
  const std::vector<Contender> events = wakes();
  return events.empty() ? std::nullopt : std::optional(clock_.later(time_.instant(), events.front().at));
}

std::vector<Instant> Loop::later_activities() {
  std::vector<Instant> moments;
  const std::vector<Contender> events = is_waiting_ ? wakes() : std::vector<Contender>();
  for (std::size_t index = 1; index < events.size(); ++index)
    moments.push_back(clock_.later(time_.instant(), events[index].at));
  return moments;
}

void Loop::give_way() {
  if (!is_waiting_ || is_asleep_) return;
  const std::vector<Contender> events = wakes();
  is_asleep_ = events.empty() || events.front().at.usual() > time_.now();
  if (is_asleep_) recorder_.note({trace::Message::PollSleeps});
}

// Returns false if the wait goes on, because nothing is on its way or what came was another loop's.
bool Loop::wait() {
  std::vector<Contender> events = awaited_events();
  const std::size_t running = requests_ > 0 ? pool_.running_count() : 0;
  const std::size_t timeout = events.size();
  if (!timers_.empty()) {
    const Contender& timer = *timers_.front()->due;
    Cost wake = costs::timer_wake;
    if (timer.at.usual() <= time_.now()) wake.usual = 0;
    events.push_back({clock_.after(clock_.later(time_.instant(), timer.at), wake), timer.subject});
  }
  if (events.empty()) return false;

  const std::size_t first = clock_.earliest(DecisionKind::Wake, events);
  const Duration waited = std::max<Duration>(0, events[first].at.usual() - time_.now());
  idle_time_ += waited;
  if (waited > 0) {
    reported_.clear();
    activated_.clear();
    const auto message = first == timeout ? trace::Message::PollWaitsForTimer : trace::Message::PollWaitsForIo;
    if (!is_asleep_) recorder_.note({message, in_milliseconds(waited)});
  }
  time_.wait_until(events[first].at);
  if (std::exchange(is_asleep_, false) && first == timeout)
    recorder_.note({trace::Message::PollWakes, in_milliseconds(waited)});
  if (first == timeout) return true;

  time_.spend(costs::io_wake);
  if (first >= running) return true;
  pool_.finish(first);
  return !finished_requests_.empty();
}

bool Loop::is_ready(const Handle& handle, const Instant& time) {
  return handle.has_events() && clock_.has_happened(DecisionKind::Arrival, handle.next(), time);
}

std::vector<std::shared_ptr<Handle>> Loop::handles_of(HandleKind kind) const {
  std::vector<std::shared_ptr<Handle>> found;
  for (const std::shared_ptr<Handle>& handle : handles_) {
    if (handle->kind == kind) found.push_back(handle);
  }
  return found;
}

// epoll keeps what it last reported at the front of its list. Next come the descriptors that became ready while it
// watched them, and last those that it is only now told to watch.
// The wake-up that the pool and the ports share is one descriptor, and is listed as null.
std::vector<std::shared_ptr<Handle>> Loop::ready_descriptors(const Instant& polled) {
  const auto is_in = [](const auto& list, const auto& handle) { return std::ranges::find(list, handle) != list.end(); };
  std::vector<std::shared_ptr<Handle>> ordered;
  for (const std::shared_ptr<Handle>& handle : reported_) {
    if (handle && is_ready(*handle, polled)) ordered.push_back(handle);
  }

  std::vector<std::shared_ptr<Handle>> ready;
  std::vector<Contender> ready_since;
  bool is_woken = !finished_requests_.empty();
  if (is_woken) {
    ready.emplace_back();
    ready_since.push_back(finished_requests_.front().contender());
  }
  for (const std::shared_ptr<Handle>& handle : handles_) {
    if (is_in(reported_, handle) || is_in(activated_, handle)) continue;
    const bool is_port = handle->kind == HandleKind::Wakeup;
    if (handle->kind == HandleKind::Signal || (is_port && is_woken) || !is_ready(*handle, polled)) continue;
    is_woken = is_woken || is_port;
    ready.push_back(is_port ? nullptr : handle);
    ready_since.push_back(handle->next());
  }

  while (!ready.empty()) {
    const auto first = static_cast<std::ptrdiff_t>(clock_.earliest(DecisionKind::DescriptorOrder, ready_since));
    ordered.push_back(std::move(ready[first]));
    ready.erase(ready.begin() + first);
    ready_since.erase(ready_since.begin() + first);
  }
  for (const std::shared_ptr<Handle>& handle : std::exchange(activated_, {})) {
    if (!is_in(reported_, handle) && is_ready(*handle, polled)) ordered.push_back(handle);
  }
  reported_ = ordered;
  return ordered;
}

Routine Loop::serve(std::shared_ptr<Handle> handle, Instant polled) {
  std::size_t limit = handle->kind == HandleKind::Acceptor ? 1 : reads_per_wakeup;
  if (handle->kind == HandleKind::Wakeup) limit = std::max(messages_per_wakeup, handle->events.size());

  // A port reads its queue as it goes, so it also finds what its own callbacks post.
  while (limit-- > 0 && is_ready(*handle, handle->kind == HandleKind::Wakeup ? time_.instant() : polled)) {
    CallbackPtr callback = std::move(handle->events.front().callback);
    handle->events.pop_front();
    co_yield std::move(callback);
  }
  --unserved_;
}

Routine Loop::serve_wakeup() {
  // The list is taken whole, so a request made by one of these callbacks cannot complete in this poll.
  const std::deque<Event> batch = std::exchange(finished_requests_, {});
  for (const Event& event : batch) {
    time_.wait_until(event.at);
    end_request();
    co_yield event.callback;
  }
  const std::vector<std::shared_ptr<Handle>> ports = handles_of(HandleKind::Wakeup);
  unserved_ += ports.size();
  for (const std::shared_ptr<Handle>& port : ports)
    co_await serve(port, time_.instant());
  --unserved_;
}

} // namespace loopline::sim
