#pragma once

#include "analysis/choices.hpp"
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
  Exploration(std::optional<sim::Duration> jitter, bool merges);

  /// The chooser of one run. It adds the answers that it does not give to the tree.
  class Probe final : public Replay {
  public:
    Probe(Exploration& exploration, std::size_t node);

    /// Whether the run was cut short.
    [[nodiscard]] bool is_covered() const { return is_covered_; }
    /// The work that the decisions took.
    [[nodiscard]] std::int64_t work() const { return work_; }

  private:
    void on_free_decision(const sim::Decision& decision, std::span<const Deviation> alternatives) override;
    void on_answer(const sim::Option& option) override;
    bool has_been_here(const sim::Decision& decision);

    Exploration& exploration_;
    std::size_t node_;
    Situation situation_;
    sim::Duration stalled_ = 0;
    std::size_t events_at_last_answer_ = 0;
    std::size_t answers_since_event_ = 0;
    std::int64_t work_ = 0;
    bool is_covered_ = false;
  };

  /// The chooser of the next run, or null if there is none.
  std::unique_ptr<Probe> next();
  /// Whether some answer was left out for its stall.
  [[nodiscard]] bool has_left_out() const { return has_left_out_; }

private:
  /// A run: the deviations of `parent`, and one more.
  struct Node {
    std::size_t parent = 0;
    Deviation deviation;
  };
  /// The greatest distances between the points in time that a run refers to.
  using Zone = std::vector<sim::Duration>;

  [[nodiscard]] Choices choices_of(std::size_t node) const;
  bool covers(Hash situation, Zone zone);

  std::optional<sim::Duration> jitter_;
  bool merges_;
  std::deque<Node> nodes_{1};
  std::size_t next_node_ = 0;
  std::unordered_map<Hash, std::vector<Zone>> visited_;
  std::size_t remembered_ = 0;
  bool has_left_out_ = false;
};

} // namespace loopline::analysis
