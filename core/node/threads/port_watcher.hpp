#pragma once

#include "node/handles/watcher.hpp"
#include "node/threads/listener.hpp"
#include "node/threads/ports.hpp"

namespace loopline::node {

/// What a loop does with a port. The listener gets "message" with `[text, buffers, ports]`, "end" when the other end
/// has closed, and "close" in the close phase.
class PortWatcher final : public Watcher {
public:
  /// A message port is served through the loop's wake-up, and an IPC channel as the descriptor that it is.
  PortWatcher(Environment& environment, sim::HandleKind kind, PortId port, Value listener);

  /// Starts or stops delivering messages. They wait meanwhile.
  void set_receiving(bool is_receiving);
  [[nodiscard]] bool is_receiving() const { return is_receiving_; }
  /// Takes the oldest message without the loop, or gives undefined.
  Value receive(const trace::Note& note);
  /// Delivers all that has arrived, with no checkpoint between.
  Task<void> drain();
  /// Closes it. With `is_moving` the port itself stays open, for another thread to watch.
  void shut(bool is_moving);
  void release() override;

  void on_queue_change();
  /// Says how the trace is to show `parcel`, which tells that the other end has closed.
  void describe_end(Parcel& parcel) const;

  /// 0 once it is closed or has moved on.
  PortId port;
  /// Whether the program can see it, so that its closing is a step.
  bool is_public = false;

private:
  void update(const sim::Instant& /*now*/) override { set_state(!is_closed_, is_referenced_); }
  [[nodiscard]] bool is_channel() const { return handle_->kind == sim::HandleKind::Descriptor; }
  [[nodiscard]] bool has_message();
  [[nodiscard]] trace::Origin named(std::string_view label) const;
  Parcel take();
  Value unpack(Parcel parcel);
  Task<void> deliver();
  Task<void> serve();
  void finish_closing();
  Task<void> report_closed(PortId closed, trace::CallbackId id);

  Ports& ports_;
  Listener listener_;
  bool is_receiving_ = false;
  bool is_being_served_ = false;
  bool is_closing_ = false;
};

} // namespace loopline::node
