#pragma once

#include "host/session.hpp"
#include "node/profile.hpp"
#include "sim/file_system.hpp"
#include "sim/network.hpp"
#include "sim/pool.hpp"

#include <array>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace loopline::node {

class SignalWatcher;

/// What a file descriptor refers to.
struct OpenFile {
  std::shared_ptr<sim::Inode> inode;
  int flags = 0;
  std::size_t position = 0;
};

/// Where a process's stdout or stderr leads: to the run's own, into a socket, or with neither nowhere.
struct Output {
  std::optional<trace::Stream> stream;
  sim::SocketId socket = 0;
};

/// What the main thread of one Node process shares with its workers.
struct Process {
  static constexpr int first_pid = 4242;
  static constexpr std::string_view executable = "/usr/local/bin/node";

  Process(host::Session& run, const RuntimeProfile& process_profile)
      : session(run), profile(process_profile), pool(session.clock, session.recorder), cwd(session.input.cwd) {}

  host::Session& session;
  const RuntimeProfile& profile;
  sim::Pool pool;
  std::string cwd;
  std::map<int, OpenFile> open_files;
  /// With coarse file times: when its latest file call was made, and the time that this gave to files.
  double last_file_call = 0;
  double file_time = 0;
  int pid = first_pid;
  /// The socket that `process.stdin` reads, once there is one.
  sim::SocketId standard_input = 0;
  /// The pipe that its parent gave it as stdin, or 0.
  sim::SocketId piped_input = 0;
  /// Whether its stdin is the run's own.
  bool has_outside_input = true;
  /// By `trace::Stream`.
  std::array<Output, 2> outputs = {{{trace::Stream::Stdout}, {trace::Stream::Stderr}}};
  /// How many of its writes to those are on the pool.
  int outputs_on_pool = 0;
  int workers_started = 0;
  /// The signals that it listens for, by number.
  std::map<int, SignalWatcher*> signal_watchers;
  /// The signal that ended it, or 0.
  int killed_by = 0;
};

} // namespace loopline::node
