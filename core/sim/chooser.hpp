#pragma once

#include "sim/costs.hpp"

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace loopline::sim {

/// What a decision settles. Each asks which of its options happens first.
enum class DecisionKind : std::uint8_t {
  /// A timer falls due, or the loop looks at the clock before that.
  TimerDue,
  /// Which of two timers falls due first. It depends on the millisecond in which each was started.
  TimerOrder,
  /// Which request the pool finishes next, unless the loop looks before any is finished.
  PoolFinish,
  /// What ends the wait in the poll phase.
  Wake,
  /// A message or descriptor is ready, or the loop polls before that.
  Arrival,
  /// Which of several ready descriptors the kernel reports first.
  DescriptorOrder,
  /// Which thread or process acts next.
  ThreadOrder,
};

/// The trace's identity of the callback that an option favours, or of the thread for `ThreadOrder`.
using Subject = std::uint32_t;

/// The subject of the option in which the loop looks first and finds nothing.
constexpr Subject nobody = 0;

/// One possible answer.
struct Option {
  Subject subject = nobody;
  /// How much longer than its ordinary range something must take for this answer. Zero makes it a plain race.
  Duration stall = 0;
  /// No stall gives this answer: it takes a machine faster than the costs allow for.
  bool needs_faster_machine = false;

  /// Whether ordinary runs give this answer, if they may stall for up to `jitter`.
  [[nodiscard]] bool within(Duration jitter) const { return !needs_faster_machine && stall <= jitter; }
};

/// A question with at least two answers that agree with the clock and with every earlier answer.
struct Decision {
  DecisionKind kind;
  /// The first is what Node most often does.
  std::vector<Option> options;
};

/// Answers every question that real Node leaves to timing. A run with no chooser takes the first option throughout.
class Chooser {
public:
  virtual ~Chooser() = default;

  /// Returns an index into `decision.options`.
  virtual std::size_t choose(const Decision& decision) = 0;

  /// Says that too much was in flight to follow, so that some decision took its usual answer unasked.
  virtual void overlook() = 0;
};

/// Gives prepared answers, then the usual ones, and keeps what it was asked.
class ScriptedChooser final : public Chooser {
public:
  /// `answers[n]` answers the nth decision. One that is out of range counts as the usual answer.
  explicit ScriptedChooser(std::vector<std::size_t> answers = {}) : answers_(std::move(answers)) {}

  std::size_t choose(const Decision& decision) override {
    const std::size_t position = decisions_.size();
    decisions_.push_back(decision);
    const bool is_scripted = position < answers_.size() && answers_[position] < decision.options.size();
    return is_scripted ? answers_[position] : 0;
  }

  void overlook() override { saw_everything_ = false; }

  /// The decisions of the run, in order.
  [[nodiscard]] const std::vector<Decision>& decisions() const { return decisions_; }

  /// Whether `decisions` holds every point at which the run could have gone another way.
  [[nodiscard]] bool saw_everything() const { return saw_everything_; }

private:
  std::vector<std::size_t> answers_;
  std::vector<Decision> decisions_;
  bool saw_everything_ = true;
};

} // namespace loopline::sim
