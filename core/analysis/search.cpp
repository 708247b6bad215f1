#include "analysis/search.hpp"

#include "trace/json_writer.hpp"

#include <algorithm>

namespace loopline::analysis {
namespace {

using Kind = host::Ending::Kind;

// What the search itself costs, in the units of the engine's work.
constexpr std::int64_t run_work = 100'000;
/// A run's first work is mostly in setting libraries up, which is this many times slower than code that has warmed up.
constexpr std::int64_t cold_work = 40'000;
constexpr std::int64_t cold_slowness = 4;
constexpr std::int64_t event_work = 40;

constexpr std::uint32_t seeds_tried = 12;
/// Once the verdict can only be refined, the search goes on for this part of its budget at most.
constexpr std::int64_t refinement_share = 3;

/// Reads each path once for all runs.
sim::DiskReader remembering(sim::DiskReader disk) {
  if (!disk) return disk;
  return [disk = std::move(disk),
          known = std::make_shared<std::map<std::string, sim::DiskEntry>>()](const std::string& path) {
    const auto [entry, is_new] = known->try_emplace(path);
    if (is_new) entry->second = disk(path);
    return entry->second;
  };
}

/// Whether all that the program will ever print has been printed.
bool is_final(Kind kind) {
  return kind == Kind::Exited || kind == Kind::SyntaxError || kind == Kind::Idle || kind == Kind::Spinning;
}

} // namespace

struct Search::Trial {
  Trial(Search& search, std::unique_ptr<Replay> given)
      : chooser(std::move(given)), session(search.input_, search.store_, search.disk_, chooser.get()) {
    if (chooser) chooser->attach(session);
    if (search.exploration_ && !search.unsettled_) probe = static_cast<const Exploration::Probe*>(chooser.get());
    session.work_limit = search.work_left_;
    runtime = search.make_runtime_(session);
  }

  [[nodiscard]] std::int64_t work() const {
    const auto events = static_cast<std::int64_t>(session.recorder.trace().events.size());
    const std::int64_t cold = std::min(session.work(), cold_work) * cold_slowness;
    return run_work + cold + session.work() + (events * event_work) + (probe ? probe->work() : 0);
  }

  std::unique_ptr<Replay> chooser;
  const Exploration::Probe* probe = nullptr;
  host::Session session;
  std::unique_ptr<host::Runtime> runtime;
};

Search::Search(host::Input input, host::Store& store, sim::DiskReader disk, RuntimeFactory make_runtime,
               const SearchOptions& options)
    : input_(std::move(input)), store_(store), disk_(remembering(std::move(disk))), make_runtime_(make_runtime),
      options_(options), work_left_(options.budget) {
  input_.trace = true;
}

Search::~Search() = default;

bool Search::advance(std::int64_t slice) {
  while (slice > 0 && (trial_ || begin_trial())) {
    const std::int64_t before = trial_->work();
    if (!trial_->session.ending()) trial_->runtime->advance(std::min(slice, std::int64_t{200'000}));
    slice -= trial_->work() - before;
    if (trial_->session.ending() || trial_->work() >= work_left_) {
      slice -= run_work;
      conclude_trial();
      trial_.reset();
    }
  }
  return stage_ != Stage::Over;
}

bool Search::begin_trial() {
  for (; stage_ != Stage::Over; enter_next_stage()) {
    std::unique_ptr<Replay> chooser = next_chooser();
    if (!chooser && (stage_ != Stage::Usual || runs_in_stage_ > 0)) continue;
    if (work_left_ <= 0) {
      give_up("budget");
      return false;
    }
    trial_ = std::make_unique<Trial>(*this, std::move(chooser));
    ++runs_;
    if (!unsettled_) ++runs_in_stage_;
    return true;
  }
  return false;
}

// The usual run has no chooser.
std::unique_ptr<Replay> Search::next_chooser() {
  if (unsettled_) {
    Choices choices = Choices::parse(unsettled_->choices).value_or(Choices{});
    choices.luck.readings = usual_readings_;
    return std::make_unique<Replay>(std::move(choices));
  }
  if (stage_ == Stage::Ordinary && is_bounded_ && doubtful_.empty()) return nullptr;
  if (exploration_) return exploration_->next();
  // One seed shows whether the output depends on what the system picks.
  const std::uint32_t seeds = draws_random_ ? seeds_tried : has_system_picks_ ? 1 : 0;
  if (stage_ == Stage::Seeds && runs_in_stage_ < seeds) {
    return std::make_unique<Replay>(Choices{.luck = {.seed = runs_in_stage_ + 1}});
  }
  const std::optional<Choices> choices = clock_test_ ? clock_test_->next() : std::nullopt;
  return choices ? std::make_unique<Replay>(*choices) : nullptr;
}

void Search::enter_next_stage() {
  // An exploration of all stalls leaves nothing out, so finishing it clears the doubt.
  if (exploration_ && runs_in_stage_ > 0) may_depend_on_stalls_ = exploration_->has_left_out();
  if (stage_ == Stage::Hurried) is_bounded_ = exploration_.has_value();
  if (stage_ == Stage::Seeds && draws_random_) return give_up("random");

  stage_ = static_cast<Stage>(std::to_underlying(stage_) + 1);
  runs_in_stage_ = 0;
  exploration_.reset();
  const Preludes* preludes = preludes_ ? &*preludes_ : nullptr;
  if (stage_ == Stage::Hurried && preludes) exploration_.emplace(options_.jitter, options_.merges, preludes);
  if (stage_ == Stage::Ordinary) exploration_.emplace(options_.jitter, options_.merges, nullptr);
  if (stage_ == Stage::Clock && reads_clock_) clock_test_.emplace(outcomes_.front().printout, usual_readings_);
  if (stage_ != Stage::Stalls) return;
  may_depend_on_stalls_ = may_depend_on_stalls_ || !doubtful_.empty();
  if (outcomes_.size() > 1 || !shortfall_.empty()) stage_ = Stage::Over;
  if (stage_ == Stage::Stalls && may_depend_on_stalls_) {
    exploration_.emplace(std::nullopt, options_.merges, preludes);
    work_left_ = std::min(work_left_, options_.budget / refinement_share);
  }
}

void Search::conclude_trial() {
  const host::Session& session = trial_->session;
  const Replay* chooser = trial_->chooser.get();
  work_left_ -= trial_->work();
  draws_random_ = draws_random_ || session.has_drawn_random;
  has_system_picks_ = has_system_picks_ || session.has_system_picks;
  reads_clock_ = reads_clock_ || session.clock_readings > 0 || session.has_timestamps;
  if (chooser && chooser->has_overlooked()) {
    if (!is_ordinary()) return give_up("crowded");
    shortfall_ = "crowded";
  }
  // Threads take turns here, so only some of the ways in which they can interleave in memory are tried.
  if (session.shares_memory) shortfall_ = "shared";
  const Exploration::Probe* probe = trial_->probe;
  if (probe && exploration_->hurries() && preludes_->is_disturbed(session)) return abandon_preludes();
  if (probe && probe->is_covered()) return;

  const host::Ending* ending = session.ending();
  const bool has_ended = ending != nullptr && is_final(ending->kind);
  if (unsettled_) {
    Outcome outcome = *std::exchange(unsettled_, std::nullopt);
    const Printout again(session);
    if (has_ended && again.has_shape_of(outcome.printout)) outcome.on_usual_clock = again.text;
    return record(std::move(outcome));
  }
  if (has_ended) {
    std::string choices = probe ? probe->choices_made().text() : chooser ? chooser->choices().text() : "";
    const bool is_doubtful = stage_ == Stage::Hurried && probe->stalled() > options_.jitter;
    return consider({Printout(session), std::move(choices), is_ordinary() && !is_doubtful});
  }
  const bool is_refused =
      ending && (ending->kind == Kind::Needs || ending->kind == Kind::Unsupported || ending->kind == Kind::Limit);
  if (is_refused) obstacle_ = *ending;
  give_up(is_refused ? "stopped" : "budget");
}

// The stage is run again in full.
void Search::abandon_preludes() {
  exploration_.reset();
  preludes_.reset();
  doubtful_.clear();
  if (stage_ == Stage::Stalls) exploration_.emplace(std::nullopt, options_.merges, nullptr);
}

void Search::consider(Outcome outcome) {
  const host::Session& session = trial_->session;
  if (stage_ == Stage::Clock) return test_clock(std::move(outcome));
  if (stage_ == Stage::Usual) {
    usual_readings_ = session.readings;
    outcome.on_usual_clock = outcome.printout.text;
    if (Preludes found(session); options_.merges && !found.is_empty()) preludes_ = std::move(found);
  }
  const auto is_equal = [&](const Outcome& known) { return known.printout.text == outcome.printout.text; };
  if (outcome.printout.numbers.empty() || stage_ == Stage::Usual || std::ranges::any_of(outcomes_, is_equal)) {
    return record(std::move(outcome));
  }
  unsettled_ = std::move(outcome);
}

void Search::test_clock(Outcome outcome) {
  const ClockTest::Finding finding = clock_test_->judge(outcome.printout);
  prints_readings_ = prints_readings_ || finding == ClockTest::Finding::PrintsReadings;
  if (finding != ClockTest::Finding::ActsOnReadings) {
    stderr_varies_ = stderr_varies_ || outcome.printout.with_stderr != outcomes_.front().printout.with_stderr;
    return;
  }
  acts_on_readings_ = true;
  // Choices cannot name readings that were given.
  if (trial_->session.luck.stall_milliseconds > 0) stalled_ = std::move(outcome);
  give_up({});
}

bool Search::Outcome::is_like(const Outcome& other) const {
  if (printout.text == other.printout.text || on_usual_clock.empty() || other.on_usual_clock.empty()) {
    return printout.is_like(other.printout);
  }
  return on_usual_clock == other.on_usual_clock && printout.has_shape_of(other.printout);
}

void Search::record(Outcome outcome) {
  const auto is_like = [&](const Outcome& other) { return other.is_like(outcome); };
  if (const auto known = std::ranges::find_if(outcomes_, is_like); known != outcomes_.end()) {
    prints_readings_ = prints_readings_ || known->printout.text != outcome.printout.text;
    stderr_varies_ = stderr_varies_ || known->printout.with_stderr != outcome.printout.with_stderr;
    return;
  }
  if (!is_ordinary()) {
    stalled_ = std::move(outcome);
    return give_up({});
  }
  if (stage_ == Stage::Seeds) draws_random_ = true;
  std::erase_if(doubtful_, is_like);
  if (!outcome.is_ordinary) {
    if (doubtful_.size() == most_outcomes) return abandon_preludes();
    doubtful_.push_back(std::move(outcome));
    return;
  }
  if (outcomes_.size() == most_outcomes) return give_up("outcomes");
  work_left_ -= static_cast<std::int64_t>(outcome.printout.text.size()) * 8;
  outcomes_.push_back(std::move(outcome));
  if (outcomes_.size() == 2) work_left_ = std::min(work_left_, options_.budget / refinement_share);
}

// Past the ordinary runs the list is whole, and giving up only means that it is not shown to be guaranteed.
void Search::give_up(std::string_view reason) {
  if (is_ordinary() && (shortfall_ != "shared" || reason == "stopped")) shortfall_ = reason;
  may_depend_on_stalls_ = true;
  stage_ = Stage::Over;
}

std::string_view Search::verdict() const {
  if (outcomes_.size() > 1) return "race";
  if (stage_ != Stage::Over || !shortfall_.empty()) return "unknown";
  return may_depend_on_stalls_ ? "timing" : "guaranteed";
}

std::string_view Search::swap_of(Hash first, Hash second) const {
  const auto swaps = [&](const Outcome& outcome) {
    const std::vector<PrintedLine>& lines = outcome.printout.lines;
    const auto place = std::ranges::find(lines, first, &PrintedLine::identity);
    return place != lines.end() && std::ranges::find(lines, second, &PrintedLine::identity) < place;
  };
  if (std::ranges::any_of(outcomes_, swaps)) return "race";
  return stalled_ && swaps(*stalled_) ? "stall" : "";
}

std::string Search::json() const {
  trace::JsonWriter json;
  const auto write = [&](std::string_view name, const Outcome& outcome) {
    const Printout& printout = outcome.printout;
    const auto object = json.object(name);
    json.string("stdout", printout.text);
    printout.exit_code ? json.number("exit", *printout.exit_code) : json.null("exit");
    json.string("choices", outcome.choices);

    std::vector<bool> movable(printout.lines.size());
    for (const Outcome& other : outcomes_) {
      const std::vector<bool> moved = find_moved_lines(printout.lines, other.printout.lines);
      for (std::size_t line = 0; line < moved.size(); ++line)
        movable[line] = movable[line] || moved[line];
    }
    const auto lines = json.array("movable");
    for (std::size_t line = 0; line < movable.size(); ++line) {
      if (movable[line]) json.number({}, static_cast<double>(line));
    }
  };
  {
    const auto result = json.object();
    json.string("verdict", verdict());
    json.boolean("complete", stage_ == Stage::Over && shortfall_.empty());
    json.optional_string("shortfall", shortfall_);
    json.number("jitter", sim::in_milliseconds(options_.jitter));
    json.number("runs", runs_);
    {
      const auto caveats = json.array("caveats");
      if (prints_readings_) json.string({}, "readings");
      if (acts_on_readings_) json.string({}, "clock");
      if (stderr_varies_) json.string({}, "stderr");
    }
    if (stalled_) write("stalled", *stalled_);
    const auto list = json.array("outcomes");
    for (const Outcome& outcome : outcomes_)
      write({}, outcome);
  }
  return json.take();
}

} // namespace loopline::analysis
