#pragma once

#include "sim/clock.hpp"
#include "sim/handle.hpp"

#include <cstddef>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace loopline::sim {

/// Work for the thread pool.
struct Request {
  /// What the viewer calls it: "open", "pbkdf2".
  std::string label;
  Cost cost;
  /// Slow I/O, which is name lookup, may fill only half of the threads.
  bool is_slow = false;
  /// Its effect, which takes place when it finishes.
  std::function<void()> work;
  /// Runs in the poll phase afterwards.
  CallbackPtr done;
};

/// libuv's thread pool, which the loops of one process share. Requests start in order and finish in any order.
///
/// It moves only when someone looks, so that no decision is taken before it matters.
class Pool {
public:
  static constexpr std::size_t default_size = 4;
  static constexpr std::size_t largest_size = 1024;

  Pool(Clock& clock, trace::Recorder& recorder) : clock_(clock), recorder_(recorder) {}

  /// Whether a request has started the threads, after which their number is fixed.
  [[nodiscard]] bool has_started() const { return !threads_.empty(); }
  [[nodiscard]] std::size_t size() const { return threads_.size(); }
  /// Starts the threads.
  void start(std::size_t size);

  /// Where the trace is to show a request that is about to be submitted.
  [[nodiscard]] trace::Destination destination_of(const Request& request, Duration now) const;
  /// Queues `request` at `now`. When it has finished, its callback joins `finished`.
  void submit(Request request, const Instant& now, std::deque<Event>& finished);
  /// Drops the requests that report to `finished`, whose loop has ended.
  void abandon(const std::deque<Event>& finished);

  [[nodiscard]] std::size_t running_count() const { return running_.size(); }
  /// Appends the ends of the running requests.
  void list_running(std::vector<Contender>& contenders) const;
  /// Finishes the request that `list_running` gave at `index`.
  void finish(std::size_t index);
  /// Finishes every request that is done by `now`.
  void catch_up(const Instant& now);

private:
  struct Job {
    Request request;
    /// When it was submitted, and once it is running, when it ends.
    Instant time;
    std::deque<Event>* finished;
    std::size_t thread = 0;
  };

  [[nodiscard]] std::optional<std::size_t> thread_for(const Request& request) const;
  void run(Job job, std::size_t thread);
  void start_waiting(const Instant& now);

  Clock& clock_;
  trace::Recorder& recorder_;
  /// Whether each thread is busy.
  std::vector<bool> threads_;
  std::deque<Job> waiting_;
  std::vector<Job> running_;
};

} // namespace loopline::sim
