#pragma once

#include "host/session.hpp"
#include "node/threads/agent.hpp"
#include "node/threads/ports.hpp"
#include "sim/network.hpp"
#include "sim/scheduler.hpp"

#include <memory>
#include <vector>

namespace loopline::node {

class Environment;
class Visitor;
struct RuntimeProfile;

/// Every thread and process of one run, under one scheduler.
class NodeRuntime final : public host::Runtime {
public:
  /// How many workers and children a run may have at once, and in all.
  static constexpr std::size_t most_at_once = 64;
  static constexpr std::size_t most_in_all = 255;
  /// How long a thread runs before one that is behind gets its turn.
  static constexpr sim::Duration quantum = sim::millisecond;

  /// Starts the main thread on the input's entry.
  NodeRuntime(host::Session& session, const RuntimeProfile& profile);
  ~NodeRuntime() override;

  /// Adds a worker or a child process. It is dropped once it has ended.
  Environment& add(std::unique_ptr<Environment> environment);

  /// Whether the limits allow one more.
  [[nodiscard]] bool has_room() const { return environments_.size() <= most_at_once && added_ <= most_in_all; }
  /// How many threads have yet to end, the main one included.
  [[nodiscard]] std::size_t thread_count() const { return environments_.size() - (has_main_ended_ ? 1 : 0); }
  /// Leaves `thread` the part of the run's memory that nothing else has taken.
  void limit_memory(Environment& thread) const;

  /// The main thread of the process `pid`, or null.
  [[nodiscard]] Environment* find_process(int pid) const;
  /// Whether the run is being taken apart, so that a thread's end is no news to the others.
  [[nodiscard]] bool is_over() const { return is_over_; }

  void advance(std::int64_t slice) override;

  sim::Network network;
  Ports ports;
  Waiters waiters;
  int processes_started = 0;

private:
  Environment* pick();
  void run(Environment& thread, std::int64_t slice);
  void wind_down(Environment& thread);
  void retire(Environment& thread);
  void conclude();

  host::Session& session_;
  sim::Scheduler scheduler_;
  bool is_over_ = false;
  std::unique_ptr<Visitor> visitor_;
  std::vector<std::unique_ptr<Environment>> environments_;
  /// The thread whose slice ran out. It goes on, so that the size of a slice changes nothing.
  Environment* paused_ = nullptr;
  /// When its quantum is over.
  sim::Duration preempt_at_ = 0;
  std::size_t added_ = 0;
  bool has_main_ended_ = false;
};

/// The runtime that the session's input names, or null if that is no release of Node.
std::unique_ptr<host::Runtime> make_runtime(host::Session& session);

} // namespace loopline::node
