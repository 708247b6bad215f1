// What a host can rely on: pausing, suspending, stopping and limits. The language itself is tested by the corpus.
#include "js/unicode/utf.hpp"
#include "js/vm/host.hpp"
#include "js/vm/operations.hpp"
#include "js/vm/script.hpp"
#include "js/vm/task.hpp"

#include <doctest/doctest.h>

namespace loopline::js {
namespace {

Task<Value> wait_for_host(VM&, Arguments arguments) {
  co_await suspend();
  co_return arguments[0];
}

Result<Value> unsupported(VM& vm, const Arguments&) {
  return vm.refuse("teleport", "walk");
}

constexpr Member test_globals[] = {method("wait", 1, as_native<wait_for_host>), method("teleport", 0, unsupported)};

/// Runs one script, and keeps its completion value or its exception as text.
struct Machine final : Host {
  explicit Machine(std::string_view source, const VMOptions& options = {}, bool marks_statements = false)
      : vm(*this, options) {
    add_members(vm, vm.global(), test_globals);
    CompileResult unit = compile(to_utf16(source), {.name = "test.js", .mark_statements = marks_statements});
    REQUIRE(unit.has_value());
    vm.start(evaluate(instantiate(vm, *unit)));
  }

  Task<void> evaluate(Closure* script) {
    Result<Value> outcome = co_await attempt(invoke(script, vm.global()));
    if (!outcome.ok()) outcome = vm.take_exception();
    text = describe(vm, outcome.take());
  }

  void enqueue_job(Job*) override {}
  Result<Value> import_dynamically(VM&, Script*, String*, Object*) override { return vm.refuse("import()"); }
  double date_now(VM&) override { return 0; }
  double random() override { return 0; }
  Result<std::string_view> resource(VM&, std::string_view name) override { return vm.refuse(name); }
  void on_loop_skipped(VM&, double turns) override { skipped_turns += turns; }
  void on_idle_loop(VM&) override { vm.stop({.subject = "idle"}); }

  std::string text;
  double skipped_turns = 0;
  VM vm;
};

TEST_CASE("a run pauses beneath a callback, a getter, a generator and a promise's executor") {
  for (const char* source : {"[1].forEach(spin)", "({ get x() { spin() } }).x", "new Promise(spin)",
                             "for (const x of (function* () { spin() })());", "spin.bind().call()"}) {
    CAPTURE(source);
    Machine machine(std::string("function spin() { for (let n = 0; ; n = -n); } ") + source);
    CHECK(machine.vm.run(100'000) == RunState::Paused);
    CHECK(machine.vm.run(100'000) == RunState::Paused);
    CHECK(machine.vm.work() < 250'000);
  }
}

TEST_CASE("work is the same whatever the slices, and with statements marked") {
  const char* source = "let sum = 0; for (let i = 0; i < 9000; i++) sum += [i].map((n) => n % 7)[0]; sum";
  Machine whole(source);
  Machine sliced(source, {}, true);
  CHECK(whole.vm.run() == RunState::Finished);
  while (sliced.vm.run(1) == RunState::Paused) {
  }
  CHECK(whole.text == "26995");
  CHECK(sliced.text == whole.text);
  CHECK(sliced.vm.work() == whole.vm.work());
}

TEST_CASE("a task suspends the run with guest frames beneath it") {
  Machine machine("[20].map((n) => wait(n) + 1)[0] * 2");
  CHECK(machine.vm.run() == RunState::Suspended);
  CHECK(machine.vm.run() == RunState::Finished);
  CHECK(machine.text == "42");
}

TEST_CASE("guest code can neither catch a stop nor run after it") {
  for (const char* source : {"try { teleport() } catch {} finally { wait() }", "new Promise(teleport); wait()",
                             "Promise.resolve({ get then() { teleport() } }); wait()"}) {
    CAPTURE(source);
    Machine machine(source);
    REQUIRE(machine.vm.run() == RunState::Stopped);
    CHECK(machine.vm.stopped()->subject == "teleport");
    CHECK(machine.vm.stopped()->location.unit->name == "test.js");
    CHECK(machine.text.empty());
  }
}

TEST_CASE("runaway recursion is a RangeError, through the VM's stack or through C++") {
  for (const char* source : {"(function f() { f() })()", "(function f() { [0].forEach(f) })()",
                             "'' + { toString() { return '' + this } }", "Math.max(...Array(1e6).keys())"}) {
    CAPTURE(source);
    Machine machine(source);
    CHECK(machine.vm.run() == RunState::Finished);
    CHECK(machine.text == "RangeError: Maximum call stack size exceeded");
  }
}

TEST_CASE("the limit on work holds even where the run cannot pause") {
  Machine machine("+{ valueOf() { for (let n = 0; ; n = -n); } }", {.work_limit = 200'000});
  REQUIRE(machine.vm.run(1'000'000) == RunState::Stopped);
  CHECK(machine.vm.stopped()->reason == Stop::Reason::Work);
}

TEST_CASE("the limit on memory counts what is alive, not garbage") {
  const VMOptions small{.memory_limit = std::size_t{4} << 20U};
  Machine hoarder("const kept = []; for (;;) kept.push(new Array(100).fill(0))", small);
  REQUIRE(hoarder.vm.run() == RunState::Stopped);
  CHECK(hoarder.vm.stopped()->reason == Stop::Reason::Memory);

  Machine litterer("+{ valueOf() { for (let i = 0; i < 20000; i++) new Array(100).fill(0); return 7 } }", small);
  CHECK(litterer.vm.run() == RunState::Finished);
  CHECK(litterer.text == "7");
}

TEST_CASE("an empty counting loop is skipped and leaves its counter right") {
  Machine machine("(() => { let i = 5; for (; i <= 1e10; i++) {} return i })()", {.work_limit = 10'000});
  CHECK(machine.vm.run() == RunState::Finished);
  CHECK(machine.text == "10000000001");
  CHECK(machine.skipped_turns == 9'999'999'996);
}

TEST_CASE("a loop is idle only if nothing in it can change anything") {
  Machine stuck("const state = { done: false }; while (!state.done) {}");
  REQUIRE(stuck.vm.run() == RunState::Stopped);
  CHECK(stuck.vm.stopped()->subject == "idle");

  Machine moving("let reads = 0; const state = { get done() { return ++reads > 9 } }; while (!state.done) {} reads");
  CHECK(moving.vm.run() == RunState::Finished);
  CHECK(moving.text == "10");
}

} // namespace
} // namespace loopline::js
