// binding('handles'): sockets and signals. A call that fails gives the name of an errno.
#include "host/bindings/bytes.hpp"
#include "node/bindings.hpp"
#include "node/environment.hpp"
#include "node/handles/signals.hpp"
#include "node/handles/socket_watcher.hpp"
#include "node/handles/visitor.hpp"
#include "node/runtime.hpp"

#include <algorithm>

namespace loopline::node {

namespace {

using host::in_turn;
using trace::Holder;
using trace::Message;

/// How many bytes make one unit of work.
constexpr std::size_t bytes_per_work = 8;

sim::Network& network_of(VM& vm) {
  return Environment::of(vm).runtime->network;
}

Value to_value(VM& vm, const sim::SocketResult& result) {
  return result.error.empty() ? Value::integer(result.value) : Value(vm.string(result.error));
}

/// From a host and a port, or from a path alone.
Result<sim::Address> address_of(VM& vm, const Arguments& arguments) {
  sim::Address address{TRY(js::to_text(vm, arguments[0]))};
  if (!arguments[1].is_undefined()) address.port = TRY(js::to_int32(vm, arguments[1]));
  return address;
}

// Sockets, by their number in the run.

/// listen(host, port) or listen(path)
Result<Value> listen(VM& vm, const Arguments& arguments) {
  Environment::of(vm).spend(sim::costs::first_listen, sim::costs::socket_call);
  Environment::of(vm).report({host::Medium::Addresses});
  return to_value(vm, network_of(vm).listen(TRY(address_of(vm, arguments))));
}

/// connect(host, port) or connect(path)
Result<Value> connect(VM& vm, const Arguments& arguments) {
  Environment& environment = Environment::of(vm);
  environment.spend(sim::costs::first_connect, sim::costs::socket_call);
  environment.report({host::Medium::Addresses});
  return to_value(vm, network_of(vm).connect(TRY(address_of(vm, arguments)), environment.time().instant()));
}

/// replyFor(url): { status, body, latency }
Result<Value> reply_for(VM& vm, const Arguments& arguments) {
  const host::Reply reply = Environment::of(vm).session.reply_for(TRY(js::to_text(vm, arguments[0])));
  Object* fields = vm.object();
  put(vm, fields, "status", Value::integer(reply.status));
  put(vm, fields, "body", vm.string(reply.body));
  put(vm, fields, "latency", Value::number(reply.latency));
  return fields;
}

/// open(): a socket that is not connected.
Result<Value> open_socket(VM& vm, const Arguments& /*arguments*/) {
  return to_value(vm, network_of(vm).open());
}

/// connectOutside(host, port): a socket that drops what it is sent, and receives what `answer` gives it.
Result<Value> connect_outside(VM& vm, const Arguments& arguments) {
  const sim::Address address = TRY(address_of(vm, arguments));
  Environment::of(vm).spend(sim::costs::first_connect, sim::costs::socket_call);
  const sim::SocketResult opened = network_of(vm).open();
  if (opened.value == 0) return to_value(vm, opened);
  sim::Socket& socket = network_of(vm).at(opened.value);
  socket.local = {"127.0.0.1", 0};
  socket.remote = address;
  socket.outside_url = address.host;
  return to_value(vm, opened);
}

/// answer(socket, url, bytes, latency)
Result<Value> answer(VM& vm, const Arguments& arguments) {
  Environment& environment = Environment::of(vm);
  sim::Network& network = network_of(vm);
  const sim::SocketId id = TRY(js::to_int32(vm, arguments[0]));
  const std::string url = TRY(js::to_text(vm, arguments[1]));
  const double latency = TRY(js::to_number(vm, arguments[3]));
  if (!network.has(id)) return Value();
  const sim::Instant now = environment.time().instant();
  network.at(id).outside_url = url;
  network.deliver(id, host::byte_view(arguments[2]),
                  now.usual() + static_cast<sim::Duration>(latency * sim::millisecond));
  environment.recorder.note({Message::ReplyAwaited, latency, url});
  network.notify(id, now);
  return Value();
}

/// spend(milliseconds): the time that Node's own HTTP code takes, which varies widely as it warms up.
Result<Value> spend(VM& vm, const Arguments& arguments) {
  constexpr int spread = 4;
  const auto usual = static_cast<sim::Duration>(TRY(js::to_number(vm, arguments[0])) * sim::millisecond);
  Environment::of(vm).time().spend({.least = usual / spread, .usual = usual, .most = usual * spread});
  return Value();
}

/// date(): `Date.now()`, without counting as the program's own reading of the clock.
Result<Value> date(VM& vm, const Arguments& /*arguments*/) {
  return Value::number(host::Thread::epoch + sim::in_milliseconds(Environment::of(vm).time().now()));
}

/// timestamp(): a `date` that the program may come to see.
Result<Value> timestamp(VM& vm, const Arguments& arguments) {
  Environment& environment = Environment::of(vm);
  environment.session.has_timestamps = true;
  environment.stall_by_luck();
  return date(vm, arguments);
}

Result<Value> get_standard_input(VM& vm, const Arguments& /*arguments*/) {
  return Value::integer(standard_input(Environment::of(vm)));
}

/// describe(socket): [local host, local port, remote host, remote port, is connected], with port -1 for a path.
Result<Value> describe(VM& vm, const Arguments& arguments) {
  const sim::SocketId id = TRY(js::to_int32(vm, arguments[0]));
  if (!network_of(vm).has(id)) return Value();
  const sim::Socket& socket = network_of(vm).at(id);
  if (!socket.local.is_path()) Environment::of(vm).session.has_system_picks = true;
  return vm.array({vm.string(socket.local.host), Value::integer(socket.local.port), vm.string(socket.remote.host),
                   Value::integer(socket.remote.port),
                   Value::boolean(!socket.is_broken && !(socket.has_finished && socket.peer_finished))});
}

/// watch(socket, listener, label, awaited, resource): takes over a reference to the socket, and gives a handle.
Result<Value> watch(VM& vm, const Arguments& arguments) {
  Environment& environment = Environment::of(vm);
  const sim::SocketId id = TRY(js::to_int32(vm, arguments[0]));
  if (!network_of(vm).has(id)) return vm.string("EBADF");
  const auto watcher = std::make_shared<SocketWatcher>(environment, id, arguments[1]);
  watcher->resource = TRY(js::to_text(vm, arguments[4]));

  std::pair shown(Holder::Socket, Message::SocketOpens);
  const sim::Socket& socket = network_of(vm).at(id);
  if (!socket.remote.host.empty()) shown.second = Message::SocketConnects;
  if (socket.is_pipe) shown.second = Message::PipeOpens;
  if (socket.is_accepted) shown.second = Message::SocketAccepted;
  if (socket.is_listening) shown = {Holder::Server, Message::Listens};
  if (socket.is_listening) watcher->parting = Message::StopsListening;
  if (id == environment.process->standard_input) shown = {Holder::Stdin, Message::InputOpens};
  const std::string label = TRY(js::to_text(vm, arguments[2]));
  const std::string awaited = TRY(js::to_text(vm, arguments[3]));
  if (label == "cluster") shown.second = Message::ClusterListens;
  watcher->show(label, awaited, shown.first, awaited.empty() ? Message::Silent : shown.second);
  return Value::integer(environment.watchers->add(watcher));
}

// Handles, by their number in the thread.

/// A function whose first argument is a handle. It does nothing once that is closed.
template <typename Kind, Result<Value> (*action)(VM&, Kind&, Value)>
Result<Value> on_handle(VM& vm, const Arguments& arguments) {
  const auto& open = Environment::of(vm).watchers->open;
  const auto found = open.find(TRY(js::to_int32(vm, arguments[0])));
  if (found == open.end()) return vm.string("EBADF");
  return action(vm, static_cast<Kind&>(*found->second), arguments[1]);
}

Result<Value> await_connection(VM& /*vm*/, SocketWatcher& watcher, Value /*unused*/) {
  watcher.await_connection();
  return Value();
}

Result<Value> set_reading(VM& /*vm*/, SocketWatcher& watcher, Value is_reading) {
  watcher.set_reading(js::to_boolean(is_reading));
  return Value();
}

Result<Value> send(VM& vm, SocketWatcher& watcher, Value bytes) {
  TRY(Environment::of(vm).charge_untimed(static_cast<std::int64_t>(host::byte_view(bytes).size() / bytes_per_work)));
  return to_value(vm, watcher.write(host::byte_view(bytes)));
}

Result<Value> write(VM& vm, const Arguments& arguments) {
  Environment::of(vm).spend(sim::costs::first_socket_write, sim::costs::socket_call);
  return in_turn<on_handle<SocketWatcher, send>>(vm, arguments);
}

Result<Value> shut_down(VM& /*vm*/, SocketWatcher& watcher, Value /*unused*/) {
  watcher.shut_down();
  return Value();
}

Result<Value> reset_on_close(VM& /*vm*/, SocketWatcher& watcher, Value /*unused*/) {
  watcher.resets = true;
  return Value();
}

Result<Value> ask_for_more(VM& /*vm*/, SocketWatcher& watcher, Value /*unused*/) {
  watcher.wants_more = true;
  return Value();
}

/// Gives the socket with one more reference, for another thread or process to watch.
Result<Value> share(VM& vm, SocketWatcher& watcher, Value /*unused*/) {
  network_of(vm).retain(watcher.socket);
  return Value::integer(watcher.socket);
}

Result<Value> set_referenced(VM& /*vm*/, Watcher& watcher, Value is_referenced) {
  watcher.set_referenced(js::to_boolean(is_referenced));
  return Value();
}

Result<Value> name_handle(VM& /*vm*/, Watcher& watcher, Value function) {
  watcher.name_after(function);
  return Value();
}

Result<Value> close(VM& vm, Watcher& watcher, Value tells) {
  watcher.close(js::to_boolean(tells));
  Environment::of(vm).watchers->remove(watcher);
  return Value();
}

/// nameCallback(listener, evenATick): names the running callback after a function of the program, unless it has such a
/// name. A tick keeps its own, because the API that the trace credits with it may be a distant cause.
Result<Value> name_callback(VM& vm, const Arguments& arguments) {
  Environment& environment = Environment::of(vm);
  trace::Recorder& recorder = environment.recorder;
  if (!recorder.recording() || !recorder.trace().callbacks[recorder.running()].internal) return Value();
  const trace::Place lane = recorder.trace().callbacks[recorder.running()].lane;
  if (lane == trace::Place::Microtasks || (lane == trace::Place::NextTick && !js::to_boolean(arguments[1])))
    return Value();
  const trace::Origin named = environment.origin(arguments[0], {});
  if (!named.internal) recorder.identify(recorder.running(), named.label, false);
  return Value();
}

// Signals.

/// watchSignal(number, listener): gives a handle.
Result<Value> watch_signal(VM& vm, const Arguments& arguments) {
  Environment& environment = Environment::of(vm);
  const int number = TRY(js::to_int32(vm, arguments[0]));
  if (environment.launch.kind == trace::ThreadKind::Worker) return Value::integer(0);
  const auto watcher = std::make_shared<SignalWatcher>(environment, number, arguments[1]);
  watcher->show(signal_name(number), signal_name(number), Holder::None, Message::SignalWatched);
  return Value::integer(environment.watchers->add(watcher));
}

/// kill(pid, number): gives whether there is such a process.
Result<Value> kill(VM& vm, const Arguments& arguments) {
  const int pid = TRY(js::to_int32(vm, arguments[0]));
  const int number = TRY(js::to_int32(vm, arguments[1]));
  return Value::boolean(TRY(send_signal(Environment::of(vm), pid, number)));
}

Result<Value> get_signal_number(VM& vm, const Arguments& arguments) {
  return Value::integer(signal_number(TRY(js::to_text(vm, arguments[0]))));
}

constexpr js::Member members[] = {
    js::method("listen", 2, in_turn<listen>),
    js::method("connect", 2, in_turn<connect>),
    js::method("replyFor", 1, reply_for),
    js::method("open", 0, open_socket),
    js::method("connectOutside", 2, connect_outside),
    js::method("answer", 4, answer),
    js::method("spend", 1, spend),
    js::method("date", 0, date),
    js::method("timestamp", 0, timestamp),
    js::method("standardInput", 0, get_standard_input),
    js::method("describe", 1, describe),
    js::method("watch", 5, watch),
    js::method("awaitConnection", 1, on_handle<SocketWatcher, await_connection>),
    js::method("setReading", 2, on_handle<SocketWatcher, set_reading>),
    js::method("write", 2, write),
    js::method("shutDown", 1, on_handle<SocketWatcher, shut_down>),
    js::method("resetOnClose", 1, on_handle<SocketWatcher, reset_on_close>),
    js::method("askForMore", 1, on_handle<SocketWatcher, ask_for_more>),
    js::method("share", 1, on_handle<SocketWatcher, share>),
    js::method("setReferenced", 2, on_handle<Watcher, set_referenced>),
    js::method("nameHandle", 2, on_handle<Watcher, name_handle>),
    js::method("close", 2, in_turn<on_handle<Watcher, close>>),
    js::method("nameCallback", 2, name_callback),
    js::method("watchSignal", 2, in_turn<watch_signal>),
    js::method("kill", 2, in_turn<kill>),
    js::method("signalNumber", 1, get_signal_number),
};

} // namespace

constinit const js::Builtin handles_binding = {.members = members};

} // namespace loopline::node
