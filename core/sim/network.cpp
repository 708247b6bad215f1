#include "sim/network.hpp"

#include <algorithm>
#include <utility>

namespace loopline::sim {

namespace {

constexpr std::string_view any_ipv4 = "0.0.0.0";
/// A socket bound to this also takes IPv4 connections.
constexpr std::string_view any_address = "::";
/// The ports that the kernel hands out.
constexpr int first_free_port = 40001;
constexpr int last_free_port = 60999;
/// Odd, and large enough that the next seed changes every digit.
constexpr std::uint32_t ports_between_seeds = 12'345;

bool is_ipv6(std::string_view host) {
  return host.contains(':');
}

/// Whether a socket bound to `bound` takes the connections to `host`.
bool covers(std::string_view bound, std::string_view host) {
  return bound == host || bound == any_address || (bound == any_ipv4 && !is_ipv6(host));
}

std::size_t capacity_of(const Socket& socket) {
  return socket.local.is_path() ? Network::pipe_capacity : Network::tcp_capacity;
}

/// An address as the server sees it, which is in its own family.
Address seen_by(const Socket& listener, Address address) {
  if (!address.is_path() && is_ipv6(listener.local.host) && !is_ipv6(address.host)) address.host.insert(0, "::ffff:");
  return address;
}

void break_connection(Socket& socket) {
  socket.is_broken = true;
  socket.error = socket.peer_finished ? "EPIPE" : "ECONNRESET";
}

} // namespace

SocketResult Network::open() {
  if (sockets_.size() >= socket_limit) return {.error = "EMFILE"};
  sockets_[++last_id_];
  return {last_id_};
}

SocketResult Network::pair() {
  if (sockets_.size() + 1 >= socket_limit) return {.error = "EMFILE"};
  const SocketId first = open().value;
  const SocketId second = open().value;
  at(first).peer = second;
  at(second).peer = first;
  return {first};
}

SocketId Network::listener_at(const Address& address) const {
  for (const auto& [id, socket] : sockets_) {
    if (!socket.is_listening || socket.local.port != address.port) continue;
    if (covers(socket.local.host, address.host) || covers(address.host, socket.local.host)) return id;
  }
  return 0;
}

std::optional<Address> Network::first_server() const {
  for (const auto& [id, socket] : sockets_) {
    if (socket.is_listening && !socket.local.is_path()) return socket.local;
  }
  return std::nullopt;
}

Network::Network(std::uint32_t seed)
    : next_port_(first_free_port + static_cast<int>(seed * ports_between_seeds % (last_free_port - first_free_port))) {}

int Network::free_port(const std::string& host) {
  for (;;) {
    const int port = std::exchange(next_port_, next_port_ == last_free_port ? first_free_port : next_port_ + 1);
    if (listener_at({host, port}) == 0) return port;
  }
}

SocketResult Network::listen(Address address) {
  if (address.port == 0) address.port = free_port(address.host);
  if (listener_at(address) != 0) return {.error = "EADDRINUSE"};
  const SocketResult opened = open();
  if (opened.value == 0) return opened;
  at(opened.value).local = std::move(address);
  at(opened.value).is_listening = true;
  return opened;
}

SocketResult Network::connect(const Address& address, const Instant& now) {
  const SocketId listener = listener_at(address);
  const SocketResult opened = listener != 0 ? pair() : open();
  if (opened.value == 0) return opened;

  Socket& client = at(opened.value);
  client.remote = address;
  if (!address.is_path()) client.local = {is_ipv6(address.host) ? "::1" : "127.0.0.1", free_port(address.host)};
  if (listener == 0) {
    client.is_broken = true;
    client.error = address.is_path() ? "ENOENT" : "ECONNREFUSED";
    return opened;
  }
  at(client.peer).local = seen_by(at(listener), client.remote);
  at(client.peer).remote = seen_by(at(listener), client.local);
  at(client.peer).is_accepted = true;
  at(listener).backlog.push_back(client.peer);
  notify(listener, now);
  return opened;
}

SocketId Network::accept(SocketId listener) {
  std::deque<SocketId>& backlog = at(listener).backlog;
  if (backlog.empty()) return 0;
  const SocketId accepted = backlog.front();
  backlog.pop_front();
  return accepted;
}

SocketResult Network::send(SocketId id, std::string_view bytes, const Instant& now) {
  Socket& socket = at(id);
  if (!socket.outside_url.empty()) return {static_cast<std::int32_t>(bytes.size())};
  if (!socket.error.empty()) return {.error = std::exchange(socket.error, {})};
  if (socket.is_broken || socket.has_finished || (socket.peer == 0 && socket.local.is_path()))
    return {.error = "EPIPE"};
  if (bytes.empty()) return {};
  if (socket.peer == 0) {
    // TCP learns that the peer has gone only from the answer to this write.
    break_connection(socket);
    return {static_cast<std::int32_t>(bytes.size())};
  }

  const std::string_view taken = bytes.substr(0, capacity_of(socket) - at(socket.peer).unread);
  if (unread_ + taken.size() > byte_limit) return {.error = "ENOBUFS"};
  deliver(socket.peer, taken, now.usual());
  notify(socket.peer, now);
  return {static_cast<std::int32_t>(taken.size())};
}

void Network::deliver(SocketId id, std::string_view bytes, Duration from) {
  if (bytes.empty()) return;
  Socket& socket = at(id);
  socket.received.push_back({from, std::string(bytes)});
  socket.unread += bytes.size();
  unread_ += bytes.size();
}

std::string Network::receive(SocketId id, std::size_t limit, const Instant& now) {
  Socket& socket = at(id);
  std::string bytes;
  while (bytes.size() < limit && !socket.received.empty() && socket.received.front().from <= now.usual()) {
    std::string& segment = socket.received.front().bytes;
    const std::size_t count = std::min(limit - bytes.size(), segment.size());
    bytes.append(segment, 0, count);
    segment.erase(0, count);
    if (segment.empty()) socket.received.pop_front();
  }
  socket.unread -= bytes.size();
  unread_ -= bytes.size();
  if (!bytes.empty()) notify(socket.peer, now);
  return bytes;
}

void Network::finish(SocketId id, const Instant& now) {
  Socket& socket = at(id);
  if (std::exchange(socket.has_finished, true) || socket.peer == 0) return;
  at(socket.peer).peer_finished = now.usual();
  notify(socket.peer, now);
}

std::optional<Duration> Network::readable_from(SocketId id) {
  const Socket& socket = at(id);
  if (!socket.received.empty()) return socket.received.front().from;
  if (!socket.backlog.empty() || socket.is_broken) return 0;
  return socket.peer_finished;
}

// Linux wakes a writer once a third of its buffer is free.
bool Network::is_writable(SocketId id) {
  const Socket& socket = at(id);
  return socket.peer == 0 || at(socket.peer).unread <= capacity_of(socket) / 3 * 2;
}

void Network::release(SocketId id, const Instant& now, bool resets) {
  Socket& socket = at(id);
  if (--socket.references > 0) return;
  for (const SocketId waiting : std::exchange(socket.backlog, {}))
    release(waiting, now, true);

  const SocketId peer = socket.peer;
  if (peer != 0) {
    at(peer).peer = 0;
    if (resets || socket.unread > 0) {
      break_connection(at(peer));
    } else if (!socket.has_finished) {
      at(peer).peer_finished = now.usual();
    }
  }
  unread_ -= socket.unread;
  sockets_.erase(id);
  notify(peer, now);
}

void Network::notify(SocketId id, const Instant& now) {
  if (id == 0) return;
  // An observer may close the socket.
  const std::vector<SocketObserver*> observers = at(id).observers;
  for (SocketObserver* observer : observers)
    observer->on_change(now);
}

} // namespace loopline::sim
