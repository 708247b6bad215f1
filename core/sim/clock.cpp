#include "sim/clock.hpp"

#include "sim/time_bounds.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace loopline::sim {

namespace {

/// Where in its millisecond a run starts is luck, so two readings usually differ by their rounded distance.
constexpr Duration rounding_margin = millisecond / 2;

/// Readings this close together usually fall in one millisecond, and are shown as one.
constexpr Duration same_reading = millisecond / 4;

} // namespace

Instant::Point::~Point() {
  bounds->remove(slot);
}

Clock::Clock(Chooser* chooser) : chooser_(chooser), origin_(0, false) {
  if (chooser_ == nullptr) return;
  bounds_ = std::make_shared<TimeBounds>();
  Instant::Point& point = follow(origin_);
  point.slot = bounds_->add_origin(&point.usual);
}

std::vector<Duration> Clock::distances(Extent extent) const {
  return bounds_->distances(extent.has_origin ? 0 : 1, extent.has_costs);
}

bool Clock::can_follow(const Instant& known) const {
  return known.point_ && !bounds_->is_full();
}

Instant::Point& Clock::follow(Instant& moment) const {
  moment.point_ = std::make_shared<Instant::Point>(std::exchange(moment.offset_, 0), bounds_);
  return *moment.point_;
}

Instant Clock::after(const Instant& start, const Cost& cost, std::optional<trace::ThreadId> thread) {
  Instant end(start.usual() + cost.usual, false);
  if (can_follow(start)) {
    Instant::Point& point = follow(end);
    point.slot = bounds_->add_after(&point.usual, {start.point_->slot, start.offset_}, cost);
    if (thread) bounds_->assign(point.slot, *thread);
  }
  return end;
}

Instant Clock::later(const Instant& first, const Instant& second) {
  Instant last(std::max(first.usual(), second.usual()), first.is_whole_ && second.is_whole_);
  if (can_follow(first) && can_follow(second)) {
    Instant::Point& point = follow(last);
    point.slot =
        bounds_->add_later(&point.usual, {first.point_->slot, first.offset_}, {second.point_->slot, second.offset_});
  }
  return last;
}

Instant Clock::whole_millisecond(const Instant& time, Duration usual) {
  Instant reading(usual, true);
  if (can_follow(time)) {
    Instant::Point& point = follow(reading);
    point.slot = bounds_->add_millisecond(&point.usual, {time.point_->slot, time.offset_});
  }
  return reading;
}

bool Clock::usually_has_happened(const Instant& event, const Instant& now) {
  const Duration margin = event.is_whole_ && now.is_whole_ ? rounding_margin : 0;
  return event.usual() <= now.usual() + margin;
}

bool Clock::has_happened(DecisionKind kind, const Contender& event, const Instant& now) {
  if (chooser_ == nullptr) return usually_has_happened(event.at, now);
  const std::array contenders = {event, Contender{now}};
  return earliest(kind, contenders) == 0;
}

std::size_t Clock::earliest(DecisionKind kind, std::span<const Contender> contenders) {
  std::size_t usual = 0;
  for (std::size_t index = 1; index < contenders.size(); ++index) {
    if (!usually_has_happened(contenders[usual].at, contenders[index].at)) usual = index;
  }
  if (chooser_ == nullptr || contenders.size() == 1) return usual;
  if (std::ranges::any_of(contenders, [](const Contender& contender) { return !contender.at.point_; })) {
    chooser_->overlook();
    return usual;
  }
  return ask(kind, contenders, usual);
}

std::size_t Clock::ask(DecisionKind kind, std::span<const Contender> contenders, std::size_t usual) {
  // To beat a contender listed before it, the winner must be strictly earlier.
  const auto term = [&](std::size_t index, std::size_t rival) {
    const Instant& at = contenders[index].at;
    return TimeBounds::Term{at.point_->slot, at.offset_ + (rival < index ? 1 : 0)};
  };

  Decision decision{kind, {}};
  std::vector<std::size_t> winners;
  for (std::size_t turn = 0; turn < contenders.size(); ++turn) {
    const std::size_t candidate = (usual + turn) % contenders.size();
    Option option{contenders[candidate].subject};
    bool is_possible = true;
    for (std::size_t rival = 0; rival < contenders.size(); ++rival) {
      const TimeBounds::Demand demand = bounds_->demand(term(candidate, rival), term(rival, rival));
      is_possible = is_possible && demand.is_possible;
      option.stall = std::max(option.stall, demand.stall);
      option.needs_faster_machine = option.needs_faster_machine || demand.needs_faster_machine;
    }
    if (!is_possible) continue;
    decision.options.push_back(option);
    winners.push_back(candidate);
  }
  if (winners.empty()) return usual;

  // Earlier answers can make the usual order the strained one. The likeliest answer then takes its place.
  const auto strain = [](const Option& option) { return std::pair(option.needs_faster_machine, option.stall); };
  const auto likeliest = std::ranges::min_element(decision.options, {}, strain) - decision.options.begin();
  std::swap(decision.options[0], decision.options[likeliest]);
  std::swap(winners[0], winners[likeliest]);

  const std::size_t winner = winners[winners.size() == 1 ? 0 : chooser_->choose(decision)];
  for (std::size_t rival = 0; rival < contenders.size(); ++rival) {
    bounds_->require(term(winner, rival), term(rival, rival));
  }
  if (winner != usual) bounds_->reconcile();
  return winner;
}

ThreadClock::ThreadClock(Clock& clock, Instant start, trace::Recorder& recorder, trace::ThreadId thread)
    : clock_(clock), recorder_(recorder), thread_(thread), base_(std::move(start)), last_loop_time_(-same_reading) {
  if (thread != 0) base_ = clock_.after(base_, {}, thread);
}

const Instant& ThreadClock::instant() {
  if (spent_.most > 0) base_ = clock_.after(base_, std::exchange(spent_, {}), thread_);
  return base_;
}

Instant ThreadClock::loop_time() {
  if (now() - last_loop_time_ >= same_reading) last_loop_time_ = now();
  return clock_.whole_millisecond(instant(), last_loop_time_);
}

void ThreadClock::spend(const Cost& cost) {
  spent_ = spent_ + cost;
  reads_in_a_row_ = 0;
  show();
}

void ThreadClock::run_code(std::uint64_t instructions) {
  unbilled_instructions_ += instructions;
  spent_ = spent_ + costs::thousand_instructions * static_cast<std::int64_t>(unbilled_instructions_ / 1000);
  unbilled_instructions_ %= 1000;
  show();
}

void ThreadClock::wait_until(const Instant& event) {
  base_ = clock_.later(instant(), event);
  spent_ = {.most = 1}; // Whatever follows is a new point, so that it can be stalled without moving the event.
  reads_in_a_row_ = 0;
  show();
}

Duration ThreadClock::read(Duration resolution) {
  constexpr Duration read_time = 80;
  if (reads_in_a_row_++ == 0) first_read_ = now();
  Duration stride = read_time;
  if (spinning()) {
    // A stride overshoots the program's deadline by under 2%, and by no more than a millisecond.
    stride = std::clamp((now() - first_read_) / 64, microsecond, millisecond);
    if (resolution > stride) stride = resolution - (now() % resolution);
  }
  spent_ = spent_ + Cost::exactly(stride);
  show();
  return now();
}

} // namespace loopline::sim
