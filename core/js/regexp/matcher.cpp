#include "js/regexp/matcher.hpp"

#include "js/unicode/ascii.hpp"
#include "js/unicode/identifier.hpp"
#include "js/unicode/utf.hpp"

#include <algorithm>
#include <utility>

namespace loopline::js::regexp {
namespace {

/// Both are checked together, so the stack may pass its limit by what one batch of steps pushes.
constexpr std::size_t steps_per_charge = 4096;
constexpr std::size_t max_stack_entries = 4'000'000;

int width(char32_t c) {
  return static_cast<int>(utf16_length(c));
}

} // namespace

Outcome Matcher::search(const Program& program, std::u16string_view input, std::size_t start, bool sticky) {
  program_ = &program;
  input_ = input;
  length_ = static_cast<int>(input.size());
  code_points_ = program.flags.reads_code_points();
  registers_.assign(program.register_count, unset);
  stack_.clear();
  steps_ = registers_.size();

  int index = static_cast<int>(start);
  if (splits_pair(index)) --index;
  const int last_start = sticky || program.anchored ? index : length_;
  Outcome outcome = Outcome::NoMatch;
  while (index <= last_start && outcome == Outcome::NoMatch) {
    const char32_t c = index < length_ ? character_at(index) : 0;
    if (!program.first_characters || program.first_characters->contains(c)) outcome = attempt(index);
    index += width(c);
    ++steps_;
  }
  return outcome != Outcome::OutOfWork && settle() ? outcome : Outcome::OutOfWork;
}

bool Matcher::settle() {
  return charge_(std::exchange(steps_, 0));
}

// A failed attempt restores every register as it empties the stack, so the next one starts clean.
Outcome Matcher::attempt(int start) {
  const std::span<const Instruction> code = program_->code;
  next_ = 0;
  position_ = start;
  while (code[next_].op != Op::Match) {
    if (++steps_ >= steps_per_charge) {
      if (!settle()) return Outcome::OutOfWork;
      if (stack_.size() > max_stack_entries) return Outcome::OutOfStack;
    }
    if (!execute(code[next_++]) && !backtrack()) return Outcome::NoMatch;
  }
  registers_[0] = start;
  registers_[1] = position_;
  return Outcome::Matched;
}

inline bool Matcher::execute(const Instruction& instruction) {
  const int operand = instruction.operand;
  switch (instruction.op) {
  case Op::Unit: return position_ < length_ && input_[position_++] == operand;
  case Op::Set: return consume(program_->sets[operand], instruction.backward);
  case Op::Run: return consume_run(instruction);
  case Op::Assert: return holds(static_cast<Assertion>(operand));
  case Op::BackReference: return consume_capture(operand, instruction.backward);
  case Op::Jump: next_ = instruction.target; break;
  case Op::Fork: fork(instruction); break;
  case Op::Mark: store(operand, position_); break;
  case Op::Clear:
    steps_ += instruction.max - instruction.min;
    for (int index = instruction.min; index < instruction.max; ++index) {
      store(index, unset);
    }
    break;
  case Op::StartLoop: store(operand, 0); break;
  case Op::Loop:
    if (registers_[operand] >= instruction.max) {
      next_ = instruction.target;
    } else if (registers_[operand] >= instruction.min) {
      fork(instruction);
    }
    break;
  case Op::EndLoop:
    if (registers_[operand] >= instruction.min && registers_[operand + 1] == position_) return false;
    store(operand, registers_[operand] + 1);
    next_ = instruction.target;
    break;
  case Op::StartLook:
    store(operand, position_);
    // Only this lookaround reads the height, and nothing backtracks into one that has ended.
    registers_[operand + 1] = static_cast<int>(stack_.size());
    break;
  case Op::KeepLook: keep_look(operand); break;
  case Op::RejectLook: reject_look(operand); return false;
  case Op::Match: break;
  }
  return true;
}

inline bool Matcher::backtrack() {
  for (; !stack_.empty(); stack_.pop_back()) {
    Entry& entry = stack_.back();
    if (entry.resume < 0) {
      registers_[~entry.resume] = entry.position;
      continue;
    }
    next_ = entry.resume;
    position_ = entry.position;
    if (entry.position > entry.floor) {
      entry.position -= splits_pair(entry.position - 1) ? 2 : 1;
    } else {
      stack_.pop_back();
    }
    return true;
  }
  return false;
}

void Matcher::fork(const Instruction& instruction) {
  const int other = instruction.greedy ? instruction.target : std::exchange(next_, instruction.target);
  stack_.push_back({.resume = other, .position = position_, .floor = position_});
}

void Matcher::store(int index, int value) {
  if (registers_[index] == value) return;
  stack_.push_back({.resume = ~index, .position = std::exchange(registers_[index], value), .floor = 0});
}

void Matcher::keep_look(int registers) {
  const auto since = stack_.begin() + registers_[registers + 1];
  steps_ += stack_.end() - since;
  stack_.erase(std::remove_if(since, stack_.end(), [](Entry entry) { return entry.resume >= 0; }), stack_.end());
  position_ = registers_[registers];
}

void Matcher::reject_look(int registers) {
  for (const int height = registers_[registers + 1]; std::ssize(stack_) > height; stack_.pop_back()) {
    if (stack_.back().resume < 0) registers_[~stack_.back().resume] = stack_.back().position;
  }
}

inline char32_t Matcher::character_at(int index) const {
  return code_points_ ? code_point_at(input_, index) : input_[index];
}

inline bool Matcher::splits_pair(int index) const {
  return code_points_ && index > 0 && index < length_ && utf16_length(code_point_at(input_, index - 1)) == 2;
}

inline bool Matcher::consume(const CharacterSet& set, bool backward) {
  if (position_ == (backward ? 0 : length_)) return false;
  const char32_t c = character_at(backward ? position_ - (splits_pair(position_ - 1) ? 2 : 1) : position_);
  if (!set.contains(c)) return false;
  position_ += backward ? -width(c) : width(c);
  return true;
}

bool Matcher::consume_run(const Instruction& run) {
  const CharacterSet& set = program_->sets[run.operand];
  int floor = position_;
  int count = 0;
  while (count < run.max && consume(set, false)) {
    if (++count == run.min) floor = position_;
  }
  steps_ += count;
  if (count > run.min) {
    const int shorter = position_ - (splits_pair(position_ - 1) ? 2 : 1);
    stack_.push_back({.resume = next_, .position = shorter, .floor = floor});
  }
  return count >= run.min;
}

bool Matcher::consume_capture(int group, bool backward) {
  const int start = bounds()[2 * static_cast<std::size_t>(group)];
  const int end = bounds()[(2 * static_cast<std::size_t>(group)) + 1];
  if (start == unset || end == unset) return true;
  const int size = end - start;
  const int from = backward ? position_ - size : position_;
  if (from < 0 || from + size > length_ || splits_pair(from) || splits_pair(from + size)) return false;

  const Flags flags = program_->flags;
  for (int offset = 0; offset < size; ++steps_) {
    const char32_t wanted = character_at(start + offset);
    const char32_t found = character_at(from + offset);
    if (wanted != found && (!flags.has(Flag::IgnoreCase) ||
                            canonicalize(wanted, flags.folding()) != canonicalize(found, flags.folding()))) {
      return false;
    }
    offset += width(wanted);
  }
  position_ = backward ? from : from + size;
  return true;
}

bool Matcher::is_word_character(int index) const {
  if (index < 0 || index >= length_) return false;
  const Flags flags = program_->flags;
  const char32_t c = flags.has(Flag::IgnoreCase) ? canonicalize(input_[index], flags.folding()) : input_[index];
  return is_ascii_letter(c) || is_ascii_digit(c) || c == '_';
}

bool Matcher::holds(Assertion assertion) const {
  switch (assertion) {
  case Assertion::InputStart: return position_ == 0;
  case Assertion::InputEnd: return position_ == length_;
  case Assertion::LineStart: return position_ == 0 || is_line_terminator(input_[position_ - 1]);
  case Assertion::LineEnd: return position_ == length_ || is_line_terminator(input_[position_]);
  case Assertion::WordBoundary: return is_word_character(position_ - 1) != is_word_character(position_);
  case Assertion::NotWordBoundary: return is_word_character(position_ - 1) == is_word_character(position_);
  }
  std::unreachable();
}

} // namespace loopline::js::regexp
