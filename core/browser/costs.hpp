// How long things take in a page. These are estimates, with ranges wide enough to keep Chromium's races open.
#pragma once

#include "sim/costs.hpp"

namespace loopline::browser::costs {

using sim::costs::microseconds;

inline constexpr sim::Cost first_output = microseconds(10, 100, 1'000);
inline constexpr sim::Cost timer = microseconds(0, 4, 40);
/// Picking a task and entering JavaScript. No machine does it in under a microsecond.
inline constexpr sim::Cost task = microseconds(0, 20, 150) + sim::Cost::exactly(sim::microsecond);
/// How late a sleeping page wakes.
inline constexpr sim::Cost wake = microseconds(0, 100, 1'200);
/// A request to the page's own server.
inline constexpr sim::Cost local_request = microseconds(500, 6'000, 40'000);

/// Reading a body that has arrived.
inline constexpr sim::Cost body = microseconds(0, 300, 5'000);
/// What Chromium does for a new page between its script and its first task. A 1 ms timer is usually due by then.
inline constexpr sim::Cost after_script = microseconds(0, 1'500, 8'000);
/// From the end of the script to the `load` event.
inline constexpr sim::Cost rest_of_loading = microseconds(0, 2'000, 20'000);

/// The distance between two frames of a 60 Hz screen.
inline constexpr sim::Duration frame = 16'667 * sim::microsecond;
/// After this long without a frame, Chromium puts the next one ahead of other tasks.
inline constexpr sim::Duration frame_starvation = 100 * sim::millisecond;
/// The longest idle period. https://w3c.github.io/requestidlecallback/#why50
inline constexpr sim::Duration idle_period = 50 * sim::millisecond;

} // namespace loopline::browser::costs
