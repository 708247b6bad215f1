#pragma once

#include "js/bytecode/code.hpp"
#include "js/bytecode/opcodes.hpp"
#include "js/syntax/token.hpp"

#include <memory>
#include <unordered_map>

namespace loopline::js::compiler {

using Register = int32_t;
inline constexpr Register no_register = Code::no_register;

/// A place further on in the code. Until it is bound, its jumps are chained through their target operands.
struct Label {
  int32_t last_use = -1;

  [[nodiscard]] bool is_used() const { return last_use >= 0; }
};

/// Assembles one `Code`: instructions, constants, registers, positions and the counts of work.
class CodeBuilder {
public:
  /// Frees, when it dies, the registers allocated while it lived. Registers form a stack, as call windows require.
  class Temporaries {
  public:
    explicit Temporaries(CodeBuilder& builder) : builder_(builder), top_(builder.top_) {}
    ~Temporaries() { builder_.top_ = top_; }
    Temporaries(const Temporaries&) = delete;
    Temporaries& operator=(const Temporaries&) = delete;

  private:
    CodeBuilder& builder_;
    Register top_;
  };

  /// What `end_loop` needs to know of the loop's start.
  struct LoopStart {
    uint32_t offset;
    uint32_t outer_work;
    uint32_t effects;
  };

  [[nodiscard]] Code& code() { return *code_; }
  [[nodiscard]] uint32_t offset() const { return static_cast<uint32_t>(code_->words.size()); }
  /// Gives up the finished code.
  std::unique_ptr<Code> finish();

  /// The first of `count` new consecutive registers.
  Register allocate(size_t count = 1);
  int32_t constant(syntax::Name text);
  int32_t constant(Constant value);

  /// Appends an instruction. An inline cache is not passed: a new one is added.
  void emit(Opcode opcode, int32_t a = 0, int32_t b = 0, int32_t c = 0, int32_t d = 0, int32_t e = 0);
  /// Copies a register, unless it is its own destination.
  void move(Register destination, Register source);
  /// Appends an instruction whose last operand is `target`.
  void jump(Label& target, Opcode opcode = Opcode::Jump, int32_t a = 0, int32_t b = 0, int32_t c = 0);
  void bind(Label& label);
  /// Sends what the instructions in [begin, end) throw to the next instruction.
  void catch_here(uint32_t begin, uint32_t end, Register exception);
  /// Sets the source of the instructions that follow.
  void locate(Span span, uint32_t caret, Span subject = {});
  void locate(Span span) { locate(span, span.begin); }

  LoopStart begin_loop();
  /// Jumps back to the start.
  void end_loop(const LoopStart& start);
  /// Records a write to a variable's register, which the opcode alone does not show.
  void note_effect() { ++effects_; }

private:
  std::unique_ptr<Code> code_ = std::make_unique<Code>();
  std::unordered_map<syntax::Name, int32_t> texts_;
  Register top_ = 0;
  /// Instructions of the innermost open loop, or of the function outside its loops.
  uint32_t work_ = 0;
  uint32_t effects_ = 0;
};

} // namespace loopline::js::compiler
