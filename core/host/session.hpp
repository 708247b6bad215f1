// What the threads and processes of one run share.
#pragma once

#include "host/exchange.hpp"
#include "host/run.hpp"
#include "host/store.hpp"
#include "sim/clock.hpp"
#include "sim/file_system.hpp"
#include "trace/recorder.hpp"

#include <map>
#include <optional>
#include <span>

namespace loopline::host {

class Thread;

/// A simulated Node or browser, as the public interface drives it.
class Runtime {
public:
  virtual ~Runtime() = default;

  /// Resumes a thread once, for about `slice` of work, or ends the session if none can go on.
  virtual void advance(std::int64_t slice) = 0;
};

/// The chances of a run other than the chooser's.
struct Luck {
  std::uint32_t seed = 0;
  /// How long the process stalls before each reading of the clock, and before each timestamp.
  std::uint32_t stall_milliseconds = 0;
  /// What its first readings give, in place of the time.
  std::vector<sim::Duration> readings{};
  /// Whether files are stamped by a clock that lags and moves in ticks, as the kernel's does.
  bool has_coarse_file_times = false;
};

class Session {
public:
  /// How many bytes a run may print.
  static constexpr std::size_t output_limit = std::size_t{32} << 20U;

  /// `chooser` answers the questions of timing. Without one they get the usual answers, at no cost.
  Session(const Input& input, Store& store, sim::DiskReader disk = {}, sim::Chooser* chooser = nullptr);

  /// Ends the run. The first ending counts. A thread that is running must also stop its VM.
  void end(Ending ending);
  /// The main process ends.
  void exit(int code) { end({.kind = Ending::Kind::Exited, .exit_code = code}); }
  /// Null while the run can go on.
  [[nodiscard]] const Ending* ending() const { return ending_ ? &*ending_ : nullptr; }

  /// The entry's absolute path.
  [[nodiscard]] std::string entry_path() const;
  /// The name by which the input knows a file, given its absolute path or `file:` URL.
  [[nodiscard]] std::string file_name(std::string_view path) const;
  /// Where a stretch of a compiled file is.
  [[nodiscard]] Span span_of(const js::Unit& unit, js::Span span) const;
  /// The ending of a process that dies, with exit code 1, because `source` did not compile.
  [[nodiscard]] Ending syntax_error(std::string_view path, std::string_view source,
                                    const js::CompileError& error) const;

  /// The simulated answer of an outside URL: the input's, or else a default. It joins `replies`.
  Reply reply_for(const std::string& url);

  /// A number from which to derive something that the system picks. It is 0 in the usual run.
  std::uint32_t system_pick() {
    has_system_picks = true;
    return luck.seed;
  }

  /// The work of all threads so far.
  [[nodiscard]] std::int64_t work() const { return work_; }
  /// The thread that ran last, or null.
  [[nodiscard]] Thread* active_thread() const { return active_; }
  /// The threads that exist, the oldest first.
  [[nodiscard]] std::span<Thread* const> threads() const { return threads_; }

  const Input& input;
  Store& store;
  trace::Recorder recorder;
  sim::Clock clock;
  sim::FileSystem files;

  /// The work past which even code that cannot pause, such as a regular expression, is stopped.
  std::int64_t work_limit = std::numeric_limits<std::int64_t>::max();
  /// Whether threads keep their modules' variables, so that they can be shown after the top level has ended.
  bool keeps_variables = false;

  /// Set before the first thread is made.
  Luck luck;

  // What the program consulted, for the outcome search.
  bool has_drawn_random = false;
  /// Whether it met something that the system picks, such as a free port. Most programs print the same regardless.
  bool has_system_picks = false;
  /// Whether it was given a time that it did not ask the clock for, such as a file's. Most programs ignore that.
  bool has_timestamps = false;
  std::uint64_t clock_readings = 0;
  /// What the first of those gave.
  std::vector<sim::Duration> readings;
  /// How long the trace was at each call that may have changed a file.
  std::vector<trace::EventId> file_changes;
  /// Whether a whole file has been read with an AbortSignal.
  bool has_abortable_read = false;
  /// Whether a thread has been sent a SharedArrayBuffer of another.
  bool shares_memory = false;
  /// Kept from the second thread on, and only in a run with a chooser.
  std::vector<Exchange> exchanges;

  // What the runtime found out, for the views.
  ModuleKind entry_kind = ModuleKind::CommonJs;
  std::uint32_t pool_size = 4;
  /// The replies that the program has asked for, each once.
  std::vector<Reply> replies;
  /// The start of what the program answered to each of the visitor's requests, by its index in the input.
  std::map<std::size_t, std::string> answers;

private:
  friend class Thread;

  [[nodiscard]] Span locate(std::string_view path, const std::vector<std::uint32_t>& line_starts, js::Span span) const;

  std::optional<Ending> ending_;
  std::int64_t work_ = 0;
  std::uint64_t stalls_ = 0;
  std::uint32_t threads_made_ = 0;
  std::vector<Thread*> threads_;
  Thread* active_ = nullptr;
};

} // namespace loopline::host
