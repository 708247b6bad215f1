#pragma once

#include "node/handles/watcher.hpp"
#include "sim/network.hpp"

namespace loopline::node {

/// libuv's stream handle: what a loop does with a socket. https://docs.libuv.org/en/v1.x/stream.html
///
/// The listener gets "connection" with a socket, "data" with an ArrayBuffer, "more", "end", "shutdown" and "close",
/// and "connect", "written" and "error" with the name of an errno if there is one.
class SocketWatcher final : public Watcher, public sim::SocketObserver {
public:
  /// Takes over one reference to `socket`.
  SocketWatcher(Environment& environment, sim::SocketId id, Value listener);

  /// Has the next poll report how the connection went.
  void await_connection();
  /// Starts or stops reading, or accepting.
  void set_reading(bool is_reading);
  /// Sends what there is room for, and gives how much is left. "written" follows unless that is nothing.
  sim::SocketResult write(std::string_view bytes);
  /// Stops sending, in the pending phase.
  void shut_down();
  void release() override;

  void on_change(const sim::Instant& now) override { update(now); }

  const sim::SocketId socket;
  /// Whether closing resets the connection.
  bool resets = false;
  /// Set during "data" or "more" to get "more" after the checkpoint. Node's HTTP parser has one after each piece of
  /// body.
  bool wants_more = false;

private:
  /// The most that one read takes, and the most reads in one poll.
  static constexpr std::size_t read_size = std::size_t{64} << 10U;
  static constexpr int reads_per_poll = 32;

  void update(const sim::Instant& now) override;
  [[nodiscard]] std::optional<sim::Duration> ready_from() const;
  [[nodiscard]] trace::Note news() const;
  trace::CallbackId take_callback(const trace::Note& note);
  Task<void> report(std::string_view event, std::string_view error = {});
  Task<void> report_failed_path(trace::CallbackId id);

  Task<void> serve(sim::Instant ready);
  Task<void> accept();
  Task<void> read();
  std::size_t next_read_size();
  sim::SocketResult send(std::string_view bytes);
  Task<void> flush();
  Task<void> finish(trace::CallbackId id);

  sim::Network& network_;
  bool is_connecting_ = false;
  bool is_reading_ = false;
  bool is_being_served_ = false;
  std::string unsent_;
  /// The callback that the trace shows as ready in poll.
  trace::CallbackId announced_ = 0;
};

} // namespace loopline::node
