#pragma once

#include "sim/chooser.hpp"
#include "sim/costs.hpp"
#include "trace/recorder.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace loopline::sim {

class TimeBounds;

/// A moment of the run. Its exact time is open: only `Clock::earliest` says how it lies to another.
class Instant {
public:
  /// When it usually is, which is the time that the program and the viewer see.
  [[nodiscard]] Duration usual() const { return (point_ ? point_->usual : 0) + offset_; }

  /// The moment exactly `time` later.
  Instant operator+(Duration time) const {
    Instant later = *this;
    later.offset_ += time;
    return later;
  }

private:
  friend class Clock;

  /// A moment whose distances to the others are followed.
  struct Point {
    Point(Duration time, std::shared_ptr<TimeBounds> kept_in) : usual(time), bounds(std::move(kept_in)) {}
    Point(const Point&) = delete;
    Point& operator=(const Point&) = delete;
    ~Point();

    Duration usual;
    std::shared_ptr<TimeBounds> bounds;
    std::size_t slot = 0;
  };

  Instant(Duration usual, bool is_whole) : offset_(usual), is_whole_(is_whole) {}

  /// What `offset_` counts from. Without one, only the usual time is known.
  std::shared_ptr<Point> point_;
  Duration offset_;
  /// Whether it is a reading in whole milliseconds.
  bool is_whole_;
};

/// Something that may happen first.
struct Contender {
  Instant at;
  Subject subject = nobody;
};

/// The one monotonic clock of a run, and the only place where the chooser is asked.
///
/// It asks only when more than one answer agrees with the costs and with the earlier answers. With no chooser it
/// keeps no bounds and compares usual times.
class Clock {
public:
  explicit Clock(Chooser* chooser = nullptr);

  /// When the run began.
  [[nodiscard]] const Instant& origin() const { return origin_; }

  [[nodiscard]] bool has_chooser() const { return chooser_ != nullptr; }

  /// The end of something that begins at `start`. It is a moment of the same thread, unless `thread` names another.
  Instant after(const Instant& start, const Cost& cost, std::optional<trace::ThreadId> thread = {});
  /// Whichever of the two comes last, without deciding which that is.
  Instant later(const Instant& first, const Instant& second);
  /// `time` cut to whole milliseconds, shown as `usual`.
  Instant whole_millisecond(const Instant& time, Duration usual);

  /// Decides which contender happens first, and returns its index. A tie goes to the one listed first.
  std::size_t earliest(DecisionKind kind, std::span<const Contender> contenders);
  /// Decides whether `event` has happened by `now`.
  bool has_happened(DecisionKind kind, const Contender& event, const Instant& now);
  /// The usual answer of `has_happened`, for a caller to whom it makes no difference. It settles nothing.
  static bool usually_has_happened(const Instant& event, const Instant& now);

  /// What `distances` covers.
  struct Extent {
    bool has_origin = true;
    bool has_costs = true; ///< Also the narrower bounds that hold if the costs do.
  };
  /// All that is known of the moments that the run still refers to: how far each can follow each other.
  [[nodiscard]] std::vector<Duration> distances(Extent extent) const;

private:
  /// Whether a new point can be bounded in terms of this one.
  [[nodiscard]] bool can_follow(const Instant& known) const;
  /// Gives a moment a point of its own, which the caller adds to the bounds.
  Instant::Point& follow(Instant& moment) const;
  std::size_t ask(DecisionKind kind, std::span<const Contender> contenders, std::size_t usual);

  Chooser* chooser_;
  std::shared_ptr<TimeBounds> bounds_;
  Instant origin_;
};

/// Where one thread is on the clock.
class ThreadClock {
public:
  /// Keeps the time of `recorder` up to date.
  ThreadClock(Clock& clock, Instant start, trace::Recorder& recorder, trace::ThreadId thread = 0);

  [[nodiscard]] Clock& clock() const { return clock_; }
  [[nodiscard]] trace::Recorder& recorder() const { return recorder_; }

  /// The visible time.
  [[nodiscard]] Duration now() const { return base_.usual() + spent_.usual; }
  /// This moment, to compare with others.
  const Instant& instant();
  /// This moment in whole milliseconds, as libuv keeps it.
  Instant loop_time();

  /// Accounts for an operation.
  void spend(const Cost& cost);
  /// Accounts for executed bytecode.
  void run_code(std::uint64_t instructions);
  /// Waits for `event`, unless it is past.
  void wait_until(const Instant& event);

  /// The time for the program, which sees it in units of `resolution`.
  /// A program that does nothing but read it is waiting, so the clock then moves on in strides.
  Duration read(Duration resolution);
  /// Whether the latest reads were such a wait.
  [[nodiscard]] bool spinning() const { return reads_in_a_row_ > reads_before_spin; }

private:
  static constexpr std::uint32_t reads_before_spin = 24;

  void show() { recorder_.set_time(in_milliseconds(now())); }

  Clock& clock_;
  trace::Recorder& recorder_;
  trace::ThreadId thread_;
  Instant base_;
  /// What has been spent since `base_`.
  Cost spent_;
  std::uint64_t unbilled_instructions_ = 0;
  Duration last_loop_time_;
  std::uint32_t reads_in_a_row_ = 0;
  Duration first_read_ = 0;
};

} // namespace loopline::sim
