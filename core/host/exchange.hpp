// What threads do to the things that they share, which the trace does not tell in full.
#pragma once

#include "trace/trace.hpp"

#include <cstdint>

namespace loopline::host {

/// Uses of different media, or of different members of one, commute.
enum class Medium : std::uint8_t {
  /// The two ends of a port's queue.
  PortTail,
  PortHead,
  /// The two ends of the bytes that wait for a socket.
  SocketTail,
  SocketHead,
  /// Who listens where, and the free ports.
  Addresses,
  Files,
  /// The numbers that new threads and processes get.
  Births,
  /// A thread's last steps.
  Death,
};

/// One use of something shared.
struct Exchange {
  Medium medium;
  /// The number of the port, socket or thread.
  std::int32_t member = 0;
  /// Whatever else can differ from run to run, such as the size of a read.
  std::int64_t detail = 0;
  /// Whether it changes nothing, and so commutes with others that change nothing.
  bool only_looks = false;

  /// Who made it, and how much work that thread had done by then.
  trace::ThreadId thread = 0;
  std::int64_t work = 0;
};

} // namespace loopline::host
