// References and what writes to them. https://tc39.es/ecma262/#sec-assignment-operators
#include "js/compiler/function_compiler.hpp"

#include <algorithm>

namespace loopline::js::compiler {
namespace {

/// Whether `emit_into` touches its destination only once all else has been evaluated.
bool writes_last(const Node& node) {
  switch (node.kind) {
  case NodeKind::Template:
  case NodeKind::Array:
  case NodeKind::Object:
  case NodeKind::Class:
  case NodeKind::Yield:
  case NodeKind::Logical:
  case NodeKind::Sequence:
  case NodeKind::SuperCall: return false;
  case NodeKind::Conditional: {
    const auto& conditional = node.as<Conditional>();
    return conditional.alternate->kind != NodeKind::Conditional && writes_last(*conditional.consequent) &&
           writes_last(*conditional.alternate);
  }
  default: return true;
  }
}

/// `a.b` or `a.b()`, which V8 does not name when an array pattern cannot iterate over it.
bool ends_with_member(const Node& node) {
  return (node.kind == NodeKind::Call ? *node.as<Call>().base : node).kind == NodeKind::Member;
}

} // namespace

/// Evaluates the operands of a target, so that they outlast the text in `later`. As in V8, a key is converted
/// each time it is used, so twice in `a[key] += 1`.
FunctionCompiler::Reference FunctionCompiler::emit_reference(const Node& target, Span later) {
  Reference reference{.target = &target};
  if (target.kind == NodeKind::Identifier) {
    if (target.as<Identifier>().is_dynamic) reference.object = find_binding_object(target.as<Identifier>());
  } else if (target.kind == NodeKind::Call) {
    emit_effect(target);
    emit_error(ErrorKind::Reference, u"Invalid left-hand side in assignment");
  } else if (target.kind == NodeKind::Member || target.kind == NodeKind::SuperMember) {
    const auto& member = target.as<Member>();
    const Register base = emit_stable(*member.base, {member.key->begin, std::max(later.end, member.key->end)});
    reference = emit_member_key(member, base, later);
  }
  return reference;
}

/// Completes a reference to a property, given the value of its base.
FunctionCompiler::Reference FunctionCompiler::emit_member_key(const Member& member, Register base, Span later) {
  Reference reference{.target = &member, .object = base};
  const bool is_super = member.kind == NodeKind::SuperMember;
  if (is_super || constant_name(*member.key) == nullptr) {
    reference.key = later.begin == later.end ? emit_value(*member.key) : emit_stable(*member.key, later);
  }
  if (is_super) {
    reference.receiver = base;
    reference.object = emit_fresh(*member.as<SuperMember>().home_object);
    out_.emit(Opcode::GetPrototype, reference.object, reference.object);
  }
  return reference;
}

void FunctionCompiler::load(const Reference& reference, Register destination) {
  const Node& target = *reference.target;
  if (target.kind == NodeKind::Call) return;
  if (target.kind == NodeKind::Identifier) {
    const auto& identifier = target.as<Identifier>();
    if (identifier.is_dynamic) return load_dynamic(identifier, reference.object, destination, Opcode::GetGlobal);
    return load_static(identifier, destination);
  }
  const auto& member = target.as<Member>();
  out_.locate(member, member.position);
  if (target.kind == NodeKind::SuperMember) {
    out_.emit(Opcode::GetSuper, destination, reference.object, reference.key, reference.receiver);
  } else if (reference.key != no_register) {
    const bool is_private = member.key->kind == NodeKind::PrivateName;
    out_.emit(is_private ? Opcode::GetPrivate : Opcode::GetElement, destination, reference.object, reference.key);
  } else if (const Name name = constant_name(*member.key); name->text == u"length") {
    out_.emit(Opcode::GetLength, destination, reference.object);
  } else {
    out_.emit(Opcode::GetProperty, destination, reference.object, out_.constant(name));
  }
}

/// The caller sets the position.
void FunctionCompiler::store(const Reference& reference, Register value, Write write) {
  const Node& target = *reference.target;
  if (target.kind == NodeKind::Call) return;
  if (target.kind == NodeKind::Identifier) {
    const auto& identifier = target.as<Identifier>();
    if (identifier.is_dynamic) return store_dynamic(identifier, reference.object, value);
    return store_static(identifier, value, write);
  }
  const Node& key = *target.as<Member>().key;
  if (target.kind == NodeKind::SuperMember) {
    out_.emit(Opcode::SetSuper, reference.object, reference.key, value, reference.receiver);
  } else if (reference.key != no_register) {
    const bool is_private = key.kind == NodeKind::PrivateName;
    out_.emit(is_private ? Opcode::SetPrivate : Opcode::SetElement, reference.object, reference.key, value);
  } else {
    out_.emit(Opcode::SetProperty, reference.object, out_.constant(constant_name(key)), value);
  }
}

/// Returns the register that holds the result.
Register FunctionCompiler::emit_assignment(const Binary& node) {
  const Node& target = *node.left;
  if (node.op == TokenType::Assign)
    return emit_simple_assignment(target, *node.right, Write::Assign, node.operator_position);

  const TokenType op = operator_of_assignment(node.op);
  if (const Register direct = writable_register(target, Write::Assign); direct != no_register && !is_logical(op)) {
    apply_operator(node, op, direct, emit_stable(target, *node.right));
    note_write(target, Write::Assign);
    return direct;
  }
  const Register value = out_.allocate();
  const Reference reference = emit_reference(target, *node.right);
  Label done;
  load(reference, value);
  if (is_logical(op)) {
    emit_short_circuit(op, value, done);
    emit_named(*node.right, value, name_of(target));
  } else {
    apply_operator(node, op, value, value);
  }
  out_.locate(node, node.operator_position);
  store(reference, value);
  out_.bind(done);
  return value;
}

/// `target = value`, in an expression or, with the caret at the value, in a declaration. Returns the register that
/// holds the value.
Register FunctionCompiler::emit_simple_assignment(const Node& target, const Node& value, Write write, uint32_t caret) {
  if (target.is_pattern()) {
    const Register source = emit_stable(value, target);
    const bool is_declaration = caret == value.begin;
    const bool names_value = target.kind == NodeKind::Object || (is_declaration && !ends_with_member(value));
    emit_binding(target, source, write, names_value ? Span(value) : Span{});
    return source;
  }
  const Register direct = writable_register(target, write);
  if (direct != no_register && (write == Write::Initialize || writes_last(value))) {
    emit_named(value, direct, name_of(target));
    note_write(target, write);
    return direct;
  }
  const Reference reference = emit_reference(target, value);
  Register result = no_register;
  if (value.kind == NodeKind::Function || value.kind == NodeKind::Class) {
    result = out_.allocate();
    emit_named(value, result, name_of(target));
  } else {
    result = emit_value(value);
  }
  out_.locate({target.begin, std::max(target.end, value.end)}, caret);
  store(reference, result, write);
  return result;
}

/// `++` and `--`. Returns the register that holds the new value, or a new one with the old.
Register FunctionCompiler::emit_update(const Unary& node, bool gives_old_value) {
  const Node& target = *node.operand;
  const Register direct = writable_register(target, Write::Assign);
  const Register value = direct != no_register ? direct : out_.allocate();
  const Register result = gives_old_value ? out_.allocate() : value;
  const Temporaries temporaries(out_);
  const Reference reference = emit_reference(target, {});
  load(reference, value);
  out_.locate(node);
  if (gives_old_value) out_.emit(Opcode::ToNumeric, result, value);
  out_.emit(node.op == TokenType::Increment ? Opcode::Increment : Opcode::Decrement, value, result);
  store(reference, value);
  return result;
}

} // namespace loopline::js::compiler
