// The ways to evaluate an expression, and literals.
#include "js/compiler/function_compiler.hpp"

#include "js/unicode/ascii.hpp"

#include <algorithm>

namespace loopline::js::compiler {

/// Evaluates into `destination`, which may be used as scratch space on the way.
void FunctionCompiler::emit_into(const Node& node, Register destination) {
  const Temporaries temporaries(out_);
  switch (node.kind) {
  case NodeKind::Null: return out_.emit(Opcode::LoadNull, destination);
  case NodeKind::True: return out_.emit(Opcode::LoadBoolean, destination, 1);
  case NodeKind::False: return out_.emit(Opcode::LoadBoolean, destination, 0);
  case NodeKind::Hole: return out_.emit(Opcode::LoadHole, destination);
  case NodeKind::Number:
  case NodeKind::String:
  case NodeKind::BigInt:
  case NodeKind::RegExp: return emit_literal(node, destination);
  case NodeKind::Template: return emit_template(node.as<Template>(), destination);
  case NodeKind::Identifier:
  case NodeKind::This:
  case NodeKind::NewTarget:
  case NodeKind::PrivateName: return emit_identifier(node.as<Identifier>(), destination);
  case NodeKind::ImportMeta: return out_.emit(Opcode::LoadImportMeta, destination);
  case NodeKind::ImportCall: return emit_import(node.as<ImportCall>(), destination);
  case NodeKind::Array: return emit_array(node.as<Array>().elements, destination);
  case NodeKind::Object: return emit_object(node.as<Object>(), destination);
  case NodeKind::Function:
  case NodeKind::Class: return emit_named(node, destination, {});
  case NodeKind::Yield: return emit_yield(node.as<Unary>(), destination);
  case NodeKind::OptionalChain: return emit_optional_chain(node.as<Unary>(), destination);
  case NodeKind::Await:
  case NodeKind::Unary: return emit_unary(node.as<Unary>(), destination);
  case NodeKind::Prefix:
  case NodeKind::Postfix:
  case NodeKind::Assign: return out_.move(destination, emit_value(node));
  case NodeKind::Binary: return emit_binary(node.as<Binary>(), destination);
  case NodeKind::Logical: return emit_logical(node.as<Binary>(), destination);
  case NodeKind::PrivateIn:
    return apply_operator(node.as<Binary>(), TokenType::In, destination, emit_value(*node.as<Binary>().left));
  case NodeKind::Conditional: return emit_conditional(node.as<Conditional>(), destination);
  case NodeKind::Sequence: return emit_into(emit_all_but_last(node.as<Sequence>()), destination);
  case NodeKind::Member:
  case NodeKind::Call:
  case NodeKind::TaggedTemplate: return emit_chain(node.as<Link>(), destination);
  case NodeKind::New: return emit_new(node.as<Call>(), destination);
  case NodeKind::SuperMember: return load(emit_reference(node, {}), destination);
  case NodeKind::SuperCall: return emit_super_call(node.as<SuperCall>(), destination);
  default: return; // The parser puts no other kind where an expression goes.
  }
}

/// Evaluates into any register. It may be a variable's own, which later code can change.
Register FunctionCompiler::emit_value(const Node& node) {
  if (node.kind == NodeKind::Assign) return emit_assignment(node.as<Binary>());
  if (node.kind == NodeKind::Prefix || node.kind == NodeKind::Postfix) {
    return emit_update(node.as<Unary>(), node.kind == NodeKind::Postfix);
  }
  const Variable* variable = register_variable(node);
  if (variable == nullptr) return emit_fresh(node);
  load_static(node.as<Identifier>(), variable->register_index);
  return variable->register_index;
}

/// Evaluates into a new register.
Register FunctionCompiler::emit_fresh(const Node& node) {
  const Register destination = out_.allocate();
  emit_into(node, destination);
  return destination;
}

/// Evaluates into a register that keeps the value while the text in `later` runs.
Register FunctionCompiler::emit_stable(const Node& node, Span later) {
  const Variable* variable = register_variable(node);
  const bool is_safe =
      node.kind == NodeKind::Postfix || (variable != nullptr && !scopes_.is_assigned_in(*variable, later));
  return is_safe ? emit_value(node) : emit_fresh(node);
}

/// Evaluates and drops the value.
void FunctionCompiler::emit_effect(const Node& node) {
  const Temporaries temporaries(out_);
  if (node.kind == NodeKind::Postfix) {
    emit_update(node.as<Unary>(), false);
  } else if (node.kind == NodeKind::Sequence) {
    emit_effect(emit_all_but_last(node.as<Sequence>()));
  } else {
    emit_value(node);
  }
}

const Node& FunctionCompiler::emit_all_but_last(const Sequence& node) {
  for (const Node* expression : node.expressions.first(node.expressions.size() - 1))
    emit_effect(*expression);
  return *node.expressions.back();
}

[[gnu::noinline]] void FunctionCompiler::emit_literal(const Node& node, Register destination) {
  if (node.kind == NodeKind::RegExp) {
    const auto& regexp = node.as<RegExp>();
    const int32_t pattern = out_.constant(regexp.pattern);
    out_.locate(node);
    out_.emit(Opcode::NewRegExp, destination, pattern, out_.constant(regexp.flags));
  } else if (const auto integer = small_integer(node)) {
    out_.emit(Opcode::LoadInt, destination, *integer);
  } else if (node.kind == NodeKind::Number) {
    out_.emit(Opcode::LoadConstant, destination, out_.constant(node.as<Number>().value));
  } else if (node.kind == NodeKind::String) {
    out_.emit(Opcode::LoadConstant, destination, out_.constant(node.as<Text>().value));
  } else {
    out_.emit(Opcode::LoadConstant, destination,
              out_.constant(BigIntLiteral{std::u16string(node.as<Text>().value->text)}));
  }
}

/// The value of a number literal, or of its negation, if an operand can hold it.
std::optional<int32_t> FunctionCompiler::small_integer(const Node& node) {
  const bool is_negated = node.kind == NodeKind::Unary && node.as<Unary>().op == TokenType::Minus;
  const Node& literal = is_negated ? *node.as<Unary>().operand : node;
  if (literal.kind != NodeKind::Number || literal.as<Number>().value > INT32_MAX) return std::nullopt;
  const auto integer = static_cast<int32_t>(literal.as<Number>().value);
  if (integer != literal.as<Number>().value || (is_negated && integer == 0)) return std::nullopt;
  return is_negated ? -integer : integer;
}

void FunctionCompiler::emit_template(const Template& node, Register destination) {
  const Register piece = out_.allocate();
  bool is_first = true;
  for (const Node* part : node.parts) {
    const Temporaries temporaries(out_);
    const Register place = is_first ? destination : piece;
    if (part->kind == NodeKind::TemplateText) {
      const Name text = part->as<TemplateText>().cooked;
      if (text->text.empty() && node.parts.size() > 1) continue;
      out_.emit(Opcode::LoadConstant, place, out_.constant(text));
    } else {
      const Register value = emit_value(*part);
      out_.locate(*part);
      out_.emit(Opcode::ToString, place, value);
    }
    if (!is_first) out_.emit(Opcode::Add, destination, destination, piece);
    is_first = false;
  }
}

void FunctionCompiler::emit_import(const ImportCall& node, Register destination) {
  const Register specifier = emit_fresh(*node.specifier);
  const Register options = out_.allocate();
  if (node.options != nullptr) {
    emit_into(*node.options, options);
  } else {
    out_.emit(Opcode::LoadUndefined, options);
  }
  out_.locate(node);
  out_.emit(Opcode::Import, destination, specifier, options);
}

void FunctionCompiler::emit_array(NodeList elements, Register destination, bool are_arguments) {
  // A long table is appended piece by piece, so that it does not widen the frame.
  constexpr size_t most_at_once = 32;
  size_t count = 0;
  {
    const Temporaries temporaries(out_);
    const Register first = out_.allocate(0);
    for (; count < std::min(elements.size(), most_at_once) && elements[count]->kind != NodeKind::Spread; ++count) {
      emit_fresh(*elements[count]);
    }
    out_.emit(Opcode::NewArray, destination, count > 0 ? first : destination, static_cast<int32_t>(count));
  }
  for (const Node* element : elements.subspan(count)) {
    const Temporaries temporaries(out_);
    if (element->kind != NodeKind::Spread) {
      out_.emit(Opcode::Append, destination, emit_value(*element));
      continue;
    }
    const Node& operand = *element->as<Unary>().operand;
    const Register iterable = emit_value(operand);
    const Register iterator = out_.allocate(iterator_registers);
    // V8 has three wordings: for an array's element, for a last argument, and for an earlier one.
    Span subject = operand;
    if (are_arguments) subject = element == elements.back() ? Span(*element) : Span{};
    out_.locate(*element, operand.begin, subject);
    out_.emit(Opcode::GetIterator, iterator, iterable);
    emit_append_all(destination, iterator);
  }
}

void FunctionCompiler::emit_append_all(Register array, Register iterator) {
  const Register value = out_.allocate();
  Label done;
  const CodeBuilder::LoopStart start = out_.begin_loop();
  out_.jump(done, Opcode::IteratorStep, value, iterator);
  out_.emit(Opcode::Append, array, value);
  out_.end_loop(start);
  out_.bind(done);
}

void FunctionCompiler::emit_object(const Object& node, Register destination) {
  out_.emit(Opcode::NewObject, destination, static_cast<int32_t>(node.properties.size()));
  for (const Node* item : node.properties) {
    const Temporaries temporaries(out_);
    if (item->kind == NodeKind::Spread) {
      const Register source = emit_value(*item->as<Unary>().operand);
      out_.locate(*item);
      out_.emit(Opcode::CopyProperties, destination, source, source, 0);
    } else if (const auto& property = item->as<Property>(); property.form == Property::Form::Prototype) {
      out_.emit(Opcode::SetLiteralPrototype, destination, emit_value(*property.value));
    } else if (property.form == Property::Form::Value) {
      emit_define_value(property, destination,
                        constant_name(*property.key) != nullptr ? no_register : emit_key(property));
    } else {
      emit_define_method(property, destination, true);
    }
  }
}

/// Defines a literal's property or a class's field. `key` is no register if the name is a constant.
void FunctionCompiler::emit_define_value(const Property& property, Register object, Register key) {
  const Name name = static_name(*property.key);
  Register value = no_register;
  if (property.value == nullptr) {
    value = out_.allocate();
    out_.emit(Opcode::LoadUndefined, value);
  } else if (register_variable(*property.value) != nullptr) {
    value = emit_value(*property.value);
  } else {
    value = out_.allocate();
    emit_named(*property.value, value, name != nullptr ? NameHint{.text = name->text} : NameHint{.key = key});
  }
  if (function_.form == Function::Form::Initializer) out_.locate(property);
  if (property.key->kind == NodeKind::PrivateName) {
    out_.emit(Opcode::DefinePrivate, object, key, value, static_cast<int32_t>(MemberKind::Field));
  } else if (key == no_register) {
    out_.emit(Opcode::DefineProperty, object, out_.constant(name), value);
  } else {
    out_.emit(Opcode::DefineElement, object, key, value);
  }
}

/// Evaluates a property's key into a new register.
Register FunctionCompiler::emit_key(const Property& property) {
  const Register key = emit_fresh(*property.key);
  if (property.is_computed) {
    out_.locate(*property.key);
    out_.emit(Opcode::ToPropertyKey, key, key);
  }
  return key;
}

/// The text of a string or private key; otherwise null.
Name FunctionCompiler::static_name(const Node& key) {
  if (key.kind == NodeKind::PrivateName) return key.as<Identifier>().name;
  return key.kind == NodeKind::String ? key.as<Text>().value : nullptr;
}

/// The key as a name that an instruction can carry, which must not be an array index; otherwise null.
Name FunctionCompiler::constant_name(const Node& key) {
  if (key.kind != NodeKind::String) return nullptr;
  const Name name = key.as<Text>().value;
  return name->text.empty() || !is_ascii_digit(name->text[0]) ? name : nullptr;
}

void FunctionCompiler::emit_error(ErrorKind kind, std::u16string_view message) {
  out_.emit(Opcode::ThrowError, static_cast<int32_t>(kind), text_constant(message));
}

int32_t FunctionCompiler::text_constant(std::u16string_view text) {
  return out_.constant(compilation_.program.names.intern(text));
}

} // namespace loopline::js::compiler
