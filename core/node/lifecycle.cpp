#include "node/lifecycle.hpp"

#include "js/builtins/intrinsics.hpp"
#include "node/bindings.hpp"
#include "node/environment.hpp"
#include "node/fatal_error.hpp"
#include "node/handles/signals.hpp"
#include "node/modules/commonjs.hpp"
#include "node/modules/es_modules.hpp"
#include "node/timers/immediates.hpp"

namespace loopline::node {

namespace {

using trace::Message;
using trace::Phase;

// https://nodejs.org/api/process.html#exit-codes
constexpr int uncaught_exception_code = 1;
constexpr int failed_handler_code = 7;
constexpr int unsettled_await_code = 13;

} // namespace

Lifecycle::Lifecycle(Environment& environment)
    : capture_callback(environment.vm.root(Value())), environment_(environment) {}

Task<void> Lifecycle::run() {
  if (co_await environment_.guard(start()) || environment_.profile.checkpoint_after_entry_throws) {
    co_await environment_.guard(environment_.checkpoint.run());
  }
  environment_.time().spend(sim::costs::loop_start);
  loop_start_ = environment_.time().now();

  do {
    co_await run_loop();
    environment_.recorder.enter(Phase::BeforeExit, 0);
    co_await environment_.enter_javascript(announce("beforeExit", exit_code.value_or(0)));
  } while (environment_.loop.is_alive());

  co_await exit_naturally();
}

// A worker's entry runs later, from its loop. A command has no loop.
Task<void> Lifecycle::start() {
  VM& vm = environment_.vm;
  const Launch& launch = environment_.launch;
  if (!launch.library.empty()) {
    const Value function = co_await library_export(vm, launch.library, "start");
    const Value code = co_await js::invoke(function, {}, {vm.string(launch.setup), Value::integer(launch.port)});
    if (launch.kind == trace::ThreadKind::Command)
      co_await js::fail(terminate(co_await js::to_int32(vm, code), Message::ExitNatural));
  }
  if (launch.kind != trace::ThreadKind::Worker) co_await run_entry();
}

Task<void> Lifecycle::run_entry() {
  const Source source = co_await read_entry(environment_);
  const bool is_module = source.format == Format::EsModule;
  if (environment_.launch.kind == trace::ThreadKind::Main) {
    environment_.session.entry_kind = is_module ? host::ModuleKind::EsModule : host::ModuleKind::CommonJs;
  }
  if (is_module) {
    co_await environment_.es_modules->start_entry(source);
  } else {
    co_await environment_.commonjs->run_entry(source);
  }
}

Task<void> Lifecycle::run_loop() {
  sim::Routine phases = environment_.loop.run();
  // The loop reads the clock directly, so `time` first advances it for the code that has run.
  while (environment_.time(), phases.advance()) {
    if (const sim::CallbackPtr callback = phases.take()) {
      co_await static_cast<LoopCallback&>(*callback).run(environment_);
    } else {
      co_await js::suspend();
    }
  }
}

Task<void> Lifecycle::exit_naturally() {
  const bool is_unsettled = environment_.es_modules->entry_is_pending();
  int announced = exit_code.value_or(0);
  if (is_unsettled && environment_.profile.reports_unsettled_await && announced == 0) {
    exit_code = announced = unsettled_await_code;
    co_await environment_.write(trace::Stream::Stderr, "Warning: Detected unsettled top-level await at " +
                                                           file_url(environment_.launch.entry) + "\n");
  } else if (is_unsettled && !exit_code) {
    exit_code = unsettled_await_code;
  }

  // No tick can be queued from here on, but microtasks can, and they still run.
  is_exiting_ = true;
  environment_.recorder.enter(Phase::Exit, 0);
  co_await environment_.enter_javascript(announce("exit", announced));
  const int code = exit_code.value_or(0);
  const bool blames_await = is_unsettled && code == unsettled_await_code;
  co_await js::fail(terminate(code, blames_await ? Message::ExitUnsettled : Message::ExitNatural));
}

Task<void> Lifecycle::exit() {
  if (!std::exchange(is_exiting_, true)) co_await announce("exit", exit_code.value_or(0));
  co_await js::fail(terminate(exit_code.value_or(0), Message::ExitCalled));
}

Thrown Lifecycle::terminate(int code, Message why) {
  has_ended_ = true;
  if (environment_.launch.kind != trace::ThreadKind::Worker) code &= 0xFF;
  exit_code = code;
  const bool is_main = environment_.launch.kind == trace::ThreadKind::Main;
  if (!is_main) environment_.recorder.enter(Phase::Ended, 0);
  environment_.recorder.note({why, static_cast<double>(code)});
  if (is_main && !environment_.has_company()) environment_.session.exit(code);
  return environment_.vm.stop();
}

Thrown Lifecycle::suffer(const Doom& doom) {
  environment_.time().wait_until(doom.at);
  if (doom.signal != 0) {
    environment_.process->killed_by = doom.signal;
    environment_.recorder.note({.message = Message::SignalKills, .text = signal_name(doom.signal)});
  }
  return terminate(doom.code, doom.why);
}

Task<void> Lifecycle::announce(std::string_view event, int code) {
  if (is_exiting_) {
    co_await environment_.take_turn();
    if (environment_.launch.kind == trace::ThreadKind::Worker)
      co_await call_library(environment_.vm, environment_.launch.library, "beginExit");
  }
  co_await emit(event, {Value::integer(code)});
}

Task<bool> Lifecycle::emit(std::string_view event, js::ValueList arguments) {
  VM& vm = environment_.vm;
  if (!process_is_emitter(vm)) co_return false;
  Object* const process = vm.intrinsic(process_object);
  js::Root<std::vector<Value>> values = vm.root(std::vector<Value>{vm.string(event)});
  (*values).insert((*values).end(), arguments.begin(), arguments.end());

  // `emit` is called even with no listeners, since packages wrap it to learn of the exit.
  const Value listeners = co_await js::get(vm, co_await js::get(vm, process, "_events"), event);
  const Value function = co_await js::get(vm, process, "emit");
  if (listeners.is_undefined()) co_return js::to_boolean(co_await js::invoke(function, process, *values));

  trace::Recorder& recorder = environment_.recorder;
  const trace::TextId name = recorder.text(event);
  const trace::CallbackId id =
      recorder.schedule({.label = name, .api = name, .internal = true}, {trace::Place::Script}, trace::silent);
  const host::Dispatch dispatch{id, trace::Place::Script, trace::Rule::ProcessEvent};
  co_return js::to_boolean(co_await environment_.run(dispatch, function, process, *values));
}

Task<void> Lifecycle::raise_pending_exception() {
  const js::SourceLocation thrown_at = environment_.vm.throw_location();
  co_await raise(co_await environment_.vm.take_exception(), Origin::Throw, thrown_at);
}

Task<void> Lifecycle::raise(Value error, Origin origin, js::SourceLocation thrown_at) {
  VM& vm = environment_.vm;
  const js::Root<Value> kept = vm.root(error);
  const std::string summary = environment_.recorder.recording() ? summarize_error(vm, error) : "";
  environment_.recorder.note({Message::Uncaught, 0, summary});

  Result<bool> is_handled = co_await js::attempt(offer(error, origin));
  if (!is_handled.ok()) {
    const js::SourceLocation failed_at = vm.throw_location();
    co_await die(co_await vm.take_exception(), failed_at, failed_handler_code);
  } else if (is_handled.take()) {
    // The thrower's checkpoint is lost. An empty immediate makes sure that another comes.
    environment_.recorder.note({Message::UncaughtHandled, 0, summary});
    environment_.checkpoint.was_skipped = true;
    environment_.immediates->add(vm.intrinsic(js::function_prototype), {});
  } else {
    if (!std::exchange(is_exiting_, true)) {
      exit_code = uncaught_exception_code;
      const Result<void> announced = co_await js::attempt(announce("exit", uncaught_exception_code));
      if (!announced.ok()) co_await vm.take_exception();
    }
    co_await die(*kept, thrown_at, exit_code.value_or(uncaught_exception_code));
  }
}

Task<bool> Lifecycle::offer(Value error, Origin origin) {
  VM& vm = environment_.vm;
  const js::Root<Value> name =
      vm.root(Value(vm.string(origin == Origin::Rejection ? "unhandledRejection" : "uncaughtException")));
  if (environment_.profile.has_exception_monitor) co_await emit("uncaughtExceptionMonitor", {error, *name});
  if (!js::is_callable(*capture_callback)) co_return co_await emit("uncaughtException", {error, *name});
  co_await js::invoke(*capture_callback, {}, {error});
  co_return true;
}

Task<void> Lifecycle::die(Value error, js::SourceLocation thrown_at, int code) {
  const js::Root<Value> kept = environment_.vm.root(error);
  const Launch& launch = environment_.launch;
  co_await environment_.take_turn();
  if (launch.kind == trace::ThreadKind::Worker) {
    co_await call_library(environment_.vm, launch.library, "reportError", {error});
    co_await js::fail(terminate(code == failed_handler_code ? uncaught_exception_code : code, Message::ExitFatal));
  }
  co_await print_fatal_error(environment_, error, thrown_at);
  const std::optional<host::Ending> unparsed = syntax_error_ending(environment_, error);
  if (unparsed && launch.kind == trace::ThreadKind::Main && code == unparsed->exit_code)
    environment_.session.end(*unparsed);
  co_await js::fail(terminate(code, Message::ExitFatal));
}

} // namespace loopline::node
