#pragma once

#include "node/handles/watcher.hpp"
#include "node/threads/listener.hpp"

#include <optional>

namespace loopline::node {

/// How a worker or a child has ended.
struct ExitStatus {
  int code = 0;
  int signal = 0;
};

/// A worker or a child process, as the thread that started it sees it. The listener gets "exit".
class ThreadWatcher final : public Watcher {
public:
  /// Without a listener the parent blocks until the end, and its loop takes no part.
  ThreadWatcher(Environment& environment, trace::ThreadKind kind, Value listener);

  /// The thread has ended at `at`.
  void on_exit(const ExitStatus& ended, const sim::Instant& at);
  void release() override { is_closed_ = true; }

  /// Null once it has ended.
  Environment* thread = nullptr;
  std::optional<ExitStatus> status;

private:
  void update(const sim::Instant& /*now*/) override { set_state(!is_closed_, is_referenced_); }
  Task<void> report(trace::CallbackId id);

  const bool is_worker_;
  const bool is_awaited_;
  Listener listener_;
};

} // namespace loopline::node
