// Operators, as values and as conditions that jump.
#include "js/compiler/function_compiler.hpp"

namespace loopline::js::compiler {
namespace {

/// For `!=` and `!==`, the instruction of the opposite.
Opcode binary_opcode(TokenType op) {
  switch (op) {
  case TokenType::Plus: return Opcode::Add;
  case TokenType::Minus: return Opcode::Subtract;
  case TokenType::Star: return Opcode::Multiply;
  case TokenType::Slash: return Opcode::Divide;
  case TokenType::Percent: return Opcode::Remainder;
  case TokenType::Power: return Opcode::Exponentiate;
  case TokenType::BitAnd: return Opcode::BitAnd;
  case TokenType::BitOr: return Opcode::BitOr;
  case TokenType::BitXor: return Opcode::BitXor;
  case TokenType::ShiftLeft: return Opcode::ShiftLeft;
  case TokenType::ShiftRight: return Opcode::ShiftRight;
  case TokenType::ShiftRightUnsigned: return Opcode::ShiftRightUnsigned;
  case TokenType::Less: return Opcode::Less;
  case TokenType::LessEqual: return Opcode::LessOrEqual;
  case TokenType::Greater: return Opcode::Greater;
  case TokenType::GreaterEqual: return Opcode::GreaterOrEqual;
  case TokenType::Equal:
  case TokenType::NotEqual: return Opcode::LooseEqual;
  case TokenType::StrictEqual:
  case TokenType::StrictNotEqual: return Opcode::StrictEqual;
  case TokenType::In: return Opcode::In;
  default: return Opcode::InstanceOf;
  }
}

Opcode unary_opcode(TokenType op) {
  switch (op) {
  case TokenType::Not: return Opcode::Not;
  case TokenType::BitNot: return Opcode::BitNot;
  case TokenType::Plus: return Opcode::ToNumber;
  case TokenType::Minus: return Opcode::Negate;
  case TokenType::Typeof: return Opcode::TypeOf;
  default: return Opcode::Await;
  }
}

/// The table lists the forms of one operator next to each other.
Opcode later_form(Opcode opcode, int distance) {
  return static_cast<Opcode>(static_cast<int>(opcode) + distance);
}

bool has_integer_form(TokenType op) {
  return op >= TokenType::BitOr && op <= TokenType::Percent;
}

bool is_comparison(TokenType op) {
  return op >= TokenType::Equal && op <= TokenType::GreaterEqual;
}

bool is_inequality(TokenType op) {
  return op == TokenType::NotEqual || op == TokenType::StrictNotEqual;
}

bool is_undefined(const Node& node) {
  if (node.kind == NodeKind::Unary) {
    return node.as<Unary>().op == TokenType::Void && node.as<Unary>().operand->kind == NodeKind::Number;
  }
  if (node.kind != NodeKind::Identifier) return false;
  const auto& identifier = node.as<Identifier>();
  return identifier.name->word == TokenType::Undefined && identifier.variable == nullptr && !identifier.is_dynamic;
}

} // namespace

void FunctionCompiler::emit_unary(const Unary& node, Register destination) {
  const Node& operand = *node.operand;
  if (const auto integer = small_integer(node)) return out_.emit(Opcode::LoadInt, destination, *integer);
  if (node.op == TokenType::Delete) return emit_delete(operand, destination);
  if (node.op == TokenType::Void) {
    emit_effect(operand);
    return out_.emit(Opcode::LoadUndefined, destination);
  }
  Register value = no_register;
  if (node.op == TokenType::Typeof && operand.kind == NodeKind::Identifier && register_variable(operand) == nullptr) {
    value = out_.allocate();
    emit_identifier(operand.as<Identifier>(), value, Opcode::GetGlobalOrUndefined);
  } else {
    value = emit_value(operand);
  }
  out_.locate(node);
  out_.emit(unary_opcode(node.op), destination, value);
}

/// https://tc39.es/ecma262/#sec-delete-operator-runtime-semantics-evaluation
void FunctionCompiler::emit_delete(const Node& operand, Register destination) {
  if (operand.kind == NodeKind::Identifier) return emit_delete_name(operand.as<Identifier>(), destination);
  if (operand.kind == NodeKind::OptionalChain)
    return emit_optional_chain(operand.as<Unary>(), destination, no_register, true);
  if (operand.kind == NodeKind::Member) {
    const auto& member = operand.as<Member>();
    const Register object = emit_stable(*member.base, *member.key);
    if (member.is_optional) out_.jump(*chain_exit_, Opcode::JumpNullish, object, 1);
    const Register key = emit_value(*member.key);
    out_.locate(member, member.position);
    out_.emit(Opcode::Delete, destination, object, key);
  } else if (operand.kind == NodeKind::SuperMember) {
    emit_reference(operand, {});
    out_.locate(operand);
    emit_error(ErrorKind::Reference, u"Unsupported reference to 'super'");
  } else {
    emit_effect(operand);
    out_.emit(Opcode::LoadBoolean, destination, 1);
  }
}

void FunctionCompiler::emit_delete_name(const Identifier& identifier, Register destination) {
  Label done;
  if (identifier.is_dynamic) {
    Label is_static;
    const Register object = find_binding_object(identifier);
    const Register key = out_.allocate();
    out_.jump(is_static, Opcode::JumpUndefined, object, 1);
    out_.emit(Opcode::LoadConstant, key, out_.constant(identifier.name));
    out_.emit(Opcode::Delete, destination, object, key);
    out_.jump(done);
    out_.bind(is_static);
  }
  if (identifier.variable == nullptr) {
    out_.emit(Opcode::DeleteGlobal, destination, out_.constant(identifier.name));
  } else {
    out_.emit(Opcode::LoadBoolean, destination, 0);
  }
  out_.bind(done);
}

void FunctionCompiler::emit_binary(const Binary& node, Register destination) {
  std::vector<const Node*>& spine = compilation_.spine;
  const size_t mark = spine.size();
  for (const Node* link = &node; link->kind == NodeKind::Binary; link = link->as<Binary>().left)
    spine.push_back(link);

  const auto& first = spine.back()->as<Binary>();
  Register value = emit_stable(*first.left, *first.right);
  const Register partial = &first == &node ? destination : out_.allocate();
  for (; spine.size() > mark; spine.pop_back()) {
    const auto& link = spine.back()->as<Binary>();
    apply_operator(link, link.op, &link == &node ? destination : partial, value);
    value = partial;
  }
}

/// Evaluates the right operand of `node` and applies `op`.
void FunctionCompiler::apply_operator(const Binary& node, TokenType op, Register destination, Register left) {
  const Temporaries temporaries(out_);
  const Opcode opcode = node.kind == NodeKind::PrivateIn ? Opcode::HasPrivate : binary_opcode(op);
  const auto integer = has_integer_form(op) ? small_integer(*node.right) : std::nullopt;
  const int32_t right = integer ? *integer : emit_value(*node.right);
  out_.locate(node, node.operator_position);
  out_.emit(integer ? later_form(opcode, 1) : opcode, destination, left, right);
  if (is_inequality(op)) out_.emit(Opcode::Not, destination, destination);
}

/// Puts the operands of a run of one logical operator on the spine, the first on top. Returns the size before.
size_t FunctionCompiler::lay_out_operands(const Binary& node) {
  std::vector<const Node*>& spine = compilation_.spine;
  const size_t mark = spine.size();
  const Node* link = &node;
  for (; link->kind == NodeKind::Logical && link->as<Binary>().op == node.op; link = link->as<Binary>().left) {
    spine.push_back(link->as<Binary>().right);
  }
  spine.push_back(link);
  return mark;
}

void FunctionCompiler::emit_logical(const Binary& node, Register destination) {
  std::vector<const Node*>& spine = compilation_.spine;
  Label done;
  for (const size_t mark = lay_out_operands(node); spine.size() > mark; spine.pop_back()) {
    emit_into(*spine.back(), destination);
    if (spine.size() > mark + 1) emit_short_circuit(node.op, destination, done);
  }
  out_.bind(done);
}

/// Jumps if `value` is the result of the logical operator whatever follows it.
void FunctionCompiler::emit_short_circuit(TokenType op, Register value, Label& target) {
  out_.jump(target, op == TokenType::Coalesce ? Opcode::JumpNullish : Opcode::JumpTruthy, value,
            op == TokenType::Or ? 1 : 0);
}

void FunctionCompiler::emit_conditional(const Conditional& node, Register destination) {
  Label done;
  const Node* rung = &node;
  for (; rung->kind == NodeKind::Conditional; rung = rung->as<Conditional>().alternate) {
    Label otherwise;
    emit_branch(*rung->as<Conditional>().test, false, otherwise);
    emit_into(*rung->as<Conditional>().consequent, destination);
    out_.jump(done);
    out_.bind(otherwise);
  }
  emit_into(*rung, destination);
  out_.bind(done);
}

/// Jumps if the truth of `node` equals `when`, and otherwise goes on.
void FunctionCompiler::emit_branch(const Node& node, bool when, Label& target) {
  const Temporaries temporaries(out_);
  if (node.kind == NodeKind::True || node.kind == NodeKind::False) {
    if ((node.kind == NodeKind::True) == when) out_.jump(target);
  } else if (node.kind == NodeKind::Unary && node.as<Unary>().op == TokenType::Not) {
    emit_branch(*node.as<Unary>().operand, !when, target);
  } else if (node.kind == NodeKind::Logical && node.as<Binary>().op != TokenType::Coalesce) {
    emit_logical_branch(node.as<Binary>(), when, target);
  } else if (node.kind == NodeKind::Binary && is_comparison(node.as<Binary>().op)) {
    emit_comparison_branch(node.as<Binary>(), when, target);
  } else {
    out_.jump(target, Opcode::JumpTruthy, emit_value(node), when ? 1 : 0);
  }
}

void FunctionCompiler::emit_logical_branch(const Binary& node, bool when, Label& target) {
  std::vector<const Node*>& spine = compilation_.spine;
  const bool decisive = node.op == TokenType::Or;
  Label otherwise;
  for (const size_t mark = lay_out_operands(node); spine.size() > mark; spine.pop_back()) {
    if (spine.size() == mark + 1 || decisive == when) {
      emit_branch(*spine.back(), when, target);
    } else {
      emit_branch(*spine.back(), decisive, otherwise);
    }
  }
  out_.bind(otherwise);
}

void FunctionCompiler::emit_comparison_branch(const Binary& node, bool when, Label& target) {
  const Opcode opcode = binary_opcode(node.op);
  const int32_t expected = when != is_inequality(node.op) ? 1 : 0;
  const Node& right = *node.right;
  const Register left = emit_stable(*node.left, right);
  if (opcode == Opcode::LooseEqual && (right.kind == NodeKind::Null || is_undefined(right))) {
    return out_.jump(target, Opcode::JumpNullish, left, expected);
  }
  if (opcode == Opcode::StrictEqual && is_undefined(right))
    return out_.jump(target, Opcode::JumpUndefined, left, expected);
  const auto integer = small_integer(right);
  const int32_t operand = integer ? *integer : emit_value(right);
  out_.locate(node, node.operator_position);
  out_.jump(target, later_form(opcode, integer ? 2 : 1), left, operand, expected);
}

} // namespace loopline::js::compiler
