// Every output that a program can give, and whether it is guaranteed.
#pragma once

#include "analysis/clock_test.hpp"
#include "analysis/exploration.hpp"
#include "analysis/printout.hpp"

namespace loopline::analysis {

struct SearchOptions {
  /// How long a run may stall, beyond the ordinary costs, and still count as ordinary.
  sim::Duration jitter = 2 * sim::millisecond;
  /// The work allowed for all runs together.
  std::int64_t budget = 300'000'000;
  /// Without merging, every combination of answers is run. It is there to test merging against.
  bool merges = true;
};

class Search {
public:
  static constexpr std::size_t most_outcomes = 128;
  using RuntimeFactory = std::unique_ptr<host::Runtime> (*)(host::Session&);

  Search(host::Input input, host::Store& store, sim::DiskReader disk, RuntimeFactory make_runtime,
         const SearchOptions& options);
  ~Search();

  /// Does about `slice` more work. Returns false once the search is over.
  bool advance(std::int64_t slice);
  /// How a run ended that could not be followed to its end. If it needs a resource, search again with that.
  [[nodiscard]] const std::optional<host::Ending>& obstacle() const { return obstacle_; }
  /// How the lines of stdout with these identities can change places: "race", "stall" or not at all.
  [[nodiscard]] std::string_view swap_of(Hash first, Hash second) const;
  /// The `Outcomes` of web/engine/analysis.ts.
  [[nodiscard]] std::string json() const;

private:
  /// In this order. `Hurried` takes the place of `Ordinary` where it can; see `Preludes`. The last two only look for a
  /// second output, to tell "timing" from "guaranteed".
  enum class Stage : std::uint8_t { Usual, Hurried, Ordinary, Seeds, Stalls, Clock, Over };
  struct Outcome {
    Printout printout;
    std::string choices;
    bool is_ordinary = true;
    /// What the run prints when it is given the usual run's readings of the clock, if that is known.
    std::string on_usual_clock{};

    /// Whether the two are one outcome: they are equal, or would be but for readings of the clock.
    [[nodiscard]] bool is_like(const Outcome& other) const;
  };
  struct Trial;

  bool begin_trial();
  std::unique_ptr<Replay> next_chooser();
  void enter_next_stage();
  void conclude_trial();
  void abandon_preludes();
  void consider(Outcome outcome);
  void test_clock(Outcome outcome);
  void record(Outcome outcome);
  void give_up(std::string_view reason);
  [[nodiscard]] bool is_ordinary() const { return stage_ < Stage::Stalls; }
  [[nodiscard]] std::string_view verdict() const;

  host::Input input_;
  host::Store& store_;
  sim::DiskReader disk_;
  RuntimeFactory make_runtime_;
  SearchOptions options_;

  Stage stage_ = Stage::Usual;
  std::uint32_t runs_ = 0;
  std::uint32_t runs_in_stage_ = 0;
  std::int64_t work_left_;
  std::optional<Exploration> exploration_;
  std::optional<Preludes> preludes_;
  std::optional<ClockTest> clock_test_;
  std::vector<sim::Duration> usual_readings_;
  /// An output whose run is being repeated on the usual clock.
  std::optional<Outcome> unsettled_;
  std::unique_ptr<Trial> trial_;

  std::vector<Outcome> outcomes_;
  /// Outputs of hurried runs that stalled for longer than the jitter. An ordinary run may yet give them.
  std::vector<Outcome> doubtful_;
  std::optional<Outcome> stalled_; ///< An output that takes a longer stall than the jitter.
  std::string_view shortfall_;     ///< Why the list may be incomplete; empty if it is not.
  std::optional<host::Ending> obstacle_;
  bool may_depend_on_stalls_ = false;
  bool draws_random_ = false;
  bool has_system_picks_ = false;
  bool reads_clock_ = false;
  bool is_bounded_ = false; ///< Whether every ordinary output is in `outcomes_` or `doubtful_`.
  bool prints_readings_ = false;
  bool acts_on_readings_ = false;
  bool stderr_varies_ = false;
};

} // namespace loopline::analysis
