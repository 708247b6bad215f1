#include "node/handles/visitor.hpp"

#include "node/environment.hpp"
#include "node/handles/signals.hpp"
#include "node/runtime.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace loopline::node {

namespace {

using trace::Message;

sim::Duration time_of(const host::VisitorInput& input) {
  constexpr double latest = 1e12;
  return input.time > 0 ? static_cast<sim::Duration>(std::min(input.time, latest) * sim::millisecond) : 0;
}

/// The indexes of the inputs, by their time.
std::multimap<sim::Duration, std::size_t> in_order(const std::vector<host::VisitorInput>& inputs) {
  std::multimap<sim::Duration, std::size_t> ordered;
  for (std::size_t index = 0; index < inputs.size(); ++index)
    ordered.emplace(time_of(inputs[index]), index);
  return ordered;
}

/// A request's target, such as "POST http://localhost:3000/users" or "/users".
struct Target {
  std::string method = "GET";
  std::string path = "/";
  /// 0 stands for the first server.
  int port = 0;
};

Target parse_target(std::string_view text) {
  constexpr std::string_view scheme = "http://";
  Target target;
  if (const std::size_t space = text.find(' '); space != std::string_view::npos) {
    target.method = text.substr(0, space);
    text.remove_prefix(space + 1);
  }
  if (text.starts_with(scheme)) {
    text.remove_prefix(scheme.size());
    const std::string_view authority = text.substr(0, text.find('/'));
    const std::size_t colon = authority.find_last_of(":]");
    if (colon != std::string_view::npos) target.port = std::atoi(std::string(authority.substr(colon + 1)).c_str());
    text.remove_prefix(authority.size());
  }
  if (!text.empty()) target.path = text;
  return target;
}

std::string request_text(const Target& target, const std::string& body) {
  std::string text = target.method + " " + target.path + " HTTP/1.1\r\nHost: localhost:" + std::to_string(target.port) +
                     "\r\nAccept: */*\r\nConnection: close\r\n";
  if (!body.empty()) {
    text +=
        body.starts_with('{') || body.starts_with('[') ? "Content-Type: application/json" : "Content-Type: text/plain";
    text += "\r\nContent-Length: " + std::to_string(body.size()) + "\r\n";
  }
  return text + "\r\n" + body;
}

} // namespace

Visitor::Visitor(Environment& main) : main_(main) {
  std::shared_ptr<sim::Handle> handle;
  for (const auto& [time, index] : in_order(main.session.input.inputs)) {
    const std::string& kind = main.session.input.inputs[index].kind;
    if (kind != "signal" && kind != "request") continue;
    if (!handle) handle = main.loop.open(sim::HandleKind::Signal);
    handle->is_active = true;
    handle->is_referenced = false;
    handle->post(main.session.clock.origin() + time,
                 std::make_shared<NativeCallback>([this, input = index] { return act(input); }));
  }
}

Task<void> Visitor::act(std::size_t index) {
  const host::VisitorInput& input = main_.session.input.inputs[index];
  if (input.kind == "request") {
    request(index);
    co_return;
  }
  const int number = signal_number(input.target);
  if (number == 0) co_await js::fail(main_.vm.refuse("the signal " + input.target, "SIGTERM"));
  main_.recorder.note({.message = Message::VisitorSignals, .text = input.target});
  co_await send_signal(main_, main_.process->pid, number);
}

void Visitor::request(std::size_t index) {
  const host::VisitorInput& input = main_.session.input.inputs[index];
  sim::Network& network = main_.runtime->network;
  Target target = parse_target(input.target);
  const sim::Address server = network.first_server().value_or(sim::Address{.port = 0});
  if (target.port <= 0) target.port = server.port;

  main_.recorder.note({.message = Message::VisitorRequests, .text = input.target});
  main_.time().spend(sim::costs::socket_call);
  const sim::Instant now = main_.time().instant();
  const sim::SocketId socket = network.connect({server.host == "::1" ? "::1" : "127.0.0.1", target.port}, now).value;
  if (socket == 0) return;
  network.send(socket, request_text(target, input.data), now);
  Client& client = clients_.emplace_back(main_, socket, index);
  network.at(socket).observers.push_back(&client);
  client.on_change(now);
}

void Visitor::Client::on_change(const sim::Instant& now) {
  sim::Network& network = main.runtime->network;
  const std::string bytes = network.receive(socket, sim::Network::tcp_capacity, now);
  if (!bytes.empty()) {
    std::string& answer = main.session.answers[index];
    const std::string_view first_line = std::string_view(bytes).substr(0, std::min(bytes.find('\r'), std::size_t{60}));
    if (answer.empty()) main.recorder.note({Message::VisitorAnswered, static_cast<double>(index), first_line});
    answer.append(bytes, 0, answer_limit - answer.size());
  }
  const sim::Socket& state = network.at(socket);
  if (!state.is_broken && !state.peer_finished) return;
  if (main.session.answers[index].empty()) main.recorder.note({Message::VisitorUnanswered});
  network.release(socket, now);
}

sim::SocketId standard_input(Environment& environment) {
  sim::SocketId& socket = environment.process->standard_input;
  sim::Network& network = environment.runtime->network;
  if (socket != 0) return socket;
  socket = network.open().value;
  if (socket == 0) return 0;

  host::Session& session = environment.session;
  if (!environment.process->has_outside_input) {
    network.at(socket).peer_finished = 0;
  } else if (const auto piped = session.files.find("/dev/stdin")) {
    network.deliver(socket, (*piped)->content, 0);
    network.at(socket).peer_finished = 0;
  } else {
    for (const auto& [time, index] : in_order(session.input.inputs)) {
      const host::VisitorInput& input = session.input.inputs[index];
      if (input.kind != "stdin" || network.at(socket).peer_finished) continue;
      network.deliver(socket, input.data, time);
      if (input.target == "end") network.at(socket).peer_finished = time;
    }
  }
  return socket;
}

} // namespace loopline::node
