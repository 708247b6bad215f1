#pragma once

#include "js/regexp/flags.hpp"
#include "js/regexp/pattern.hpp"

#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

namespace loopline::js::regexp {

/// An instruction that does not hold sends the matcher back to its latest choice.
enum class Op : std::uint8_t {
  Unit,          ///< Consumes the code unit `operand`.
  Set,           ///< Consumes a character of the set `operand`.
  Run,           ///< Consumes `min` to `max` characters of the set `operand`, giving them back one by one.
  Assert,        ///< Holds where the Assertion `operand` does.
  BackReference, ///< Consumes what the group `operand` captured.
  Jump,          ///< Goes to `target`.
  Fork,          ///< Chooses between the next instruction, first if `greedy`, and `target`.
  Mark,          ///< Stores the position in the register `operand`.
  Clear,         ///< Unsets the registers from `min` up to `max`.
  StartLoop,     ///< Zeroes the counter in the register `operand`.
  Loop,          ///< Enters the body, or leaves for `target`, as the counter, `min` and `max` allow.
  EndLoop,       ///< Counts a turn and goes to `target`. An optional turn must have consumed something.
  StartLook,     ///< Stores the position, and in the register after `operand` the number of open choices.
  KeepLook,      ///< Goes back to that position, and drops the choices made since.
  RejectLook,    ///< Undoes all since StartLook, and fails.
  Match,         ///< Succeeds.
};

struct Instruction {
  Op op = Op::Match;
  /// Inside a lookbehind, characters are consumed from right to left.
  bool backward = false;
  bool greedy = true;
  int operand = 0;
  int target = 0;
  int min = 0;
  int max = 0;
};

/// A set of code points that answers at once for Latin-1.
class CharacterSet {
public:
  explicit CharacterSet(CodePointSet members);

  [[nodiscard]] bool contains(char32_t c) const { return c < latin1_.size() ? latin1_[c] : members_.contains(c); }
  [[nodiscard]] const CodePointSet& members() const { return members_; }

private:
  std::bitset<256> latin1_;
  CodePointSet members_;
};

/// A compiled pattern. Registers 2n and 2n + 1 hold the bounds of group n; loops and lookarounds use the rest.
struct Program {
  Flags flags;
  std::vector<Instruction> code;
  std::vector<CharacterSet> sets;
  std::vector<GroupName> names;
  int group_count = 1;
  int register_count = 0;
  /// The characters that a match can start with, when it cannot be empty.
  std::optional<CharacterSet> first_characters;
  /// Whether a match can only start at the start of the input.
  bool anchored = false;

  /// Roughly the memory that it owns.
  [[nodiscard]] std::size_t size_in_bytes() const;
};

Program compile(const Pattern& pattern, Flags flags);

} // namespace loopline::js::regexp
