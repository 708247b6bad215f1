#pragma once

#include "node/guest.hpp"
#include "sim/costs.hpp"
#include "trace/vocabulary.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

namespace loopline::node {

class Environment;
struct Doom;

/// A thread's life: its entry, its loop, the events of `process`, and the ways in which it ends.
class Lifecycle {
public:
  /// Where an uncaught exception comes from.
  enum class Origin : std::uint8_t { Throw, Rejection };

  explicit Lifecycle(Environment& environment);

  /// The whole life of the thread.
  Task<void> run();
  /// Runs the entry, with no checkpoint.
  Task<void> run_entry();
  /// `process.exit()`, once `exit_code` is set.
  Task<void> exit();
  /// Ends the thread at once.
  Thrown terminate(int code, trace::Message why);
  /// The same for an end that the program did not choose.
  Thrown suffer(const Doom& doom);

  /// `process.emit(event, ...arguments)` on the runtime's behalf. Gives whether anyone was listening.
  Task<bool> emit(std::string_view event, js::ValueList arguments);

  /// Hands `error` to the `uncaughtException` listeners. With none, the thread ends.
  Task<void> raise(Value error, Origin origin, js::SourceLocation thrown_at = {});
  /// The same for the exception that is pending in the VM.
  Task<void> raise_pending_exception();

  /// Whether the `exit` event has begun.
  [[nodiscard]] bool is_exiting() const { return is_exiting_; }
  [[nodiscard]] bool has_ended() const { return has_ended_; }
  /// When the loop first ran, if it has.
  [[nodiscard]] std::optional<sim::Duration> loop_start() const { return loop_start_; }

  /// `process.exitCode`
  std::optional<int> exit_code;
  /// What `process.setUncaughtExceptionCaptureCallback` was given.
  js::Root<Value> capture_callback;

private:
  Task<void> start();
  Task<void> run_loop();
  Task<void> exit_naturally();
  Task<void> announce(std::string_view event, int code);
  Task<bool> offer(Value error, Origin origin);
  Task<void> die(Value error, js::SourceLocation thrown_at, int code);

  Environment& environment_;
  bool is_exiting_ = false;
  bool has_ended_ = false;
  std::optional<sim::Duration> loop_start_;
};

} // namespace loopline::node
