#pragma once

#include "sim/clock.hpp"
#include "sim/handle.hpp"
#include "sim/pool.hpp"
#include "sim/routine.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

namespace loopline::sim {

/// What differs between releases of libuv.
struct LoopRules {
  /// Since 1.45 a turn ends with the timers instead of beginning with them, and one pass precedes the first turn.
  bool timers_end_the_turn;
  /// Before 1.45, a timer started during the timers phase fires in that phase if it is due.
  bool restarted_timer_fires_at_once;
  /// How often the pending callbacks are drained again after poll.
  int pending_drains_after_poll;
};

constexpr LoopRules libuv_1_39 = {false, true, 0};
constexpr LoopRules libuv_1_44 = {false, true, 8};
constexpr LoopRules libuv_1_45 = {true, false, 8};

/// libuv's event loop. https://docs.libuv.org/en/v1.x/design.html#the-i-o-loop
class Loop {
public:
  Loop(const LoopRules& rules, ThreadClock& time, Pool& pool);
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;
  ~Loop();

  /// `uv_run`: yields each callback in turn until nothing keeps the loop alive.
  Routine run();
  /// Whether anything keeps the loop running.
  [[nodiscard]] bool is_alive() const;
  /// Whether the one thing that can happen next is a timer. Then it cannot matter in which turn that fires.
  [[nodiscard]] bool awaits_only_a_timer() const;
  /// When the loop next does something, or nothing if it waits for what nobody has sent yet.
  std::optional<Instant> next_activity();
  /// When it does if something else ends its wait first.
  std::vector<Instant> later_activities();
  /// Says that other threads run now. If poll has nothing to do meanwhile, the trace tells so before their steps.
  void give_way();
  /// Numbers that say how far poll has come.
  [[nodiscard]] std::array<std::size_t, 3> progress() const {
    return {is_waiting_ ? 1U : 0U, unserved_, finished_requests_.size()};
  }

  /// Reads the clock in whole milliseconds, and caches the reading.
  const Instant& update_time();
  /// The latest reading.
  [[nodiscard]] const Instant& cached_time() const { return cached_time_; }
  /// Waits for `event`, which has usually happened by `reading`, and gives a fresh reading that is shown as that one.
  Instant reread_time(const Instant& event, const Instant& reading);
  /// How long the poll phase has waited in all.
  [[nodiscard]] Duration idle_time() const { return idle_time_; }

  /// Starts or restarts a timer, which fires once.
  void start(const std::shared_ptr<Timer>& timer, Contender due);
  void stop(const std::shared_ptr<Timer>& timer);

  /// Sets what the check phase runs in every turn. It does not keep the loop alive.
  void set_check(CallbackPtr callback) { check_ = std::move(callback); }
  /// Says whether the check phase has work, and whether that work keeps the loop alive and poll from waiting.
  void set_check_work(bool has_work, bool is_referenced);

  /// Hands work to the pool. It keeps the loop alive until its callback has run.
  void submit(Request request);
  /// Counts a request that is not the pool's, such as a connect or a write, which keeps the loop alive.
  void begin_request() { ++requests_; }
  void end_request() { --requests_; }
  [[nodiscard]] std::size_t request_count() const { return requests_; }

  /// Adds a handle, which is not yet active.
  std::shared_ptr<Handle> open(HandleKind kind);
  /// Says that a descriptor has begun to read or write. The kernel hears of that only when the loop next polls.
  void activate(const std::shared_ptr<Handle>& handle);
  /// Drops a handle with its events. `closed` runs in the close phase.
  void close(const std::shared_ptr<Handle>& handle, CallbackPtr closed);
  /// Has the pending phase run `callback`.
  void defer(CallbackPtr callback);

private:
  // loop.cpp
  Routine run_timers();
  Routine run_pending();
  Routine run_check();
  Routine run_closing();
  bool is_due(const Timer& timer);
  void enter(trace::Phase phase);

  // poll.cpp
  Routine poll();
  Routine serve(std::shared_ptr<Handle> handle, Instant polled);
  Routine serve_wakeup();
  [[nodiscard]] bool may_wait() const;
  [[nodiscard]] std::vector<Contender> awaited_events() const;
  /// The events and the timer that can end the wait, beginning with the one that usually does.
  [[nodiscard]] std::vector<Contender> wakes() const;
  bool wait();
  bool is_ready(const Handle& handle, const Instant& time);
  std::vector<std::shared_ptr<Handle>> ready_descriptors(const Instant& polled);
  [[nodiscard]] std::vector<std::shared_ptr<Handle>> handles_of(HandleKind kind) const;

  LoopRules rules_;
  ThreadClock& time_;
  Clock& clock_;
  trace::Recorder& recorder_;
  Pool& pool_;

  Instant cached_time_;
  std::uint32_t turn_ = 0;
  Duration idle_time_ = 0;
  bool is_waiting_ = false;
  bool is_asleep_ = false;
  /// How many handles this poll has yet to finish with.
  std::size_t unserved_ = 0;

  /// The started timers, the earliest first.
  std::vector<std::shared_ptr<Timer>> timers_;
  std::vector<std::shared_ptr<Handle>> handles_;
  /// The descriptors that the last poll reported, and those that have been activated since.
  std::vector<std::shared_ptr<Handle>> reported_;
  std::vector<std::shared_ptr<Handle>> activated_;
  std::size_t requests_ = 0;
  std::deque<Event> finished_requests_;
  std::vector<CallbackPtr> pending_;
  std::vector<CallbackPtr> closing_;
  CallbackPtr check_;
  bool check_has_work_ = false;
  bool check_is_referenced_ = false;
};

} // namespace loopline::sim
