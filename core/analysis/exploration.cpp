#include "analysis/exploration.hpp"

#include "host/thread.hpp"

#include <algorithm>

namespace loopline::analysis {
namespace {

constexpr std::int64_t decision_work = 1000;
constexpr std::int64_t option_work = 200;
/// Distances kept for merging, at 8 bytes each. Past it, no more zones are remembered.
constexpr std::size_t most_remembered = std::size_t{4} << 20U;

} // namespace

Exploration::Exploration(std::optional<sim::Duration> jitter, bool merges) : jitter_(jitter), merges_(merges) {}

std::unique_ptr<Exploration::Probe> Exploration::next() {
  return next_node_ < nodes_.size() ? std::make_unique<Probe>(*this, next_node_++) : nullptr;
}

Choices Exploration::choices_of(std::size_t node) const {
  Choices choices;
  for (; node != 0; node = nodes_[node].parent)
    choices.deviations.push_back(nodes_[node].deviation);
  std::ranges::reverse(choices.deviations);
  return choices;
}

bool Exploration::covers(Hash situation, Zone zone) {
  const auto contains = [](const Zone& outer, const Zone& inner) {
    return std::ranges::equal(outer, inner, std::greater_equal());
  };
  std::vector<Zone>& seen = visited_[situation];
  if (std::ranges::any_of(seen, [&](const Zone& earlier) { return contains(earlier, zone); })) return true;
  std::erase_if(seen, [&](const Zone& earlier) { return contains(zone, earlier); });
  if (remembered_ < most_remembered) remembered_ += seen.emplace_back(std::move(zone)).size();
  return false;
}

Exploration::Probe::Probe(Exploration& exploration, std::size_t node)
    : Replay(exploration.choices_of(node)), exploration_(exploration), node_(node) {}

bool Exploration::Probe::has_been_here(const sim::Decision& decision) {
  const host::Session& run = session();
  const trace::Trace& trace = run.recorder.trace();
  Hash situation = situation_.hash(trace);
  if (situation == 0) return false;
  // Decisions with no event between them are at different places in the loop.
  situation = combine(situation, trace.events.size() == events_at_last_answer_ ? answers_since_event_ : 0);
  situation = combine(situation, std::to_underlying(decision.kind));

  // Only a visitor's inputs are timed from the start of the run.
  const std::optional<sim::Duration>& jitter = exploration_.jitter_;
  Zone zone = run.clock.distances({.has_origin = !run.input.inputs.empty(), .has_costs = jitter.has_value()});
  if (jitter) zone.push_back(*jitter - stalled_);
  work_ += static_cast<std::int64_t>(zone.size()) * 4;
  return exploration_.covers(situation, std::move(zone));
}

void Exploration::Probe::on_free_decision(const sim::Decision& decision, std::span<const Deviation> alternatives) {
  if (is_covered_) return;
  situation_.catch_up(session().recorder.trace(), session().files.has_changed());
  if (exploration_.merges_ && has_been_here(decision)) {
    is_covered_ = true;
    if (host::Thread* thread = session().active_thread()) thread->end_run({});
    return;
  }
  for (std::size_t index = 1; index < decision.options.size(); ++index) {
    const std::optional<sim::Duration>& jitter = exploration_.jitter_;
    if (jitter && !decision.options[index].within(std::max<sim::Duration>(0, *jitter - stalled_))) {
      exploration_.has_left_out_ = true;
    } else {
      exploration_.nodes_.push_back({node_, alternatives[index]});
      work_ += option_work;
    }
  }
}

void Exploration::Probe::on_answer(const sim::Option& option) {
  const trace::Trace& trace = session().recorder.trace();
  situation_.catch_up(trace, session().files.has_changed());
  answers_since_event_ =
      std::exchange(events_at_last_answer_, trace.events.size()) == trace.events.size() ? answers_since_event_ + 1 : 1;
  stalled_ += option.stall;
  work_ += decision_work;
}

} // namespace loopline::analysis
