#pragma once

#include <cstdint>
#include <string_view>

namespace loopline::sim {

/// A span of virtual time, or a time since the run began, in nanoseconds.
using Duration = std::int64_t;

constexpr Duration microsecond = 1'000;
constexpr Duration millisecond = 1'000'000;

constexpr double in_milliseconds(Duration time) {
  return static_cast<double>(time) / millisecond;
}

/// How long something takes.
struct Cost {
  /// The shortest time in ordinary runs.
  Duration least = 0;
  /// The median, by which the visible clock advances.
  Duration usual = 0;
  /// The longest time in ordinary runs. Anything longer is a stall.
  Duration most = 0;
  /// The time that passes on any machine however fast, as in a wait for the clock.
  Duration certain = 0;

  /// A wait that ends when the clock says so.
  static constexpr Cost exactly(Duration time) { return {time, time, time, time}; }

  /// A computation that usually takes `time`.
  static constexpr Cost about(Duration time) { return {time / 2, time, time * 2, 0}; }

  constexpr Cost operator+(const Cost& other) const {
    return {least + other.least, usual + other.usual, most + other.most, certain + other.certain};
  }

  constexpr Cost operator*(std::int64_t count) const {
    return {least * count, usual * count, most * count, certain * count};
  }
};

/// What Node 22 takes for each operation. tools/node/measure-costs.js prints the medians; docs/node.md has the method.
namespace costs {

constexpr Cost microseconds(Duration least, Duration usual, Duration most) {
  return {least * microsecond, usual * microsecond, most * microsecond, 0};
}

/// A thousand bytecode instructions, from optimised code to the cold interpreter.
inline constexpr Cost thousand_instructions = {200, 1'000, 6'000, 0};

// Node compiles its own functions on first use, which makes the first call of each far slower than the rest.

/// The first write also creates `process.stdout`, and loads the stream modules to do so.
inline constexpr Cost first_output = microseconds(1'200, 7'000, 20'000);
inline constexpr Cost output = microseconds(5, 40, 200);
/// The first console call with a value to format.
inline constexpr Cost first_format = microseconds(100, 1'000, 2'500);
inline constexpr Cost first_timer = microseconds(10, 60, 200);
inline constexpr Cost timer = microseconds(0, 4, 40);
inline constexpr Cost first_immediate = microseconds(30, 120, 300);
inline constexpr Cost immediate = microseconds(0, 2, 20);
inline constexpr Cost first_tick = microseconds(50, 300, 600);
inline constexpr Cost tick = {50, 500, 10'000, 0};
inline constexpr Cost microtask = {20, 200, 8'000, 0};

/// From the end of the entry to the first look at the timers.
inline constexpr Cost loop_start = microseconds(20, 120, 900);
/// One turn of the loop. No machine makes its system calls in under a microsecond.
inline constexpr Cost loop_turn = {microsecond, 6 * microsecond, 60 * microsecond, microsecond};
/// Entering JavaScript from the loop.
inline constexpr Cost callback = microseconds(1, 15, 120);
/// How long after a timer's millisecond begins the poll returns. The wait is a whole number of milliseconds.
inline constexpr Cost timer_wake = microseconds(0, 220, 1'300);
/// How long after a descriptor becomes ready the poll returns.
inline constexpr Cost io_wake = microseconds(2, 20, 200);

/// The first request starts the pool's threads.
inline constexpr Cost first_pool_request = microseconds(80, 300, 900);
inline constexpr Cost pool_request = microseconds(2, 10, 60);
/// A file operation on a pool thread, with the time to wake that thread.
inline constexpr Cost file_trip = microseconds(3, 40, 1'000);
/// What it adds to create, remove or rename a file.
inline constexpr Cost directory_change = microseconds(10, 150, 1'000);
inline constexpr Cost file_kibibyte = {50, 300, 1'500, 0};
/// From the program's call until the kernel looks at the files, in which time the pool can get ahead of it.
inline constexpr Cost file_call_entry = microseconds(0, 0, 300);
inline constexpr Cost synchronous_file_call = microseconds(2, 40, 300);

/// A system call on a socket. None takes under a microsecond, so two of them never tie.
inline constexpr Cost socket_call = {5 * microsecond, 40 * microsecond, 400 * microsecond, microsecond};
/// What is left of serving a socket once its callbacks have run.
inline constexpr Cost socket_poll = Cost::exactly(microsecond);
inline constexpr Cost socket_kibibyte = {100, 500, 2'000, 0};
inline constexpr Cost first_listen = socket_call + microseconds(300, 1'500, 6'000);
inline constexpr Cost first_connect = socket_call + microseconds(500, 3'000, 12'000);
inline constexpr Cost first_accept = socket_call + microseconds(200, 1'000, 4'000);
inline constexpr Cost first_socket_write = socket_call + microseconds(200, 1'000, 4'000);
inline constexpr Cost first_socket_read = socket_call + microseconds(200, 1'500, 8'000);

/// Finding, reading and compiling one of the program's files.
inline constexpr Cost module_file = microseconds(100, 400, 1'200);

/// The first `import()` of a CommonJS program also loads the loader of ES modules.
inline constexpr Cost first_import = microseconds(1'000, 7'000, 25'000);

/// The first `require` of a module that Node does not load at start-up.
struct BuiltinLoad {
  std::string_view name;
  Cost cost;
};

inline constexpr BuiltinLoad builtin_loads[] = {
    {"assert", microseconds(500, 3'000, 8'000)},       {"child_process", microseconds(800, 4'000, 12'000)},
    {"crypto", microseconds(1'500, 7'500, 15'000)},    {"dns", microseconds(300, 2'000, 6'000)},
    {"fs/promises", microseconds(500, 4'000, 12'000)}, {"http", microseconds(1'500, 5'500, 20'000)},
    {"net", microseconds(0, 3'000, 12'000)},           {"perf_hooks", microseconds(200, 1'200, 4'000)},
    {"readline", microseconds(300, 1'500, 5'000)},     {"stream", microseconds(0, 2'500, 8'000)},
    {"timers/promises", microseconds(0, 300, 1'000)},  {"worker_threads", microseconds(500, 3'000, 12'000)},
    {"zlib", microseconds(400, 2'000, 8'000)},
};

} // namespace costs

} // namespace loopline::sim
