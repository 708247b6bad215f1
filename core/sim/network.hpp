#pragma once

#include "sim/clock.hpp"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loopline::sim {

/// A socket's number, which every thread and process of a run understands. 0 is none.
using SocketId = std::int32_t;

/// An IP address and a port, or the path of a local socket.
struct Address {
  static constexpr int no_port = -1;

  std::string host;
  int port = no_port;

  [[nodiscard]] bool is_path() const { return port == no_port; }
};

/// Whoever waits for a socket.
class SocketObserver {
public:
  virtual ~SocketObserver() = default;

  /// Something was done to the socket at `now`, by this thread or another.
  virtual void on_change(const Instant& now) = 0;
};

/// A listening socket, or one end of a connection.
struct Socket {
  /// Bytes that can be read from a certain time on.
  struct Segment {
    Duration from;
    std::string bytes;
  };

  Address local;
  Address remote;
  bool is_listening = false;
  /// Whether it is the server's end of a connection.
  bool is_accepted = false;
  /// Whether it is a parent's end of a child's stdin, stdout or stderr.
  bool is_pipe = false;
  /// The connections that wait to be accepted.
  std::deque<SocketId> backlog;

  /// The other end, while that is open.
  SocketId peer = 0;
  std::deque<Segment> received;
  std::size_t unread = 0;
  /// When the other end stopped sending.
  std::optional<Duration> peer_finished;
  bool has_finished = false;
  /// Whether the connection has been reset, or never came about.
  bool is_broken = false;
  /// The code that the next read or write fails with.
  std::string_view error;
  /// The outside URL whose simulated reply this end receives, or at first its host. What it sends is dropped.
  std::string outside_url;

  int references = 1;
  std::vector<SocketObserver*> observers;
};

/// What a call gives: a socket or a count of bytes, or else the name of an errno.
struct SocketResult {
  std::int32_t value = 0;
  std::string_view error;
};

/// Linux's stream sockets on the loopback, where what is sent has arrived when the call returns.
/// https://man7.org/linux/man-pages/man7/tcp.7.html
class Network {
public:
  /// How many sockets a run may have open. Past it, calls fail with EMFILE.
  static constexpr std::size_t socket_limit = 1024;
  /// How many unread bytes a run's sockets may hold in all. Past it, writes fail with ENOBUFS.
  static constexpr std::size_t byte_limit = std::size_t{64} << 20U;
  /// How much the kernel takes for a peer that does not read: over TCP, and over a pipe or a local socket.
  static constexpr std::size_t tcp_capacity = std::size_t{2560} << 10U;
  static constexpr std::size_t pipe_capacity = std::size_t{208} << 10U;

  /// An open socket.
  Socket& at(SocketId id) { return sockets_.find(id)->second; }
  [[nodiscard]] bool has(SocketId id) const { return sockets_.contains(id); }

  /// `seed` decides where the free ports begin.
  explicit Network(std::uint32_t seed = 0);

  // Each of these gives its caller one reference to a new socket.

  /// Port 0 asks for a free one.
  SocketResult listen(Address address);
  /// A connection that fails gives a socket with an `error`.
  SocketResult connect(const Address& address, const Instant& now);
  /// Takes the oldest connection from the backlog, or gives 0.
  SocketId accept(SocketId listener);
  /// Two connected ends with no address, as for a pipe. The other is the first one's `peer`.
  SocketResult pair();
  /// An end with no peer, whose input is given by `deliver`.
  SocketResult open();

  /// The address of the oldest socket that listens on a port.
  [[nodiscard]] std::optional<Address> first_server() const;

  /// Sends as many of `bytes` as there is room for.
  SocketResult send(SocketId id, std::string_view bytes, const Instant& now);
  /// Adds to what a socket can read, from the time `from` on.
  void deliver(SocketId id, std::string_view bytes, Duration from);
  /// Tells a socket's observers of a change.
  void notify(SocketId id, const Instant& now);
  /// Takes up to `limit` of the bytes that have arrived.
  std::string receive(SocketId id, std::size_t limit, const Instant& now);
  /// Tells the peer that nothing more will be sent.
  void finish(SocketId id, const Instant& now);

  /// From when there is something to accept or read, be it only the end or an error.
  std::optional<Duration> readable_from(SocketId id);
  /// Whether a writer that found no room is to try again.
  bool is_writable(SocketId id);

  /// How many bytes all sockets hold.
  [[nodiscard]] std::size_t unread() const { return unread_; }

  void retain(SocketId id) { ++at(id).references; }
  /// The last release closes the socket. The peer is reset if `resets` is set, or if bytes were left unread.
  void release(SocketId id, const Instant& now, bool resets = false);

private:
  [[nodiscard]] SocketId listener_at(const Address& address) const;
  int free_port(const std::string& host);

  std::map<SocketId, Socket> sockets_;
  SocketId last_id_ = 0;
  int next_port_;
  std::size_t unread_ = 0;
};

} // namespace loopline::sim
