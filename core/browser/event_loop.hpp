// The tasks of a page, and which of them runs next. https://html.spec.whatwg.org/multipage/webappapis.html#event-loops
#pragma once

#include "js/vm/task.hpp"
#include "sim/clock.hpp"

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <set>

namespace loopline::browser {

class Window;

/// Tasks of one source run in order. Between sources, the standard lets the browser choose.
enum class Source : std::uint32_t {
  Input,
  Loading, ///< The steps that follow parsing, which Chromium takes at once.
  Parser,
  Timer,
  Dom,
  PostedMessage,
  Network,
  Rendering,
  Idle,      ///< Runs only while no other task is ready.
  FirstPort, ///< Each message port is a source of its own, numbered from here.
};

/// https://html.spec.whatwg.org/multipage/webappapis.html#concept-task
struct PageTask {
  Source source = Source::Dom;
  /// Its callback in the trace, if it has one yet.
  trace::CallbackId id = 0;
  std::function<js::Task<void>()> steps;
  /// Called when what it waited for has happened, in place of moving `id` to the queue of tasks.
  std::function<void(PageTask&)> on_ready;
};

/// Names a task until it runs. No task has ticket 0.
using Ticket = std::uint32_t;

class EventLoop {
public:
  explicit EventLoop(Window& window) : window_(window) {}

  /// Adds a task that is ready now.
  Ticket queue(PageTask task);
  /// Adds a task that is ready from `due` on.
  Ticket queue_at(const sim::Instant& due, PageTask task);
  /// Adds a task that waits for `release`.
  Ticket hold(PageTask task);
  /// Makes a task that waits ready now.
  void release(Ticket ticket);
  /// Drops a task, unless it has run. Returns its callback in the trace.
  trace::CallbackId cancel(Ticket ticket);

  /// Runs tasks until none is ready and none will be.
  js::Task<void> run();
  /// How many turns have begun.
  [[nodiscard]] std::uint32_t turn() const { return turn_; }
  /// When the first task that waits for a time is usually due.
  [[nodiscard]] std::optional<sim::Duration> next_due() const;

private:
  struct Entry {
    PageTask task;
    std::optional<sim::Instant> due;
    /// Where it stands among the ready tasks: the time at which it was queued, and then a count.
    std::pair<sim::Duration, std::uint32_t> position;
  };

  void make_ready(Ticket ticket, sim::Duration since);
  void admit_due_tasks();
  bool admit_earliest(bool sleeps);
  std::vector<Ticket> oldest_of_each_source();
  Ticket choose(std::vector<Ticket> candidates);

  Window& window_;
  std::map<Ticket, Entry> entries_;
  std::set<std::pair<sim::Duration, Ticket>> waiting_;
  std::map<Source, std::deque<Ticket>> ready_;
  Ticket last_ticket_ = 0;
  std::uint32_t queued_ = 0;
  std::uint32_t turn_ = 0;
  bool may_end_in_frame_ = false;
};

} // namespace loopline::browser
