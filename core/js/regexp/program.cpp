#include "js/regexp/program.hpp"

#include "js/unicode/utf.hpp"

#include <algorithm>
#include <utility>

namespace loopline::js::regexp {
namespace {

using Kind = Term::Kind;

/// Whether `term` might match without consuming. `first`, if given, gains the characters that it can start with.
bool may_be_empty(const Term& term, CodePointSet* first = nullptr) {
  bool empty = false;
  switch (term.kind) {
  case Kind::Set:
    if (first != nullptr) first->add(term.set);
    return false;
  case Kind::BackReference:
    if (first != nullptr) first->add(0, last_code_point);
    return true;
  case Kind::Assertion:
  case Kind::Lookaround: return true;
  case Kind::Repeat: return may_be_empty(term.children.front(), first) || term.min == 0;
  case Kind::Choice:
    for (const Term& child : term.children) {
      empty |= may_be_empty(child, first);
    }
    return empty;
  case Kind::Sequence:
  case Kind::Group: break;
  }
  return std::ranges::all_of(term.children, [first](const Term& child) { return may_be_empty(child, first); });
}

bool is_anchored(const Term& term) {
  switch (term.kind) {
  case Kind::Assertion: return term.assertion == Assertion::InputStart;
  case Kind::Choice: return std::ranges::all_of(term.children, is_anchored);
  case Kind::Sequence:
  case Kind::Group: return !term.children.empty() && is_anchored(term.children.front());
  default: return false;
  }
}

class Compiler {
public:
  explicit Compiler(Program& program) : program_(program) {}

  void compile(const Term& term, bool backward) {
    switch (term.kind) {
    case Kind::Sequence: compile_sequence(term.children, backward); break;
    case Kind::Choice: compile_choice(term.children, backward); break;
    case Kind::Set: compile_set(term.set, backward); break;
    case Kind::Assertion: emit({.op = Op::Assert, .operand = static_cast<int>(term.assertion)}); break;
    case Kind::Group: compile_group(term, backward); break;
    case Kind::Lookaround: compile_lookaround(term); break;
    case Kind::BackReference: emit({.op = Op::BackReference, .backward = backward, .operand = term.group}); break;
    case Kind::Repeat: compile_repeat(term, backward); break;
    }
  }

private:
  void compile_sequence(const std::vector<Term>& terms, bool backward) {
    for (std::size_t index = 0; index < terms.size(); ++index) {
      compile(terms[backward ? terms.size() - 1 - index : index], backward);
    }
  }

  void compile_choice(const std::vector<Term>& alternatives, bool backward) {
    std::vector<int> exits;
    for (std::size_t index = 0; index + 1 < alternatives.size(); ++index) {
      const int fork = emit({.op = Op::Fork});
      compile(alternatives[index], backward);
      exits.push_back(emit({.op = Op::Jump}));
      land(fork);
    }
    compile(alternatives.back(), backward);
    for (const int exit : exits) {
      land(exit);
    }
  }

  void compile_set(const CodePointSet& set, bool backward) {
    if (set.ranges().size() == 1 && !backward) {
      const auto [first, last] = set.ranges().front();
      if (first == last && utf16_length(first) == 1 && !is_surrogate(first)) {
        emit({.op = Op::Unit, .operand = static_cast<int>(first)});
        return;
      }
    }
    emit({.op = Op::Set, .backward = backward, .operand = add_set(set)});
  }

  void compile_group(const Term& term, bool backward) {
    const int start = 2 * term.group;
    emit({.op = Op::Mark, .operand = backward ? start + 1 : start});
    compile(term.children.front(), backward);
    emit({.op = Op::Mark, .operand = backward ? start : start + 1});
  }

  void compile_lookaround(const Term& term) {
    const int registers = add_register_pair();
    emit({.op = Op::StartLook, .operand = registers});
    const int fork = term.negated ? emit({.op = Op::Fork}) : 0;
    compile(term.children.front(), term.behind);
    emit({.op = term.negated ? Op::RejectLook : Op::KeepLook, .operand = registers});
    if (term.negated) land(fork);
  }

  void compile_repeat(const Term& term, bool backward) {
    const Term& body = term.children.front();
    if (body.kind == Kind::Set && term.greedy && !backward) {
      emit({.op = Op::Run, .operand = add_set(body.set), .min = term.min, .max = term.max});
    } else if (term.min <= 1 && (term.max == 1 || term.max == unbounded) && !may_be_empty(body)) {
      compile_uncounted_loop(term, backward);
    } else {
      compile_counted_loop(term, backward);
    }
  }

  /// `?`, `*` and `+` around a body that always consumes.
  void compile_uncounted_loop(const Term& term, bool backward) {
    const int skip = term.min == 0 ? emit({.op = Op::Fork, .greedy = term.greedy}) : 0;
    const int start = here();
    compile_turn(term, backward);
    if (term.max == unbounded) emit({.op = Op::Fork, .greedy = !term.greedy, .target = start});
    if (term.min == 0) land(skip);
  }

  void compile_counted_loop(const Term& term, bool backward) {
    const int counter = add_register_pair();
    emit({.op = Op::StartLoop, .operand = counter});
    const int loop =
        emit({.op = Op::Loop, .greedy = term.greedy, .operand = counter, .min = term.min, .max = term.max});
    emit({.op = Op::Mark, .operand = counter + 1});
    compile_turn(term, backward);
    emit({.op = Op::EndLoop, .operand = counter, .target = loop, .min = term.min});
    land(loop);
  }

  void compile_turn(const Term& term, bool backward) {
    if (term.group_count > 0)
      emit({.op = Op::Clear, .min = 2 * term.group, .max = 2 * (term.group + term.group_count)});
    compile(term.children.front(), backward);
  }

  [[nodiscard]] int here() const { return static_cast<int>(program_.code.size()); }

  int emit(const Instruction& instruction) {
    program_.code.push_back(instruction);
    return here() - 1;
  }

  /// Makes the next instruction the target of the one at `from`.
  void land(int from) { program_.code[from].target = here(); }

  int add_set(const CodePointSet& set) {
    program_.sets.emplace_back(set);
    return static_cast<int>(program_.sets.size()) - 1;
  }

  int add_register_pair() { return std::exchange(program_.register_count, program_.register_count + 2); }

  Program& program_;
};

} // namespace

CharacterSet::CharacterSet(CodePointSet members) : members_(std::move(members)) {
  for (const auto [first, last] : members_.ranges()) {
    for (char32_t c = first; c <= last && c < latin1_.size(); ++c) {
      latin1_[c] = true;
    }
  }
}

std::size_t Program::size_in_bytes() const {
  // Fixed sizes keep the count the same on every machine.
  std::size_t bytes = 20 * code.size();
  for (const CharacterSet& set : sets) {
    bytes += 64 + set.members().ranges().size_bytes();
  }
  return bytes;
}

Program compile(const Pattern& pattern, Flags flags) {
  Program program{.flags = flags,
                  .names = pattern.names,
                  .group_count = pattern.group_count,
                  .register_count = 2 * pattern.group_count,
                  .anchored = is_anchored(pattern.root)};
  if (CodePointSet first; !may_be_empty(pattern.root, &first)) program.first_characters.emplace(std::move(first));
  Compiler(program).compile(pattern.root, false);
  program.code.push_back({.op = Op::Match});
  return program;
}

} // namespace loopline::js::regexp
