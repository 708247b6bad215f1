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

Exploration::Exploration(std::optional<sim::Duration> jitter, bool merges, const Preludes* preludes)
    : jitter_(jitter), merges_(merges), preludes_(preludes) {
  if (jitter_ && preludes_) *jitter_ += preludes_->slack();
}

std::unique_ptr<Exploration::Probe> Exploration::next() {
  std::deque<std::size_t>& queue = novel_.empty() ? familiar_ : novel_;
  if (queue.empty()) return nullptr;
  auto probe = std::make_unique<Probe>(*this, queue.front());
  queue.pop_front();
  return probe;
}

std::size_t Exploration::add_node(std::size_t parent, const Deviation& deviation) {
  nodes_.push_back({parent, deviation});
  return nodes_.size() - 1;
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
  Hash situation = situation_.hash(run, decision.kind);
  if (situation == 0) return false;
  // Decisions with no event between them are at different places in the loop.
  const bool is_within_loop = decision.kind != sim::DecisionKind::ThreadOrder;
  situation =
      combine(situation, is_within_loop && trace.events.size() == events_at_last_answer_ ? answers_since_event_ : 0);
  situation = combine(situation, std::to_underlying(decision.kind));

  // Only a visitor's inputs are timed from the start of the run.
  const std::optional<sim::Duration>& jitter = exploration_.jitter_;
  Zone zone = run.clock.distances({.has_origin = !run.input.inputs.empty(), .has_costs = jitter.has_value()});
  if (jitter) zone.push_back(*jitter - jitter_used_);
  work_ += static_cast<std::int64_t>(zone.size()) * 4;
  is_familiar_ = exploration_.visited_.contains(situation);
  return exploration_.covers(situation, std::move(zone));
}

sim::Duration Exploration::Probe::grace(const sim::Decision& decision) const {
  return exploration_.preludes_ ? exploration_.preludes_->lag(session(), decision) : 0;
}

std::size_t Exploration::Probe::on_free_decision(const sim::Decision& decision,
                                                 std::span<const Deviation> alternatives) {
  if (is_covered_) return 0;
  const trace::Trace& trace = session().recorder.trace();
  situation_.catch_up(session());
  if (exploration_.merges_ && has_been_here(decision)) {
    is_covered_ = true;
    if (host::Thread* thread = session().active_thread()) thread->end_run({});
    return 0;
  }

  const std::optional<sim::Duration>& jitter = exploration_.jitter_;
  const Preludes* preludes = exploration_.preludes_;
  if (const auto hurried = preludes ? preludes->hurry(trace, decision, jitter.has_value()) : std::nullopt) {
    if (*hurried != 0) node_ = exploration_.add_node(node_, alternatives[*hurried]);
    return *hurried;
  }

  const sim::Duration allowed = std::max<sim::Duration>(0, jitter.value_or(0) - jitter_used_) + grace(decision);
  for (std::size_t index = 1; index < decision.options.size(); ++index) {
    if (jitter && !decision.options[index].within(allowed)) {
      exploration_.has_left_out_ = true;
    } else {
      (is_familiar_ ? exploration_.familiar_ : exploration_.novel_)
          .push_back(exploration_.add_node(node_, alternatives[index]));
      work_ += option_work;
    }
  }
  return 0;
}

void Exploration::Probe::on_answer(const sim::Decision& decision, const sim::Option& option) {
  const trace::Trace& trace = session().recorder.trace();
  situation_.catch_up(session());
  answers_since_event_ =
      std::exchange(events_at_last_answer_, trace.events.size()) == trace.events.size() ? answers_since_event_ + 1 : 1;
  stalled_ += option.stall;
  jitter_used_ += std::max<sim::Duration>(0, option.stall - grace(decision));
  work_ += decision_work;
}

} // namespace loopline::analysis
