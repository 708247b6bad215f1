#pragma once

#include "host/session.hpp"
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
  /// Starts the main thread on the input's entry.
  NodeRuntime(host::Session& session, const RuntimeProfile& profile);
  ~NodeRuntime() override;

  /// Adds a worker or a child process. It is dropped once it has ended.
  Environment& add(std::unique_ptr<Environment> environment);

  /// The main thread of the process `pid`, or null.
  [[nodiscard]] Environment* find_process(int pid) const;
  /// Whether the run is being taken apart, so that a thread's end is no news to the others.
  [[nodiscard]] bool is_over() const { return is_over_; }

  void advance(std::int64_t slice) override;

  sim::Network network;

private:
  host::Session& session_;
  sim::Scheduler scheduler_;
  bool is_over_ = false;
  std::unique_ptr<Visitor> visitor_;
  std::vector<std::unique_ptr<Environment>> environments_;
  /// The thread whose slice ran out. It goes on, so that the size of a slice changes nothing.
  Environment* paused_ = nullptr;
};

/// The runtime that the session's input names, or null if that is no release of Node.
std::unique_ptr<host::Runtime> make_runtime(host::Session& session);

} // namespace loopline::node
