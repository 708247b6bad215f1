#include "sim/pool.hpp"

#include <algorithm>
#include <utility>

namespace loopline::sim {

namespace {

/// Equal computations never end together, so a quick request that waits behind them is served after the first.
Cost cost_on(std::size_t thread, Cost cost) {
  constexpr Duration parts = 200;
  if (cost.usual >= millisecond)
    cost.usual = std::min(cost.most, cost.usual + (cost.usual / parts * static_cast<Duration>(thread)));
  return cost;
}

} // namespace

void Pool::start(std::size_t size) {
  threads_.assign(std::clamp<std::size_t>(size, 1, largest_size), false);
}

std::optional<std::size_t> Pool::thread_for(const Request& request) const {
  const auto slow = std::ranges::count_if(running_, [](const Job& job) { return job.request.is_slow; });
  if (request.is_slow && std::cmp_greater_equal(slow, (threads_.size() + 1) / 2)) return std::nullopt;
  for (std::size_t thread = 0; thread < threads_.size(); ++thread) {
    if (!threads_[thread]) return thread;
  }
  return std::nullopt;
}

trace::Destination Pool::destination_of(const Request& request, Duration now) const {
  const std::optional<std::size_t> thread = thread_for(request);
  if (!thread) return {.place = trace::Place::PoolQueue, .awaited = request.label};
  return {trace::Place::Pool, in_milliseconds(now + cost_on(*thread, request.cost).usual), request.label,
          static_cast<double>(*thread)};
}

void Pool::submit(Request request, const Instant& now, std::deque<Event>& finished) {
  const std::optional<std::size_t> thread = thread_for(request);
  Job job{std::move(request), now, &finished};
  if (thread) {
    run(std::move(job), *thread);
  } else {
    waiting_.push_back(std::move(job));
  }
}

void Pool::run(Job job, std::size_t thread) {
  threads_[thread] = true;
  job.thread = thread;
  job.time = clock_.after(job.time, cost_on(thread, job.request.cost));
  running_.push_back(std::move(job));
}

void Pool::abandon(const std::deque<Event>& finished) {
  std::erase_if(waiting_, [&](const Job& job) { return job.finished == &finished; });
  for (Job& job : running_) {
    if (job.finished != &finished) continue;
    job.finished = nullptr;
    job.request = {.is_slow = job.request.is_slow, .done = std::make_shared<Callback>()};
  }
}

void Pool::list_running(std::vector<Contender>& contenders) const {
  for (const Job& job : running_)
    contenders.push_back({job.time, job.request.done->id});
}

void Pool::finish(std::size_t index) {
  Job job = std::move(running_[index]);
  running_.erase(running_.begin() + static_cast<std::ptrdiff_t>(index));
  threads_[job.thread] = false;
  if (job.finished != nullptr) {
    if (job.request.work) job.request.work();
    recorder_.move(job.request.done->id, {.place = trace::Place::Poll, .awaited = job.request.label});
    job.finished->push_back({job.time, std::move(job.request.done)});
  }
  start_waiting(job.time);
}

void Pool::start_waiting(const Instant& now) {
  for (auto next = waiting_.begin(); next != waiting_.end() && running_.size() < threads_.size();) {
    const std::optional<std::size_t> thread = thread_for(next->request);
    if (!thread) {
      ++next;
      continue;
    }
    next->time = clock_.later(next->time, now);
    recorder_.move(next->request.done->id, destination_of(next->request, next->time.usual()));
    run(std::move(*next), *thread);
    next = waiting_.erase(next);
  }
}

void Pool::catch_up(const Instant& now) {
  while (!running_.empty()) {
    std::vector<Contender> contenders;
    list_running(contenders);
    contenders.push_back({now});
    const std::size_t first = clock_.earliest(DecisionKind::PoolFinish, contenders);
    if (first == running_.size()) return;
    finish(first);
  }
}

} // namespace loopline::sim
