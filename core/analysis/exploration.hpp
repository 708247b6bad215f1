#pragma once

#include "analysis/choices.hpp"
#include "analysis/preludes.hpp"
#include "analysis/situation.hpp"

#include <deque>
#include <unordered_map>

namespace loopline::analysis {

/// The tree of a program's decisions, visited by rerunning, with the fewest deviations first.
///
/// A run is cut short where it reaches a situation that an earlier run has reached with bounds on the clock that were
/// at least as wide: all that can follow has been seen, or is waiting its turn.
class Exploration {
public:
  /// Answers that take longer stalls than `jitter`, in all, are left out. Without it, none is.
  /// With `preludes`, those are hurried, and the runs also stall for as long as that has saved.
  Exploration(std::optional<sim::Duration> jitter, bool merges, const Preludes* preludes);

  /// The chooser of one run. It adds the answers that it does not give to the tree.
  class Probe final : public Replay {
  public:
    Probe(Exploration& exploration, std::size_t node);

    /// Whether the run was cut short.
    [[nodiscard]] bool is_covered() const { return is_covered_; }
    /// The work that the decisions took.
    [[nodiscard]] std::int64_t work() const { return work_; }
    /// How long the run has had to stall for its answers.
    [[nodiscard]] sim::Duration stalled() const { return stalled_; }
    /// The choices that replay the run, with the preludes that it hurried.
    [[nodiscard]] Choices choices_made() const { return exploration_.choices_of(node_); }

  private:
    std::size_t on_free_decision(const sim::Decision& decision, std::span<const Deviation> alternatives) override;
    void on_answer(const sim::Decision& decision, const sim::Option& option) override;
    bool has_been_here(const sim::Decision& decision);
    /// The stall that a decision may take without using up any of the jitter.
    [[nodiscard]] sim::Duration grace(const sim::Decision& decision) const;

    Exploration& exploration_;
    std::size_t node_;
    Situation situation_;
    sim::Duration stalled_ = 0;
    sim::Duration jitter_used_ = 0;
    std::size_t events_at_last_answer_ = 0;
    std::size_t answers_since_event_ = 0;
    std::int64_t work_ = 0;
    bool is_familiar_ = false; ///< Whether another run has been in its latest situation.
    bool is_covered_ = false;
  };

  /// The chooser of the next run, or null if there is none.
  std::unique_ptr<Probe> next();
  /// Whether some answer was left out for its stall.
  [[nodiscard]] bool has_left_out() const { return has_left_out_; }
  [[nodiscard]] bool hurries() const { return preludes_ != nullptr; }

private:
  /// A run: the deviations of `parent`, and one more.
  struct Node {
    std::size_t parent = 0;
    Deviation deviation;
  };
  /// The greatest distances between the points in time that a run refers to.
  using Zone = std::vector<sim::Duration>;

  [[nodiscard]] Choices choices_of(std::size_t node) const;
  std::size_t add_node(std::size_t parent, const Deviation& deviation);
  bool covers(Hash situation, Zone zone);

  std::optional<sim::Duration> jitter_;
  bool merges_;
  const Preludes* preludes_;
  std::deque<Node> nodes_{1};
  /// The nodes still to be run. Those from a situation that is new go first, since the others mostly repeat outputs.
  std::deque<std::size_t> novel_{0};
  std::deque<std::size_t> familiar_;
  std::unordered_map<Hash, std::vector<Zone>> visited_;
  std::size_t remembered_ = 0;
  bool has_left_out_ = false;
};

} // namespace loopline::analysis
