// What Node 22 takes to start, reach and end another thread. docs/threads.md has the method.
#pragma once

#include "sim/costs.hpp"

namespace loopline::sim::costs {

/// `new Worker`, in the thread that calls it.
inline constexpr Cost first_worker = microseconds(800, 2'500, 14'000);
inline constexpr Cost worker = microseconds(200, 800, 5'000);
/// From there until the worker says that it is online, and from that to its first line.
inline constexpr Cost worker_start = microseconds(8'000, 25'000, 120'000);
inline constexpr Cost worker_entry = microseconds(400, 2'000, 6'000);
/// A worker has its streams loaded before it starts.
inline constexpr Cost first_worker_output = microseconds(200, 1'000, 4'000);
/// From a worker's last line until its parent is told.
inline constexpr Cost worker_end = microseconds(400, 2'000, 8'000);

/// `spawn`, which returns once the child runs its own program.
inline constexpr Cost first_spawn = microseconds(1'500, 5'000, 15'000);
inline constexpr Cost spawn = microseconds(700, 2'500, 10'000);
/// From there to the child's first line.
inline constexpr Cost node_start = microseconds(15'000, 40'000, 220'000);
inline constexpr Cost command_start = microseconds(100, 700, 3'000);
/// From a child's last line until the kernel has taken it apart.
inline constexpr Cost node_end = microseconds(800, 3'000, 10'000);
inline constexpr Cost command_end = microseconds(20, 150, 1'000);

/// Posting a message. None takes under a microsecond, so two of them never tie.
inline constexpr Cost post = {3 * microsecond, 30 * microsecond, 200 * microsecond, microsecond};
inline constexpr Cost first_post = post + microseconds(10, 70, 400);
/// Receiving the first message from another thread.
inline constexpr Cost first_message = callback + microseconds(50, 400, 1'500);

} // namespace loopline::sim::costs
