// The part of Atomics that needs a clock and other threads, which a runtime supplies.
#pragma once

#include "js/builtins/binary/array_buffer.hpp"

namespace loopline::js {

/// A place in shared memory that threads wait on. https://tc39.es/ecma262/#sec-waiterlist-records
struct WaitAddress {
  std::shared_ptr<DataBlock> block;
  std::size_t byte_index = 0;
  bool operator==(const WaitAddress&) const = default;
};

/// A VM's link to the other threads. Timeouts are in milliseconds, above 0 and possibly infinite.
class Agent : public Cell {
public:
  /// Blocks, and gives "ok" or "timed-out". It may end in `VM::tail_task`.
  virtual Result<Value> wait(VM& vm, const WaitAddress& address, double timeout) = 0;
  /// A promise of the same.
  virtual Result<Value> wait_async(VM& vm, const WaitAddress& address, double timeout) = 0;
  /// Wakes up to `count` waiters, the oldest first, and tells how many there were.
  virtual Result<std::uint32_t> notify(VM& vm, const WaitAddress& address, double count) = 0;
};

/// Gives the VM its agent. Without one, a wait that would take time is refused.
void install_agent(VM& vm, Agent* agent);

} // namespace loopline::js
