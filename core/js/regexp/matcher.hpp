#pragma once

#include "js/regexp/program.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace loopline::js::regexp {

/// The bound of a group that captured nothing.
inline constexpr int unset = -1;

enum class Outcome : std::uint8_t {
  Matched,
  NoMatch,
  OutOfWork,  ///< The caller refused further steps.
  OutOfStack, ///< Too many choices were open at once.
};

/// Runs programs by backtracking, on a bounded stack of its own. Its buffers are reused from one search to the next.
class Matcher {
public:
  /// Told of every step taken, a few thousand at a time. Returns whether the search may go on.
  using Charge = std::function<bool(std::size_t steps)>;

  explicit Matcher(Charge charge) : charge_(std::move(charge)) {}

  /// Finds the first match at or after `start`, or only at `start` when `sticky`.
  Outcome search(const Program& program, std::u16string_view input, std::size_t start, bool sticky);

  /// After a match, the start and end of each group.
  [[nodiscard]] std::span<const int> bounds() const {
    return std::span(registers_).first(2 * static_cast<std::size_t>(program_->group_count));
  }

private:
  /// What going back over one entry of the stack does.
  struct Entry {
    /// Where to resume. When negative, its complement is the register to restore to `position`.
    int resume;
    int position;
    /// A Run can resume again at each earlier position down to this.
    int floor;
  };

  Outcome attempt(int start);
  bool execute(const Instruction& instruction);
  bool backtrack();
  bool consume(const CharacterSet& set, bool backward);
  bool consume_run(const Instruction& run);
  bool consume_capture(int group, bool backward);
  [[nodiscard]] bool holds(Assertion assertion) const;
  [[nodiscard]] bool is_word_character(int index) const;
  [[nodiscard]] char32_t character_at(int index) const;
  [[nodiscard]] bool splits_pair(int index) const;
  void fork(const Instruction& instruction);
  void store(int index, int value);
  void keep_look(int registers);
  void reject_look(int registers);
  bool settle();

  Charge charge_;
  const Program* program_ = nullptr;
  std::u16string_view input_;
  int length_ = 0;
  bool code_points_ = false;
  int next_ = 0;
  int position_ = 0;
  std::size_t steps_ = 0;
  std::vector<int> registers_;
  std::vector<Entry> stack_;
};

} // namespace loopline::js::regexp
