// Choices: what makes one run of a program differ from its usual one, and their text, which links and scenarios store.
//
// The text is a list joined by "_". Nothing in it counts steps or decisions, so it outlives changes to the engine.
//
//   t3.1.0-0.0.0   Of the decisions of kind "t" about the callback scheduled at 3:1, number 0 goes to: nobody (0:0).
//   p5.3.1-5.3.2   ...number 1 goes to the third of the contenders scheduled at 5:3.
//   r4             Random numbers come from seed 4.
//   s1000          The process stalls for 1000 ms before each of its readings of the clock.
//   0              Nothing else: each decision takes its likeliest answer, given the earlier ones.
#pragma once

#include "host/session.hpp"

#include <map>
#include <optional>

namespace loopline::analysis {

/// The `ordinal`th of the things at a line and column.
struct Mention {
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  std::uint32_t ordinal = 0;
  auto operator<=>(const Mention&) const = default;
};

/// A decision that does not take its likeliest answer.
struct Deviation {
  sim::DecisionKind kind = sim::DecisionKind::TimerDue;
  Mention decision;
  Mention answer;
};

struct Choices {
  std::vector<Deviation> deviations; ///< In the order in which they happen.
  host::Luck luck;

  /// Nothing if the text is malformed.
  static std::optional<Choices> parse(std::string_view text);
  [[nodiscard]] std::string text() const;
};

/// Answers as some choices say. It finds positions in the trace, so its session must record one.
class Replay : public sim::Chooser {
public:
  explicit Replay(Choices choices) : choices_(std::move(choices)) {}

  /// Called once the session exists, before it runs.
  void attach(host::Session& session);
  std::size_t choose(const sim::Decision& decision) final;
  void overlook() final { has_overlooked_ = true; }

  [[nodiscard]] const Choices& choices() const { return choices_; }
  /// Whether every deviation has found its decision and its answer.
  [[nodiscard]] bool is_spent() const { return applied_ == choices_.deviations.size(); }
  /// Whether some decision was taken without asking.
  [[nodiscard]] bool has_overlooked() const { return has_overlooked_; }

protected:
  /// Answers a decision after the last deviation. `alternatives` has the deviation that gives each option.
  virtual std::size_t on_free_decision(const sim::Decision&, std::span<const Deviation> /*alternatives*/) { return 0; }
  /// Tells of each answer.
  virtual void on_answer(const sim::Decision&, const sim::Option&) {}
  [[nodiscard]] host::Session& session() const { return *session_; }

private:
  std::vector<Deviation> name_options(const sim::Decision& decision);

  Choices choices_;
  host::Session* session_ = nullptr;
  std::map<std::pair<sim::DecisionKind, Mention>, std::uint32_t> occurrences_;
  std::size_t applied_ = 0;
  bool has_overlooked_ = false;
};

} // namespace loopline::analysis
