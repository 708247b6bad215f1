#pragma once

#include "host/session.hpp"
#include "sim/scheduler.hpp"

#include <memory>
#include <vector>

namespace loopline::node {

class Environment;
struct RuntimeProfile;

/// Every thread and process of one run, under one scheduler.
class NodeRuntime final : public host::Runtime {
public:
  /// Starts the main thread on the input's entry.
  NodeRuntime(host::Session& session, const RuntimeProfile& profile);
  ~NodeRuntime() override;

  /// Adds a worker or a child process. It is dropped once it has ended.
  Environment& add(std::unique_ptr<Environment> environment);

  void advance(std::int64_t slice) override;

private:
  host::Session& session_;
  sim::Scheduler scheduler_;
  std::vector<std::unique_ptr<Environment>> environments_;
  /// The thread whose slice ran out. It goes on, so that the size of a slice changes nothing.
  Environment* paused_ = nullptr;
};

/// The runtime that the session's input names, or null if that is no release of Node.
std::unique_ptr<host::Runtime> make_runtime(host::Session& session);

} // namespace loopline::node
