// Destructuring. https://tc39.es/ecma262/#sec-destructuring-assignment
#include "js/compiler/function_compiler.hpp"

namespace loopline::js::compiler {

/// Writes `value` to a target or pattern. `subject` is the text that the value came from, for error messages.
void FunctionCompiler::emit_binding(const Node& target, Register value, Write write, Span subject, bool is_nested) {
  const Temporaries temporaries(out_);
  if (target.kind == NodeKind::Array) return emit_array_pattern(target.as<Array>(), value, write, subject);
  if (target.kind == NodeKind::Object) {
    emit_destructurable_check(target.as<Object>(), value, subject, is_nested);
    return emit_object_pattern(target.as<Object>(), value, write);
  }
  const Reference reference = emit_reference(target, {});
  out_.locate(target);
  store(reference, value, write);
}

/// Evaluates the target of a pattern's element, which comes before its value, and chooses a register for the value.
FunctionCompiler::Reference FunctionCompiler::begin_element(const Node& element, Write write, Register& value) {
  const Node& target = element.kind == NodeKind::Assign ? *element.as<Binary>().left : element;
  value = write == Write::Initialize ? writable_register(target, write) : no_register;
  if (value == no_register) value = out_.allocate();
  return emit_reference(target, element);
}

/// Applies the element's default to `value` and writes it.
void FunctionCompiler::finish_element(const Node& element, const Reference& reference, Register value, Write write,
                                      bool is_nested) {
  const Node& target = *reference.target;
  if (element.kind == NodeKind::Assign) {
    Label has_value;
    out_.jump(has_value, Opcode::JumpUndefined, value, 0);
    emit_named(*element.as<Binary>().right, value, name_of(target));
    out_.bind(has_value);
  }
  if (target.is_pattern()) return emit_binding(target, value, write, {}, is_nested);
  out_.locate(target);
  store(reference, value, write);
}

void FunctionCompiler::emit_array_pattern(const Array& pattern, Register source, Write write, Span subject) {
  const Register iterator = out_.allocate(iterator_registers);
  out_.locate(pattern, subject.end > 0 ? subject.begin : pattern.begin, subject);
  out_.emit(Opcode::GetIterator, iterator, source);
  Guarded guarded = begin_guard(out_.allocate());
  for (const Node* item : pattern.elements) {
    const Temporaries temporaries(out_);
    const bool is_rest = item->kind == NodeKind::Spread;
    const Node& element = is_rest ? *item->as<Unary>().operand : *item;
    Register value = no_register;
    const Reference reference = begin_element(element, write, value);
    if (is_rest) {
      out_.emit(Opcode::NewArray, value, value, 0);
      emit_append_all(value, iterator);
    } else {
      Label next;
      out_.jump(next, Opcode::IteratorStep, value, iterator);
      out_.bind(next);
    }
    if (item->kind != NodeKind::Hole) finish_element(element, reference, value, write);
  }
  end_guard(guarded);
  Label done;
  out_.locate(pattern);
  out_.emit(Opcode::IteratorClose, iterator, 0);
  out_.jump(done);
  emit_iterator_exits(guarded, iterator, false);
  out_.bind(done);
}

void FunctionCompiler::emit_object_pattern(const Object& pattern, Register source, Write write) {
  const NodeList items = pattern.properties;
  // A rest element needs every key before it.
  const bool has_rest = !items.empty() && items.back()->kind == NodeKind::Spread;
  const auto key_count = static_cast<int32_t>(has_rest ? items.size() - 1 : 0);
  const Register first_key = key_count > 0 ? out_.allocate(key_count) : source;
  Register next_key = first_key;

  for (const Node* item : items) {
    const Temporaries temporaries(out_);
    Register value = no_register;
    if (item->kind == NodeKind::Spread) {
      const Node& element = *item->as<Unary>().operand;
      const Reference reference = begin_element(element, write, value);
      out_.emit(Opcode::NewObject, value, 0);
      out_.emit(Opcode::CopyProperties, value, source, first_key, key_count);
      finish_element(element, reference, value, write);
      continue;
    }
    const auto& property = item->as<Property>();
    const Name name = constant_name(*property.key);
    const Register key = has_rest || name == nullptr ? emit_key(property) : no_register;
    if (has_rest) out_.move(next_key++, key);
    const Reference reference = begin_element(*property.value, write, value);
    out_.locate(property);
    if (name != nullptr) {
      out_.emit(Opcode::GetProperty, value, source, out_.constant(name));
    } else {
      out_.emit(Opcode::GetElement, value, source, key);
    }
    finish_element(*property.value, reference, value, write);
  }
}

/// The error names the first key, if it is written plainly.
void FunctionCompiler::emit_destructurable_check(const Object& pattern, Register source, Span subject, bool is_nested) {
  const Temporaries temporaries(out_);
  const Node* first = pattern.properties.empty() ? nullptr : pattern.properties[0];
  const Node* key = first != nullptr && first->kind == NodeKind::Property ? first->as<Property>().key : nullptr;
  const bool is_named = key != nullptr && constant_name(*key) != nullptr;
  // For a nested pattern or a first property with a default, V8 reports the failed read itself.
  if (is_named && (is_nested || first->as<Property>().value->kind == NodeKind::Assign)) return;
  const Register name = out_.allocate();
  Label is_fine;
  out_.jump(is_fine, Opcode::JumpNullish, source, 0);
  if (is_named) {
    emit_into(*key, name);
  } else {
    out_.emit(Opcode::LoadUndefined, name);
  }
  out_.locate(pattern, is_named ? key->begin : pattern.begin, subject);
  out_.emit(Opcode::CheckDestructurable, source, name);
  out_.bind(is_fine);
}

} // namespace loopline::js::compiler
