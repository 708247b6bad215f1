// Atomics.wait, waitAsync and notify among the threads of a run.
#pragma once

#include "js/builtins/binary/atomics.hpp"

#include <memory>
#include <vector>

namespace loopline::node {

class Environment;
class AsyncWait;

/// A thread, or a promise of one, that waits at an address.
struct Waiter {
  js::WaitAddress address;
  Environment* thread;
  /// Null if the thread itself is blocked.
  AsyncWait* promise;
};

/// The oldest first.
using Waiters = std::vector<Waiter>;

/// Lets the thread's `Atomics` wait.
void install_agent(Environment& environment);

} // namespace loopline::node
