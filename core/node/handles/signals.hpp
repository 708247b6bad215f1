// Linux's signals. https://man7.org/linux/man-pages/man7/signal.7.html
#pragma once

#include "node/handles/watcher.hpp"

#include <string_view>

namespace loopline::node {

/// The number of a signal such as "SIGTERM", or 0.
int signal_number(std::string_view name);

/// The name of a signal, or nothing.
std::string_view signal_name(int number);

/// Sends a signal to the process `pid`, and gives whether there is one. Signal 0 only asks that.
/// It throws if the signal ends the sender.
Result<bool> send_signal(Environment& sender, int pid, int number);

/// A `uv_signal_t`, which replaces a signal's default action. The listener gets "signal".
class SignalWatcher final : public Watcher {
public:
  SignalWatcher(Environment& environment, int number, Value listener);

  /// The signal has been sent at `now`.
  void deliver(const sim::Instant& now);
  void release() override;

private:
  void update(const sim::Instant& /*now*/) override {}

  const int number_;
};

} // namespace loopline::node
