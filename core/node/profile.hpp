// What differs between releases of Node. No other file tests a version.
#pragma once

#include "js/compiler/compiler.hpp"
#include "js/vm/quirks.hpp"
#include "node/library_rules.hpp"
#include "sim/costs.hpp"
#include "sim/loop.hpp"

#include <cstdint>
#include <span>
#include <string_view>

namespace loopline::node {

/// How many microtasks Node's module loader spends on `import()`. A round is counted from the call.
struct ImportRounds {
  /// Until it starts to walk the graph.
  int start;
  /// Whether each module waits for its dependencies through promises, where later releases link at once.
  bool links_asynchronously;
  /// What loading one module adds.
  int per_load;
  /// From the evaluation to the importer's `then`.
  int finish;
  /// Until a specifier that leads nowhere reaches the importer's `catch`.
  int not_found;
  /// From a failed link to the importer's `catch`.
  int link_error;
  /// From a throw in the entry to the uncaught exception.
  int entry_error;
};

/// One release of Node, as far as scheduling and error handling go.
struct RuntimeProfile {
  std::string_view name;
  std::string_view version;
  std::string_view libuv_version;
  std::string_view v8_version;
  sim::LoopRules loop = sim::libuv_1_45;
  sim::Cost first_output = sim::costs::first_output;

  // Timers and immediates.

  /// Whether ticks and microtasks drain between the timers, and the immediates, of one batch.
  bool checkpoint_inside_batch = true;
  /// Whether each list of timers, and each unref'd timer, has a libuv timer of its own.
  bool native_timer_per_list = false;
  bool throwing_interval_continues = true;
  /// Whether a handled throw in a batch's last immediate lets the newly queued ones run in the same phase.
  bool throwing_last_immediate_extends_phase = true;
  /// Whether each check phase begins with a checkpoint.
  bool checkpoint_before_immediates = true;
  /// Whether a negative or NaN delay is warned of.
  bool warns_of_invalid_delay = false;

  // Promises and errors.

  js::Quirks quirks;
  js::ExtraAwaits extra_awaits;
  /// Whether an unhandled rejection is an uncaught exception, or only a warning.
  bool unhandled_rejection_is_fatal = true;
  /// Whether a rejection is still reported after a listener has handled it earlier in the same batch.
  bool reports_rejection_handled_in_batch = true;
  /// Whether the ticks of a CommonJS entry whose throw was handled run at once.
  bool checkpoint_after_entry_throws = true;
  /// Whether there is an `uncaughtExceptionMonitor` event.
  bool has_exception_monitor = true;
  /// Whether a fatal error ends with the line "Node.js v…".
  bool prints_version_when_fatal = true;

  // Modules.

  bool has_es_modules = true;
  /// Whether ES modules are read through the pool, so that the entry runs in the poll phase.
  bool reads_modules_on_pool = false;
  /// Whether `require` loads ES modules, and a `.js` file is one if its syntax says so.
  bool requires_es_modules = true;
  /// Whether an imported CommonJS module also exports the name "module.exports".
  bool exports_module_exports = false;
  /// Whether an unsettled top-level await is warned of, and its code 13 is what the `exit` event gets.
  bool reports_unsettled_await = true;
  ImportRounds import_rounds{};

  // Sockets.

  /// Whether a server accepts only one connection in each poll.
  bool accepts_one_connection = true;
  /// Whether a short read is followed by the end in the same poll, if that poll has reported a hang-up.
  bool reads_on_after_hang_up = false;

  // Libraries.

  /// The classes that it has as globals and Node 22 lacks. None is simulated.
  std::span<const char* const> later_globals;
  std::int32_t stream_high_water_mark = 64 * 1024;
  std::int32_t read_file_chunk = 512 * 1024;
  /// Whether `promises.readFile` reads until it gets nothing, which takes a fifth trip.
  bool promises_read_to_end = false;
  /// Whether `timers/promises` rejects a delay that is not a number.
  bool timers_promises_check_delay = true;
  /// Whether the global HTTP agents keep their sockets, and `server.close` closes the idle ones.
  bool keeps_alive_by_default = true;
  /// How much longer than it announces an HTTP server keeps an idle connection, in milliseconds.
  std::int32_t keep_alive_grace = 1000;
  /// How long the parser of `fetch` usually takes to compile in the background, in milliseconds. With 0, `fetch`
  /// blocks.
  std::int32_t fetch_parser_time = 3;
  /// Whether `AsyncLocalStorage` takes a `defaultValue`.
  bool storage_takes_default = false;
  StreamRules streams;
  ThreadRules threads;
};

/// Every profile, the default first.
std::span<const RuntimeProfile> profiles();

/// The profile called `name`, such as "node22", or null.
const RuntimeProfile* find_profile(std::string_view name);

} // namespace loopline::node
