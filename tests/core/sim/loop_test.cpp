#include "sim/loop.hpp"
#include "sim/scheduler.hpp"

#include <doctest/doctest.h>

#include <functional>
#include <map>
#include <set>
#include <string>

namespace loopline::sim {
namespace {

struct Action : Callback {
  std::function<void()> run;
};

/// A loop whose callbacks write their names to a log.
struct Machine : Runnable {
  explicit Machine(Clock& clock, const LoopRules& rules = libuv_1_45)
      : time(clock, clock.origin(), recorder), pool(clock, recorder), loop(rules, time, pool) {
    pool.start(Pool::default_size);
  }

  CallbackPtr action(const std::string& name, const std::function<void()>& then = {}) {
    auto callback = std::make_shared<Action>();
    callback->run = [this, name, then] {
      log += name;
      if (then) then();
    };
    return callback;
  }

  std::shared_ptr<Timer> timer(const std::string& name, int delay, const std::function<void()>& then = {}) {
    auto started = std::make_shared<Timer>(action(name, then));
    loop.start(started, {loop.update_time() + delay * millisecond});
    return started;
  }

  void immediate(const std::string& name, bool is_referenced = true) {
    loop.set_check_work(true, is_referenced);
    loop.set_check(action(name, [this] {
      loop.set_check_work(false, false);
      loop.set_check(nullptr);
    }));
  }

  void request(const std::string& name, Cost cost, bool is_slow = false, const std::function<void()>& then = {}) {
    loop.submit({.label = name, .cost = cost, .is_slow = is_slow, .done = action(name, then)});
  }

  /// Runs until other threads may go. Returns false at the end.
  bool step() {
    while (routine.advance()) {
      const CallbackPtr callback = routine.take();
      if (!callback) return true;
      static_cast<Action&>(*callback).run();
    }
    return false;
  }

  std::string finish() {
    while (step())
      REQUIRE(loop.next_activity());
    return log;
  }

  std::optional<Instant> next_activity() override { return loop.next_activity(); }
  std::vector<Instant> later_activities() override { return loop.later_activities(); }
  [[nodiscard]] Subject subject() const override { return nobody; }

  trace::Recorder recorder{0};
  ThreadClock time;
  Pool pool;
  Loop loop;
  Routine routine = loop.run();
  std::string log;
};

using Program = std::function<void(Machine&)>;
using Logs = std::set<std::string>;

/// Every log that answers within `jitter` give. With no jitter, any possible answer counts.
Logs logs_of(const std::function<std::string(Clock&)>& run, std::optional<Duration> jitter) {
  Logs logs;
  std::vector<std::vector<std::size_t>> scripts = {{}};
  while (!scripts.empty()) {
    const std::vector<std::size_t> script = scripts.back();
    scripts.pop_back();
    ScriptedChooser chooser(script);
    Clock clock(&chooser);
    logs.insert(run(clock));
    REQUIRE(chooser.saw_everything());
    for (std::size_t position = script.size(); position < chooser.decisions().size(); ++position) {
      const std::vector<Option>& options = chooser.decisions()[position].options;
      for (std::size_t option = 1; option < options.size(); ++option) {
        if (jitter && !options[option].within(*jitter)) continue;
        std::vector<std::size_t>& branch = scripts.emplace_back(script);
        branch.resize(position);
        branch.push_back(option);
      }
    }
  }
  return logs;
}

Logs outcomes(const Program& program, std::optional<Duration> jitter) {
  const auto run = [&](Clock& clock) {
    Machine machine(clock);
    program(machine);
    return machine.finish();
  };
  return logs_of(run, jitter);
}

void run_together(Clock& clock, Machine& first, Machine& second) {
  Scheduler scheduler(clock);
  scheduler.add(first);
  scheduler.add(second);
  while (Runnable* next = scheduler.pick()) {
    if (!static_cast<Machine*>(next)->step()) scheduler.remove(*next);
  }
}

std::string usual(const Program& program, const LoopRules& rules = libuv_1_45) {
  Clock clock;
  Machine machine(clock, rules);
  program(machine);
  return machine.finish();
}

constexpr std::optional<Duration> any_timing;

TEST_CASE("a timer and an immediate race from the entry, and the immediate usually wins") {
  const Program program = [](Machine& machine) {
    machine.timer("t", 1);
    machine.immediate("i");
    machine.time.spend(costs::loop_start);
  };
  CHECK(usual(program) == "it");
  CHECK(outcomes(program, 0) == Logs{"it", "ti"});
}

TEST_CASE("no timing lets the timer win inside an I/O callback") {
  const Program program = [](Machine& machine) {
    machine.request("r", costs::file_trip, false, [&machine] {
      machine.timer("t", 1);
      machine.immediate("i");
    });
  };
  CHECK(outcomes(program, any_timing) == Logs{"rit"});
}

TEST_CASE("a short timer loses to a long one only through a stall as long as their difference") {
  const Program program = [](Machine& machine) {
    machine.timer("L", 50);
    machine.time.spend(costs::timer);
    machine.timer("s", 10);
  };
  CHECK(outcomes(program, 38 * millisecond) == Logs{"sL"});
  CHECK(outcomes(program, 40 * millisecond) == Logs{"sL", "Ls"});
}

TEST_CASE("a wait for the clock rules out an answer, and a slow operation only makes it unlikely") {
  const auto after = [](Cost cost) -> Program {
    return [cost](Machine& machine) {
      machine.timer("t", 1);
      machine.immediate("i");
      machine.time.spend(cost);
    };
  };
  CHECK(outcomes(after(Cost::exactly(millisecond)), any_timing) == Logs{"ti"});
  CHECK(outcomes(after(costs::first_output), 1000 * millisecond) == Logs{"ti"});
  CHECK(outcomes(after(costs::first_output), any_timing) == Logs{"ti", "it"});
}

TEST_CASE("a lone timer takes no decision") {
  ScriptedChooser chooser;
  Clock clock(&chooser);
  Machine machine(clock);
  machine.timer("a", 1, [&machine] { machine.timer("b", 5); });
  machine.time.spend(costs::loop_start);
  CHECK(machine.finish() == "ab");
  CHECK(chooser.decisions().empty());
}

TEST_CASE("parallel requests usually finish in order, and may finish in any") {
  const Program program = [](Machine& machine) {
    for (const char* name : {"a", "b", "c"})
      machine.request(name, costs::file_trip);
  };
  CHECK(usual(program) == "abc");
  CHECK(outcomes(program, 0).size() == 6);
}

TEST_CASE("a fifth request waits for a thread, and slow ones get only two") {
  const Cost long_work = Cost::about(100 * millisecond);
  const auto behind = [&](bool is_slow) -> Program {
    return [=](Machine& machine) {
      for (const char* name : {"a", "b", "c", "d"})
        machine.request(name, long_work, is_slow);
      machine.request("x", costs::file_trip);
    };
  };
  CHECK(usual(behind(false)) == "axbcd");
  CHECK(usual(behind(true)) == "xabcd");
}

TEST_CASE("libuv 1.45 moved the test for life, so unreferenced work of the last turn differs") {
  const Program immediate_from_timer = [](Machine& machine) {
    machine.timer("t", 5, [&machine] { machine.immediate("i", false); });
  };
  CHECK(usual(immediate_from_timer, libuv_1_44) == "ti");
  CHECK(usual(immediate_from_timer, libuv_1_45) == "t");
}

TEST_CASE("pending callbacks run before poll, and handles close last first") {
  CHECK(usual([](Machine& machine) {
          for (const char* name : {"a", "b"}) {
            machine.loop.close(machine.loop.open(HandleKind::Descriptor), machine.action(name));
          }
          machine.immediate("i");
          machine.loop.defer(machine.action("p"));
        }) == "piba");
}

TEST_CASE("poll serves the pool, then ports in order of creation, then signals") {
  CHECK(usual([](Machine& machine) {
          const auto open = [&](HandleKind kind) {
            std::shared_ptr<Handle> handle = machine.loop.open(kind);
            handle->is_active = true;
            handle->is_referenced = false;
            return handle;
          };
          const auto signal = open(HandleKind::Signal);
          const auto first = open(HandleKind::Wakeup);
          const auto second = open(HandleKind::Wakeup);
          signal->post(machine.time.instant(), machine.action("s"));
          second->post(machine.time.instant(), machine.action("2"));
          first->post(machine.time.instant(), machine.action("1"));
          machine.request("r", costs::file_trip);
          machine.time.spend(Cost::exactly(millisecond));
        }) == "r12s");
}

TEST_CASE("a thread that waits for a message gets it at the time at which another sends it") {
  Clock clock;
  Machine receiver(clock);
  Machine sender(clock);
  const std::shared_ptr<Handle> port = receiver.loop.open(HandleKind::Wakeup);
  port->is_active = true;
  receiver.timer("a", 10);
  receiver.timer("b", 30);
  sender.timer("s", 20,
               [&] { port->post(sender.time.instant(), receiver.action("m", [&] { port->is_active = false; })); });

  run_together(clock, receiver, sender);
  CHECK(receiver.log == "amb");
}

TEST_CASE("a thread whose request is late still fires its timer before another thread's later one") {
  const auto run = [](Clock& clock) {
    Machine first(clock);
    Machine second(clock);
    first.request("r", {.least = millisecond, .usual = 5 * millisecond, .most = 100 * millisecond});
    first.timer("t", 20);
    second.timer("", 50, [&] { first.log += "s"; });
    run_together(clock, first, second);
    return first.log;
  };
  CHECK(logs_of(run, 0) == Logs{"rts", "trs", "tsr"});
}

TEST_CASE("the chooser is told when too much is in flight to follow") {
  ScriptedChooser chooser;
  Clock clock(&chooser);
  Machine machine(clock);
  for (int delay = 1; delay <= 100; ++delay)
    machine.timer(".", delay);
  CHECK(machine.finish().size() == 100);
  CHECK_FALSE(chooser.saw_everything());
}

TEST_CASE("a program that spins on the clock gets there in few reads") {
  Clock clock;
  Machine machine(clock);
  int reads = 0;
  while (machine.time.read(millisecond) < 100 * millisecond)
    ++reads;
  CHECK(machine.time.now() == 100 * millisecond);
  CHECK(reads < 200);
}

TEST_CASE("a loop that ends frees an event that it never served, even one that owns its handle") {
  struct Owner : Callback {
    std::shared_ptr<Handle> handle;
  };
  trace::Recorder recorder;
  Clock clock;
  ThreadClock time(clock, clock.origin(), recorder);
  Pool pool(clock, recorder);
  std::weak_ptr<Owner> watched;
  {
    Loop loop(libuv_1_45, time, pool);
    const auto owner = std::make_shared<Owner>();
    owner->handle = loop.open(HandleKind::Signal);
    owner->handle->post(clock.origin(), owner);
    watched = owner;
  }
  CHECK(watched.expired());
}

} // namespace
} // namespace loopline::sim
