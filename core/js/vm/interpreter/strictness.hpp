#pragma once

#include "js/vm/interpreter/instruction.hpp"

#include <algorithm>

namespace loopline::js {

/// Whether an instruction is strict code. A class's heritage and computed keys are, even in a sloppy function.
inline bool is_strict(const Instruction& instruction) {
  const Code& code = instruction.code();
  return code.is_strict || std::ranges::any_of(code.functions, [&](const std::unique_ptr<Code>& function) {
           if (!is_class(*function)) return false;
           const Span span = code.position_at(instruction.frame.offset()).span;
           return function->span.begin < span.begin && span.end < function->span.end;
         });
}

} // namespace loopline::js
