#include "node/handles/socket_watcher.hpp"

#include "host/bindings/bytes.hpp"
#include "node/environment.hpp"
#include "node/runtime.hpp"

#include <algorithm>
#include <utility>

namespace loopline::node {

using trace::Message;
using trace::Place;

namespace {

sim::HandleKind kind_of(const sim::Socket& socket) {
  return socket.is_listening ? sim::HandleKind::Acceptor : sim::HandleKind::Descriptor;
}

sim::Cost transfer_cost(std::size_t bytes) {
  return sim::costs::socket_kibibyte * static_cast<std::int64_t>(bytes / 1024);
}

/// The name of the callback that deals with some news. web/narration has a sentence for each.
std::string_view label_for(Message news) {
  switch (news) {
  case Message::ConnectionArrives: return "socket accept";
  case Message::Connected: return "socket connect";
  case Message::ConnectionRefused: return "socket refused";
  case Message::ConnectionReset: return "socket reset";
  case Message::EndArrives: return "socket end";
  case Message::PipeData: return "pipe read";
  case Message::PipeEnds: return "pipe end";
  case Message::InputArrives:
  case Message::InputEnds: return "stdin read";
  case Message::SocketWritable: return "socket write";
  case Message::ParserGoesOn: return "http parse";
  default: return "socket read";
  }
}

/// Tells the head of an HTTP message from other bytes, by its first line.
trace::Note describe_bytes(std::string_view bytes) {
  constexpr std::size_t longest = 80;
  constexpr std::string_view version = "HTTP/1.1";
  const std::string_view line = bytes.substr(0, bytes.substr(0, longest).find('\r'));
  const auto is_printable = [](char letter) { return letter >= ' ' && letter <= '~'; };
  if (line.size() > longest || line.size() <= version.size() || !std::ranges::all_of(line, is_printable))
    return {Message::DataArrives};
  if (line.starts_with(version)) return {Message::ResponseArrives, 0, line.substr(version.size() + 1)};
  if (line.ends_with(version)) return {Message::RequestArrives, 0, line.substr(0, line.size() - version.size() - 1)};
  return {Message::DataArrives};
}

} // namespace

SocketWatcher::SocketWatcher(Environment& environment, sim::SocketId id, Value listener)
    : Watcher(environment, kind_of(environment.runtime->network.at(id)), listener), socket(id),
      network_(environment.runtime->network) {
  network_.at(socket).observers.push_back(this);
}

void SocketWatcher::release() {
  std::erase(network_.at(socket).observers, this);
  if (environment_.runtime->is_over()) return;
  environment_.time().spend(sim::costs::socket_call);
  environment_.recorder.cancel(std::exchange(announced_, 0), trace::silent);
  network_.release(socket, environment_.time().instant(), resets);
}

void SocketWatcher::await_connection() {
  const sim::Socket& state = network_.at(socket);
  if (state.remote.is_path() && state.is_broken) {
    // The call itself has failed, and libuv puts off saying so.
    const trace::CallbackId id = announce(Place::Pending, {}, "socket refused");
    environment_.loop.defer(
        std::make_shared<NativeCallback>([this, self = shared_from_this(), id] { return report_failed_path(id); }));
    return;
  }
  is_connecting_ = true;
  update(environment_.time().instant());
}

Task<void> SocketWatcher::report_failed_path(trace::CallbackId id) {
  co_await tell(id, Place::Pending, "connect", [](VM& vm) -> Result<Value> { return vm.string("ENOENT"); });
}

void SocketWatcher::set_reading(bool is_reading) {
  is_reading_ = is_reading;
  update(environment_.time().instant());
}

sim::SocketResult SocketWatcher::send(std::string_view bytes) {
  const sim::SocketId peer = network_.at(socket).peer;
  const sim::SocketResult sent = network_.send(socket, bytes, environment_.time().instant());
  environment_.report({host::Medium::SocketTail, peer, sent.value});
  return sent;
}

sim::SocketResult SocketWatcher::write(std::string_view bytes) {
  const sim::SocketResult sent = send(bytes);
  if (!sent.error.empty()) return sent;
  environment_.time().spend(transfer_cost(sent.value));
  unsent_ = bytes.substr(sent.value);
  if (!unsent_.empty()) environment_.recorder.note({Message::SocketFull, static_cast<double>(unsent_.size())});
  update(environment_.time().instant());
  return {static_cast<std::int32_t>(unsent_.size())};
}

void SocketWatcher::shut_down() {
  const trace::CallbackId id = announce(Place::Pending, {Message::SocketShutsDown}, "socket shutdown");
  environment_.loop.defer(
      std::make_shared<NativeCallback>([this, self = shared_from_this(), id] { return finish(id); }));
}

Task<void> SocketWatcher::finish(trace::CallbackId id) {
  if (is_closed_) {
    environment_.recorder.cancel(id, trace::silent);
    co_return;
  }
  environment_.time().spend(sim::costs::socket_call);
  co_await environment_.take_turn();
  network_.finish(socket, environment_.time().instant());
  co_await tell(id, Place::Pending, "shutdown");
}

std::optional<sim::Duration> SocketWatcher::ready_from() const {
  if (is_connecting_ || (!unsent_.empty() && network_.is_writable(socket))) return 0;
  return is_reading_ ? network_.readable_from(socket) : std::nullopt;
}

trace::Note SocketWatcher::news() const {
  const sim::Socket& state = network_.at(socket);
  if (state.is_listening) return {Message::ConnectionArrives};
  if (is_connecting_) return {state.error.empty() ? Message::Connected : Message::ConnectionRefused};
  if (!is_reading_ || !network_.readable_from(socket)) return {Message::SocketWritable};
  if (socket == environment_.process->standard_input)
    return {state.received.empty() ? Message::InputEnds : Message::InputArrives};
  if (state.is_pipe) return {state.received.empty() ? Message::PipeEnds : Message::PipeData};
  if (state.received.empty()) return {state.peer_finished ? Message::EndArrives : Message::ConnectionReset};
  if (!state.outside_url.empty()) return {.message = Message::ReplyArrives, .text = state.outside_url};
  return describe_bytes(state.received.front().bytes);
}

// Like epoll, this tells the loop only that the socket is ready. What it is ready for is found when it is served.
void SocketWatcher::update(const sim::Instant& now) {
  if (is_closed_ || environment_.lifecycle.has_ended()) return;
  const bool has_request = is_connecting_ || !unsent_.empty();
  set_state(is_reading_ || has_request, is_referenced_ || has_request);
  if (is_being_served_) return;

  const std::optional<sim::Duration> from = ready_from();
  if (!from) {
    handle_->events.clear();
    environment_.recorder.cancel(std::exchange(announced_, 0), trace::silent);
    return;
  }
  const sim::Duration delay = std::max<sim::Duration>(0, *from - now.usual());
  if (!handle_->events.empty() && handle_->events.front().at.usual() <= now.usual() + delay) return;

  // The latency of an outside URL is only its usual one.
  const bool is_uncertain = delay > 0 && !network_.at(socket).outside_url.empty();
  const sim::Instant ready =
      is_uncertain ? environment_.session.clock.after(now, sim::Cost::about(delay)) : now + delay;
  auto callback = std::make_shared<NativeCallback>([this, ready] { return serve(ready); });
  if (delay == 0) announced_ = take_callback(news());
  callback->id = announced_;
  handle_->events.clear();
  handle_->post(ready, std::move(callback));
}

trace::CallbackId SocketWatcher::take_callback(const trace::Note& note) {
  return announced_ != 0 ? std::exchange(announced_, 0) : announce(Place::Poll, note, label_for(note.message));
}

Task<void> SocketWatcher::report(std::string_view event, std::string_view error) {
  const trace::CallbackId id = take_callback(event == "written" ? trace::Note{Message::SocketWritable} : news());
  if (event == "connect") is_connecting_ = false;
  if (event == "end" || event == "error") is_reading_ = false;
  co_await tell(id, Place::Poll, event,
                [error](VM& vm) -> Result<Value> { return error.empty() ? Value() : Value(vm.string(error)); });
}

Task<void> SocketWatcher::serve(sim::Instant ready) {
  const std::shared_ptr<Watcher> kept = shared_from_this();
  if (ready.usual() > environment_.time().now()) environment_.time().wait_until(ready);
  is_being_served_ = true;
  if (is_connecting_) {
    const sim::Socket& state = network_.at(socket);
    const bool has_failed = state.is_broken && !state.error.empty();
    co_await report("connect", has_failed ? state.error : std::string_view());
  } else if (network_.at(socket).is_listening) {
    co_await accept();
  } else {
    const bool can_write = !unsent_.empty() && network_.is_writable(socket);
    if (is_reading_) co_await read();
    if (can_write && !is_closed_) co_await flush();
  }
  is_being_served_ = false;
  environment_.recorder.cancel(std::exchange(announced_, 0), trace::silent);
  environment_.time().spend(sim::costs::socket_poll);
  update(environment_.time().instant());
}

Task<void> SocketWatcher::accept() {
  do {
    const sim::SocketId accepted = network_.accept(socket);
    if (accepted == 0) break;
    environment_.report({host::Medium::SocketHead, socket, accepted});
    environment_.spend(sim::costs::first_accept, sim::costs::socket_call);
    co_await tell(take_callback(news()), Place::Poll, "connection",
                  [accepted](VM& /*vm*/) -> Result<Value> { return Value::integer(accepted); });
  } while (!environment_.profile.accepts_one_connection && !is_closed_);
}

// Where a long transfer is cut depends on the kernel's buffers, so the outcome search treats it as chance.
std::size_t SocketWatcher::next_read_size() {
  constexpr std::size_t variants = 16;
  const sim::Socket& state = network_.at(socket);
  if (state.unread <= read_size || !state.outside_url.empty()) return read_size;
  environment_.session.has_drawn_random = true;
  return read_size - (environment_.session.luck.seed % variants * (read_size / 2 / variants));
}

Task<void> SocketWatcher::read() {
  // After a short read libuv usually leaves the end for the next poll.
  const sim::Socket& polled = network_.at(socket);
  const bool is_pipe_closed = polled.local.is_path() && polled.peer == 0;
  const bool has_hung_up = polled.is_broken || (polled.peer_finished && (polled.has_finished || is_pipe_closed));
  const bool reads_on = has_hung_up && environment_.profile.reads_on_after_hang_up;
  bool was_short = false;

  for (int count = 0; count < reads_per_poll && is_reading_ && !is_closed_; ++count) {
    // What a read gets depends on how far the writer has come.
    if (!network_.at(socket).peer_finished) co_await environment_.take_turn();
    const std::optional<sim::Duration> from = network_.readable_from(socket);
    if (!from || *from > environment_.time().now()) break;
    sim::Socket& state = network_.at(socket);
    if (state.received.empty()) {
      const bool is_error = !was_short && !state.peer_finished && !state.error.empty();
      co_await report(is_error ? "error" : "end", is_error ? std::exchange(state.error, {}) : std::string_view());
      break;
    }
    if (was_short) break;

    const trace::CallbackId id = take_callback(news());
    const std::size_t size = next_read_size();
    const std::string bytes = network_.receive(socket, size, environment_.time().instant());
    environment_.report({host::Medium::SocketHead, socket, std::ssize(bytes)});
    environment_.spend(sim::costs::first_socket_read, sim::costs::socket_call);
    environment_.time().spend(transfer_cost(bytes.size()));
    co_await tell(id, Place::Poll, "data", [&bytes](VM& vm) { return host::make_buffer(vm, bytes); });
    while (std::exchange(wants_more, false))
      co_await tell(take_callback({Message::ParserGoesOn}), Place::Poll, "more");
    was_short = bytes.size() < size;
    if (was_short && !reads_on) break;
  }
}

Task<void> SocketWatcher::flush() {
  const sim::SocketResult sent = send(unsent_);
  environment_.time().spend(sim::costs::socket_call + transfer_cost(sent.value));
  unsent_.erase(0, sent.error.empty() ? sent.value : unsent_.size());
  if (unsent_.empty()) co_await report("written", sent.error);
}

} // namespace loopline::node
