// binding('threads'): starting, awaiting and ending workers and child processes.
#include "host/bindings/bytes.hpp"
#include "node/bindings.hpp"
#include "node/runtime.hpp"
#include "node/threads/arguments.hpp"
#include "node/threads/costs.hpp"
#include "node/threads/thread_watcher.hpp"

#include <limits>

namespace loopline::node {

namespace {

using trace::Message;
using trace::ThreadKind;
namespace costs = sim::costs;

/// What a new VM with its libraries costs, in units of work.
constexpr std::int64_t start_work = 100'000;

sim::Network& network_of(VM& vm) {
  return Environment::of(vm).runtime->network;
}

/// A child's stdout or stderr, from a socket, the name of one of the parent's own, or "ignore".
Output output_from(Environment& parent, Value given) {
  const std::string name = text_of(given);
  Output output{.socket = integer_of(given)};
  if (name == "stdout" || name == "stderr") output = parent.process->outputs[name == "stderr" ? 1 : 0];
  if (output.socket != 0) parent.runtime->network.retain(output.socket);
  return output;
}

std::shared_ptr<Process> make_process(Environment& parent, Object* options) {
  VM& vm = parent.vm;
  const auto process = std::make_shared<Process>(parent.session, parent.profile);
  process->pid = Process::first_pid + ++parent.runtime->processes_started;
  process->cwd = text_of(options->peek(vm.key("cwd")));

  const std::span<const Value> stdio = elements_of(options->peek(vm.key("stdio")));
  const bool inherits_input = text_of(stdio[0]) == "stdin";
  process->has_outside_input = inherits_input && parent.process->has_outside_input;
  process->standard_input = inherits_input ? parent.process->piped_input : integer_of(stdio[0]);
  if (process->standard_input != 0) {
    // One reference is for `process.stdin` to take over, and one lasts as long as the process.
    parent.runtime->network.retain(process->piped_input = process->standard_input);
    parent.runtime->network.retain(process->piped_input);
  }
  process->outputs = {output_from(parent, stdio[1]), output_from(parent, stdio[2])};
  return process;
}

Launch read_launch(VM& vm, Object* options) {
  const auto option = [&](std::string_view name) { return options->peek(vm.key(name)); };
  const std::string kind = text_of(option("kind"));
  Launch launch{.entry = text_of(option("entry")),
                .kind = kind == "worker" ? ThreadKind::Worker
                        : kind == "node" ? ThreadKind::Process
                                         : ThreadKind::Command,
                .name = text_of(option("name")),
                .library = text_of(option("library")),
                .setup = text_of(option("setup")),
                .port = integer_of(option("port"))};
  if (option("source").is_string()) launch.source = text_of(option("source"));
  for (const Value pair : elements_of(option("env")))
    launch.variables.emplace_back(text_of(elements_of(pair)[0]), text_of(elements_of(pair)[1]));
  return launch;
}

/// start(options, listener): gives `[handle, pid]`. The options are those of `Launch`, with `env` as pairs, and
/// `cwd` and `stdio` for a child.
Result<Value> start(VM& vm, const Arguments& arguments) {
  Environment& parent = Environment::of(vm);
  NodeRuntime& runtime = *parent.runtime;
  if (!runtime.has_room()) return parent.end_run({host::Ending::Kind::Limit, "threads"});
  TRY(parent.charge_untimed(start_work));
  Launch launch = read_launch(vm, arguments[0].as_object());
  const bool is_worker = launch.kind == ThreadKind::Worker;
  if (is_worker) {
    parent.open_output();
    parent.spend(costs::first_worker, costs::worker);
  } else if (parent.launch.kind != ThreadKind::Command) {
    parent.spend(costs::first_spawn, costs::spawn);
  }

  const auto watcher = std::make_shared<ThreadWatcher>(parent, launch.kind, arguments[1]);
  launch.parent = &parent;
  launch.watcher = watcher;
  const sim::Cost delay = is_worker                            ? costs::worker_start
                          : launch.kind == ThreadKind::Process ? costs::node_start
                                                               : costs::command_start;
  const sim::Instant begins = parent.session.clock.after(parent.time().instant(), delay);
  auto process = is_worker ? parent.process : make_process(parent, arguments[0].as_object());
  Environment& thread =
      runtime.add(std::make_unique<Environment>(parent.session, std::move(process), begins, std::move(launch)));
  watcher->thread = &thread;
  parent.report({host::Medium::Births});
  if (Port* port = runtime.ports.find(thread.launch.port)) runtime.ports.move_to(*port, thread.id);

  // The recorder is at the new thread's time, and this brings it back.
  parent.time();
  if (arguments[1].is_object()) {
    watcher->show(thread.launch.name, {}, is_worker ? trace::Holder::Worker : trace::Holder::Child,
                  is_worker ? Message::WorkerStarts : Message::ChildStarts);
  } else {
    const bool is_shell = parent.launch.kind == ThreadKind::Command;
    parent.recorder.note({is_shell ? Message::ShellStarts : Message::ChildAwaited, 0, thread.launch.name});
  }
  return vm.array({Value::integer(parent.watchers->add(watcher)), Value::integer(thread.process->pid)});
}

Result<Value> next_thread_id(VM& vm, const Arguments& /*arguments*/) {
  return Value::integer(++Environment::of(vm).process->workers_started);
}

/// status(handle): `[code, signal]` once it has ended.
Result<Value> status(VM& vm, ThreadWatcher& watcher, const Arguments& /*arguments*/) {
  if (!watcher.status) return Value();
  return vm.array({Value::integer(watcher.status->code), Value::integer(watcher.status->signal)});
}

/// terminate(handle). A worker that has yet to start ends with code 0.
Result<Value> terminate(VM& vm, ThreadWatcher& watcher, const Arguments& /*arguments*/) {
  Environment& environment = Environment::of(vm);
  if (watcher.thread == nullptr || watcher.thread->activity.doom) return Value();
  environment.recorder.note({Message::Terminates, 0, watcher.thread->launch.name});
  environment.time().spend(costs::post);
  const int code = watcher.thread->lifecycle.loop_start() ? 1 : 0;
  watcher.thread->activity.doom = {environment.time().instant(), Message::ExitTerminated, code};
  return Value();
}

/// runEntry(): a worker's script, which runs inside the first message that it gets.
Task<Value> run_entry(VM& vm, Arguments /*arguments*/) {
  Environment& environment = Environment::of(vm);
  environment.time().spend(costs::worker_entry);
  co_await environment.take_turn();
  co_await environment.lifecycle.run_entry();
  co_return Value();
}

/// takeTurn(): comes before whatever another thread could notice.
Task<Value> take_turn(VM& vm, Arguments /*arguments*/) {
  co_await Environment::of(vm).take_turn();
  co_return Value();
}

/// note(step, number, text)
Result<Value> note(VM& vm, const Arguments& arguments) {
  const double number = arguments[1].is_number() ? arguments[1].as_number() : 0;
  Environment::of(vm).recorder.note({trace::message_named(text_of(arguments[0])), number, text_of(arguments[2])});
  return Value();
}

// Pipes, for a thread that blocks instead of running a loop.

/// pipe(): its two sockets, or undefined if too many are open.
Result<Value> pipe(VM& vm, const Arguments& /*arguments*/) {
  const sim::SocketId first = network_of(vm).pair().value;
  if (first == 0) return Value();
  network_of(vm).at(first).is_pipe = true;
  return vm.array({Value::integer(first), Value::integer(network_of(vm).at(first).peer)});
}

Result<Value> release(VM& vm, const Arguments& arguments) {
  network_of(vm).release(integer_of(arguments[0]), Environment::of(vm).time().instant());
  return Value();
}

/// feed(socket, bytes): gives a socket all of its input at once.
Result<Value> feed(VM& vm, const Arguments& arguments) {
  network_of(vm).deliver(integer_of(arguments[0]), host::byte_view(arguments[1]), 0);
  return Value();
}

/// read(socket): what has arrived, null at the end, or else undefined.
Result<Value> read(VM& vm, const Arguments& arguments) {
  sim::ThreadClock& time = Environment::of(vm).time();
  const sim::SocketId socket = integer_of(arguments[0]);
  const std::optional<sim::Duration> from = network_of(vm).readable_from(socket);
  if (!from || *from > time.now()) return Value();
  const std::string bytes = network_of(vm).receive(socket, std::numeric_limits<std::size_t>::max(), time.instant());
  Environment::of(vm).report({host::Medium::SocketHead, socket, std::ssize(bytes)});
  return bytes.empty() ? Result<Value>(Value::null()) : host::make_buffer(vm, bytes);
}

/// Wakes a blocked thread when something happens to a socket.
class Alarm final : public sim::SocketObserver {
public:
  Alarm(Environment& environment, sim::SocketId socket) : environment_(environment), socket_(socket) {
    environment.runtime->network.at(socket).observers.push_back(this);
  }
  Alarm(const Alarm&) = delete;
  Alarm& operator=(const Alarm&) = delete;
  ~Alarm() override {
    sim::Network& network = environment_.runtime->network;
    if (network.has(socket_)) std::erase(network.at(socket_).observers, this);
  }

  void on_change(const sim::Instant& now) override { environment_.activity.wake(now); }

private:
  Environment& environment_;
  sim::SocketId socket_;
};

/// block(milliseconds, sockets): returns when the time is up, a socket has news or a child has ended.
/// Gives how long that took.
Task<Value> block(VM& vm, Arguments arguments) {
  Environment& environment = Environment::of(vm);
  const sim::Duration began = environment.time().now();
  double timeout = arguments[0].as_number();
  std::deque<Alarm> alarms;
  for (const Value socket : elements_of(arguments[1])) {
    alarms.emplace_back(environment, integer_of(socket));
    if (const std::optional<sim::Duration> from = network_of(vm).readable_from(integer_of(socket)))
      timeout = std::min(timeout, sim::in_milliseconds(*from - began + sim::microsecond));
  }
  co_await environment.activity.block(timeout);
  co_return Value::number(sim::in_milliseconds(environment.time().now() - began));
}

Result<Value> make_kind(VM& vm, const js::Member& /*member*/) {
  return vm.string(name_of(Environment::of(vm).launch.kind));
}

constexpr js::Member members[] = {
    js::computed("kind", make_kind),
    js::method("start", 2, start),
    js::method("nextThreadId", 0, next_thread_id),
    js::method("status", 1, with_handle<ThreadWatcher, status>),
    js::method("terminate", 1, with_handle<ThreadWatcher, terminate>),
    js::method("runEntry", 0, js::as_native<run_entry>),
    js::method("takeTurn", 0, js::as_native<take_turn>),
    js::method("note", 3, note),
    js::method("pipe", 0, pipe),
    js::method("release", 1, release),
    js::method("feed", 2, feed),
    js::method("read", 1, read),
    js::method("block", 2, js::as_native<block>),
};

} // namespace

constinit const js::Builtin threads_binding = {.members = members};

} // namespace loopline::node
