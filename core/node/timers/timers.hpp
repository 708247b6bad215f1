#pragma once

#include "node/callback.hpp"
#include "sim/clock.hpp"
#include "sim/handle.hpp"

#include <cstdint>
#include <map>
#include <memory>
#include <optional>

namespace loopline::node {

struct TimerList;

/// What `setTimeout` and `setInterval` return.
class Timeout final : public js::TaggedObject<Timeout> {
public:
  using TaggedObject::TaggedObject;

  /// When it is due, while it is in a list.
  [[nodiscard]] sim::Contender due() const { return {*start + duration() * sim::millisecond, call.id}; }
  /// The delay in whole milliseconds, which names its list.
  [[nodiscard]] std::int64_t duration() const { return static_cast<std::int64_t>(delay); }
  void scan(js::Marker& marker) override;

  DeferredCall call;
  double delay = 1;
  bool repeats = false;
  bool is_referenced = true;
  /// Whether it has been cleared, which nothing undoes.
  bool is_cleared = false;
  /// Whether it has been cleared or has fired for the last time.
  bool is_destroyed = false;
  /// What it converts to, once it has been converted.
  std::int32_t number = 0;

  std::optional<sim::Instant> start;
  TimerList* list = nullptr;
  Timeout* previous = nullptr;
  Timeout* next = nullptr;
};

/// The timers of one duration, in the order in which they were started. Each links to its neighbours.
struct TimerList {
  [[nodiscard]] bool is_empty() const { return first == nullptr; }

  std::int64_t duration = 0;
  Timeout* first = nullptr;
  Timeout* last = nullptr;
};

/// Node's timers. It keeps them in lists by duration, and the releases differ in how libuv wakes those lists.
class Timers : public js::RootSource {
public:
  static std::unique_ptr<Timers> create(Environment& environment);

  /// Starts a new timer. `note` is what the trace says of it.
  void start(Timeout& timer, std::string_view api, const trace::Note& note);
  /// `timer.refresh()`
  void refresh(Timeout& timer);
  /// `clearTimeout(timer)`
  void clear(Timeout& timer);
  /// `timer.ref()` and `timer.unref()`
  void set_referenced(Timeout& timer, bool is_referenced);

  /// The number that stands for `timer`, by which it can be cleared from now on.
  std::int32_t number_of(Timeout& timer);
  /// The timer that has been converted to `number`, or null.
  [[nodiscard]] Timeout* find(std::int32_t number) const;
  /// How many timers keep the loop alive.
  [[nodiscard]] std::size_t referenced_count() const { return referenced_; }

  void scan(js::Marker& marker) override;

protected:
  explicit Timers(Environment& environment);

  /// Puts a timer whose `start` is set at the end of its list.
  virtual void insert(Timeout& timer) = 0;
  /// `timer` has been cleared, and taken out of `list` if it was in one.
  virtual void on_cleared(const Timeout& timer, TimerList* list) = 0;
  /// Whether `timer` keeps the loop alive may have changed.
  virtual void on_reference_changed(Timeout& timer) = 0;
  /// From when an interval counts, now that its callback has ended.
  virtual sim::Instant interval_start(const Timeout& /*timer*/, sim::Instant before_callback) {
    return before_callback;
  }
  /// Marks the first timer of every list, which leads to the others.
  virtual void scan_lists(js::Marker& marker) = 0;

  static void append(TimerList& list, Timeout& timer);
  /// Takes `timer` out of its list, and returns that, if it is in one.
  static TimerList* unlink(Timeout& timer);
  /// Runs a due timer, and restarts it if it is an interval.
  Task<void> fire(Timeout& timer, trace::Rule rule);
  /// Shows the timers of `list` that are due at `now` as ready.
  void show_ready(const TimerList& list, const sim::Instant& now);
  /// Shows `timer` as waiting.
  void show_waiting(const Timeout& timer, const trace::Note& note);

  Environment& environment_;
  /// How many timers have neither fired for the last time nor been cleared.
  std::size_t live_ = 0;
  std::size_t referenced_ = 0;

private:
  void restart(Timeout& timer, sim::Instant start, trace::Message why);
  void set_destroyed(Timeout& timer, bool is_destroyed);

  std::map<std::int32_t, Timeout*> numbered_;
  std::int32_t last_number_ = 1;
};

/// Since Node 11: the lists are ordered by expiry, and one libuv timer serves them all.
std::unique_ptr<Timers> make_queued_timers(Environment& environment);
/// Node 10: each list has a libuv timer of its own.
std::unique_ptr<Timers> make_separate_timers(Environment& environment);

} // namespace loopline::node
