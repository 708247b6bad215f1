// How the V8 of a simulated runtime differs from Node 22's.
#pragma once

#include <cstdint>

namespace loopline::js {

/// Whose standard library a realm has. Each has all that those before it have.
enum class Edition : std::uint8_t { Node22, Node24, Chromium };

struct Quirks {
  /// Whether `await` makes a new promise even for a native one, which takes two more microtasks.
  bool await_wraps_promises = false;
  /// Whether `for await` and `yield*` close a synchronous iterator that yields a rejection, or that lacks `throw`.
  bool closes_sync_iterators = false;
  Edition edition = Edition::Node22;
};

} // namespace loopline::js
