#include "js/compiler/code_builder.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace loopline::js::compiler {
namespace {

/// Whether the instruction plainly writes, calls or suspends, so that a loop around it may make progress.
bool has_effect(Opcode opcode) {
  using enum Opcode;
  switch (opcode) {
  case SetBox:
  case SetCapture:
  case SetGlobal:
  case DeleteGlobal:
  case SetProperty:
  case SetElement:
  case SetSuper:
  case SetPrivate:
  case Delete:
  case Call:
  case CallWithoutThis:
  case Construct:
  case CallEval:
  case Import:
  case IteratorStep:
  case ForInNext:
  case Await:
  case Yield:
  case YieldResult: return true;
  default: return false;
  }
}

} // namespace

std::unique_ptr<Code> CodeBuilder::finish() {
  constexpr uint32_t most_work_per_call = 64;
  code_->work = std::clamp(work_, 1U, most_work_per_call);
  return std::move(code_);
}

Register CodeBuilder::allocate(size_t count) {
  const Register first = top_;
  top_ += static_cast<Register>(count);
  code_->register_count = std::max(code_->register_count, static_cast<uint32_t>(top_));
  return first;
}

int32_t CodeBuilder::constant(syntax::Name text) {
  const auto [entry, is_new] = texts_.try_emplace(text);
  if (is_new) entry->second = constant(std::u16string(text->text));
  return entry->second;
}

int32_t CodeBuilder::constant(Constant value) {
  code_->constants.push_back(std::move(value));
  return static_cast<int32_t>(code_->constants.size() - 1);
}

void CodeBuilder::emit(Opcode opcode, int32_t a, int32_t b, int32_t c, int32_t d, int32_t e) {
  const std::array operands = {a, b, c, d, e};
  const std::string_view letters = opcode_table[static_cast<size_t>(opcode)].operands;
  code_->words.push_back(static_cast<int32_t>(opcode));
  for (size_t index = 0; index < letters.size(); ++index) {
    code_->words.push_back(letters[index] == 'c' ? static_cast<int32_t>(code_->cache_count++) : operands[index]);
  }
  if (opcode != Opcode::Statement) ++work_;
  if (has_effect(opcode)) ++effects_;
}

void CodeBuilder::move(Register destination, Register source) {
  if (destination != source) emit(Opcode::Move, destination, source);
}

void CodeBuilder::jump(Label& target, Opcode opcode, int32_t a, int32_t b, int32_t c) {
  emit(opcode, a, b, c);
  code_->words.back() = std::exchange(target.last_use, static_cast<int32_t>(offset() - 1));
}

void CodeBuilder::bind(Label& label) {
  while (label.is_used())
    label.last_use = std::exchange(code_->words[label.last_use], static_cast<int32_t>(offset()));
}

void CodeBuilder::catch_here(uint32_t begin, uint32_t end, Register exception) {
  code_->handlers.push_back({begin, end, offset(), static_cast<uint32_t>(exception)});
}

void CodeBuilder::locate(Span span, uint32_t caret, Span subject) {
  std::vector<Position>& positions = code_->positions;
  if (positions.empty() || positions.back().offset != offset()) positions.emplace_back();
  positions.back() = {offset(), span, caret, subject};
}

CodeBuilder::LoopStart CodeBuilder::begin_loop() {
  return {offset(), std::exchange(work_, 0), effects_};
}

void CodeBuilder::end_loop(const LoopStart& start) {
  emit(effects_ == start.effects ? Opcode::IdleLoop : Opcode::Loop, static_cast<int32_t>(work_ + 1),
       static_cast<int32_t>(start.offset));
  work_ = start.outer_work;
}

} // namespace loopline::js::compiler
