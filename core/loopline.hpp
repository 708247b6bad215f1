// Loopline's core: runs a JavaScript program on a simulated runtime, and answers questions about its steps.
//
// It does no I/O. Answers are JSON, in the shapes that web/engine declares.
#pragma once

#include "host/run.hpp"
#include "sim/file_system.hpp"
#include "trace/navigation.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace loopline {

namespace host {
class Store;
}
namespace analysis {
class Search;
}

using host::Input;
using host::ModuleKind;
using sim::DiskEntry;
using sim::DiskReader;
using sim::FileKind;
using trace::Anchor;
using trace::Line;
using trace::Step;
using trace::Stream;
using trace::Stride;

/// Keeps resources and compiled code from one run to the next. Runs cannot affect each other through it.
class Engine {
public:
  /// Gives a resource, such as "events.js". If it gives nothing, the run ends and says that it needs it.
  using Loader = std::function<std::optional<std::string>(const std::string& name)>;

  explicit Engine(Loader loader);

private:
  friend class Run;
  friend class Search;
  std::shared_ptr<host::Store> store_;
};

/// A search for every output that a program can give. Its `choices` are ignored.
class Search {
public:
  /// `jitter` is in milliseconds, and `budget` is the work for all runs together. Without `merges` it tries every
  /// combination of answers, which is only good for testing.
  Search(const Engine& engine, Input input, DiskReader disk, double jitter, std::int64_t budget, bool merges = true);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  ~Search();

  /// Does about `slice` more work. Returns false once the search is over.
  bool advance(std::int64_t slice);
  /// The resource for want of which it ended, or nothing.
  [[nodiscard]] std::string needs() const;
  /// `Outcomes`, as far as it has got.
  [[nodiscard]] std::string outcomes_json() const;

private:
  friend class Run;
  Engine engine_;
  std::unique_ptr<analysis::Search> search_;
};

/// One run of a program.
class Run {
public:
  /// `disk` answers for the files that are not in `input`.
  Run(const Engine& engine, Input input, DiskReader disk = {});
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  ~Run();

  /// Does about `slice` more work. Returns false once the run has ended, or has done `budget` in all.
  bool advance(std::int64_t slice, std::int64_t budget);
  /// Whether no budget can take this run further.
  [[nodiscard]] bool has_ended() const;
  [[nodiscard]] std::int64_t work() const;
  [[nodiscard]] Step steps() const;

  /// Hands over what has been printed since the last call.
  void take_output(const std::function<void(Stream, std::string_view)>& write);
  /// The same as a list of `Output`.
  std::string take_output_json();
  /// Why the run stands where it does.
  [[nodiscard]] host::Ending ending() const;
  /// A `Result`, without its output.
  std::string result_json();

  std::string frame_json(Step step);
  std::string timeline_json();
  std::string journey_json(trace::CallbackId callback);
  std::string causes_json(Step step);
  Step next(Step from, Stride stride, int direction, std::span<const Line> breakpoints = {});
  Anchor anchor(Step step);
  trace::Resolved resolve(const Anchor& anchor);

  /// The list of `PrintedLine`: stdout, line by line.
  [[nodiscard]] std::string lines_json() const;
  /// `Why` two of those lines, counted from 0, are in their order. `search` tells if they can swap, and may be null.
  std::string why_json(std::size_t first, std::size_t second, const Search* search);
  /// The `Divergence` of this run, as the left, and `other`; null if they have the same outcome.
  std::string divergence_json(Run& other);

  /// Makes a run that has not begun go only as far as `step`, and note the variables there.
  void watch(Step step);
  /// The list of `Variable` at the watched step.
  [[nodiscard]] std::string variables_json() const;

private:
  struct State;
  std::unique_ptr<State> state_;
};

} // namespace loopline
