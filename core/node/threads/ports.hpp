// The queues behind MessagePort, BroadcastChannel and a child's IPC channel.
#pragma once

#include "host/session.hpp"
#include "js/builtins/binary/array_buffer.hpp"
#include "sim/clock.hpp"

#include <deque>
#include <map>
#include <optional>

namespace loopline::node {

class Environment;
class PortWatcher;

/// A port's number, which every thread of a run understands. 0 is none.
using PortId = std::int32_t;

/// A message, in a form that belongs to no heap.
struct Parcel {
  [[nodiscard]] std::size_t size() const;

  sim::Instant at;
  /// Empty for the last parcel of all, which says that the other end has closed.
  std::string text;
  std::vector<std::shared_ptr<js::DataBlock>> blocks;
  /// The ports that move with it.
  std::vector<PortId> ports;
  /// Only to compare with.
  const Environment* sender = nullptr;

  /// The step that posts it. A silent one gets no chip.
  trace::Message message = trace::Message::Silent;
  trace::Origin origin;
  trace::CallbackId id = 0;
};

/// One end of a channel.
struct Port {
  PortId id = 0;
  PortId peer = 0;
  /// The name of the BroadcastChannel that it is a member of.
  std::optional<std::string> group;
  std::deque<Parcel> queue;
  /// Null while it is on its way to a thread.
  PortWatcher* watcher = nullptr;
  /// The thread that has it, or is to get it.
  trace::ThreadId thread = 0;
};

/// The open ports of a run.
class Ports {
public:
  static constexpr std::size_t limit = 4096;

  explicit Ports(host::Session& session) : session_(session), recorder_(session.recorder) {}

  /// Null once it is closed.
  Port* find(PortId id);
  [[nodiscard]] std::size_t count() const { return ports_.size(); }
  /// The size of all the parcels that wait.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  /// Makes two ports that lead to each other, and gives the first. The second has the next number.
  PortId pair(trace::ThreadId thread);
  /// Makes a port that leads to all others of that name.
  PortId join(trace::ThreadId thread, std::string name);

  /// Posts from the port `id`. Gives whether it leads anywhere.
  bool post(PortId id, Parcel parcel);
  /// Removes the oldest parcel, of which there must be one.
  Parcel take(Port& port);
  /// Says that a port now belongs to `thread`.
  void move_to(Port& port, trace::ThreadId thread);
  /// Drops a port with its queue, and tells its peer.
  void close(PortId id, const sim::Instant& now);

private:
  void add(Port& port, Parcel parcel);

  host::Session& session_;
  trace::Recorder& recorder_;
  std::map<PortId, Port> ports_;
  PortId last_id_ = 0;
  std::size_t bytes_ = 0;
};

} // namespace loopline::node
