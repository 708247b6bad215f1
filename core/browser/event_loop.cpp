#include "browser/event_loop.hpp"

#include "browser/costs.hpp"
#include "browser/window.hpp"
#include "sim/time_bounds.hpp"

#include <algorithm>
#include <utility>

namespace loopline::browser {
namespace {

trace::Phase phase_of(Source source) {
  if (source == Source::Rendering) return trace::Phase::Render;
  return source == Source::Idle ? trace::Phase::IdlePeriod : trace::Phase::Task;
}

} // namespace

// https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model
js::Task<void> EventLoop::run() {
  while (true) {
    admit_due_tasks();
    std::vector<Ticket> candidates = oldest_of_each_source();
    co_await window_.rendering.paint_if_due(candidates.empty() ? next_due() : window_.time().now());
    if (candidates.empty()) {
      if (!admit_earliest(true)) co_return;
      continue;
    }

    const PageTask task = std::move(entries_.extract(choose(std::move(candidates))).mapped().task);
    // A frame belongs to the turn of the task before it.
    const bool is_frame = task.source == Source::Rendering;
    if (!std::exchange(may_end_in_frame_, !is_frame) || !is_frame) ++turn_;
    window_.recorder.enter(phase_of(task.source), turn_);
    window_.time().spend(costs::task);
    co_await task.steps();
    co_await window_.perform_microtask_checkpoint();
  }
}

Ticket EventLoop::hold(PageTask task) {
  entries_[++last_ticket_].task = std::move(task);
  return last_ticket_;
}

Ticket EventLoop::queue(PageTask task) {
  const Ticket ticket = hold(std::move(task));
  make_ready(ticket, window_.time().now());
  return ticket;
}

Ticket EventLoop::queue_at(const sim::Instant& due, PageTask task) {
  const Ticket ticket = hold(std::move(task));
  entries_[ticket].due = due;
  waiting_.emplace(due.usual(), ticket);
  return ticket;
}

void EventLoop::release(Ticket ticket) {
  const auto found = entries_.find(ticket);
  if (found == entries_.end() || found->second.position.second != 0) return;
  Entry& entry = found->second;

  // Chromium queues a timer only when it next looks for a task. A frame is queued on time, by another thread.
  const bool is_punctual = entry.task.source == Source::Rendering && entry.due;
  make_ready(ticket, is_punctual ? entry.due->usual() : window_.time().now());
  entry.due.reset();
  if (entry.task.on_ready) {
    entry.task.on_ready(entry.task);
  } else {
    window_.recorder.move(entry.task.id, {trace::Place::Tasks});
  }
}

// The ticket stays where it is listed, and is passed over there.
trace::CallbackId EventLoop::cancel(Ticket ticket) {
  const auto entry = entries_.extract(ticket);
  return entry ? entry.mapped().task.id : 0;
}

std::optional<sim::Duration> EventLoop::next_due() const {
  for (const auto& [due, ticket] : waiting_)
    if (const auto entry = entries_.find(ticket); entry != entries_.end() && entry->second.due) return due;
  return std::nullopt;
}

void EventLoop::make_ready(Ticket ticket, sim::Duration since) {
  Entry& entry = entries_[ticket];
  entry.position = {since, ++queued_};
  ready_[entry.task.source].push_back(ticket);
}

void EventLoop::admit_due_tasks() {
  while (admit_earliest(false)) {
  }
}

// Without `sleeps`, only a task whose time has come is admitted.
bool EventLoop::admit_earliest(bool sleeps) {
  std::vector<sim::Contender> contenders;
  std::vector<Ticket> tickets;
  // The clock can follow no more than this many, and says so to the search.
  for (auto next = waiting_.begin(); next != waiting_.end() && tickets.size() < sim::TimeBounds::capacity;) {
    const auto entry = entries_.find(next->second);
    if (entry == entries_.end() || !entry->second.due) {
      next = waiting_.erase(next);
      continue;
    }
    contenders.push_back({*entry->second.due, entry->second.task.id});
    tickets.push_back((next++)->second);
  }
  if (tickets.empty()) return false;

  sim::ThreadClock& time = window_.time();
  if (!sleeps) contenders.push_back({time.instant()});
  const std::size_t first =
      time.clock().earliest(sleeps ? sim::DecisionKind::Wake : sim::DecisionKind::TimerDue, contenders);
  if (first == tickets.size()) return false;
  if (sleeps) {
    time.wait_until(contenders[first].at);
    time.spend(costs::wake);
  }
  release(tickets[first]);
  return true;
}

std::vector<Ticket> EventLoop::oldest_of_each_source() {
  std::vector<Ticket> oldest;
  Ticket idle = 0;
  for (auto next = ready_.begin(); next != ready_.end();) {
    auto& [source, queue] = *next;
    while (!queue.empty() && !entries_.contains(queue.front()))
      queue.pop_front();
    if (queue.empty()) {
      next = ready_.erase(next);
      continue;
    }
    (source == Source::Idle ? idle : oldest.emplace_back()) = queue.front();
    ++next;
  }
  if (oldest.empty() && idle != 0) oldest.push_back(idle);
  return oldest;
}

// Chromium takes input first, then an urgent frame, then the end of loading, and otherwise the oldest.
// That is the usual answer. Any other is allowed, so each candidate contends at a time that could be any.
Ticket EventLoop::choose(std::vector<Ticket> candidates) {
  if (candidates.size() == 1) return candidates.front();
  std::ranges::sort(candidates, {}, [this](Ticket ticket) {
    const Entry& entry = entries_[ticket];
    const Source source = entry.task.source;
    const bool is_urgent_frame = source == Source::Rendering && window_.rendering.is_urgent();
    return std::tuple(source != Source::Input, !is_urgent_frame, source != Source::Loading, entry.position);
  });

  sim::ThreadClock& time = window_.time();
  std::vector<sim::Contender> contenders;
  for (const Ticket ticket : candidates)
    contenders.push_back({time.clock().after(time.instant(), {.most = sim::millisecond}), entries_[ticket].task.id});
  return candidates[time.clock().earliest(sim::DecisionKind::DescriptorOrder, contenders)];
}

} // namespace loopline::browser
