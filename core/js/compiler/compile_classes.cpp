// https://tc39.es/ecma262/#sec-runtime-semantics-classdefinitionevaluation
#include "js/compiler/function_compiler.hpp"

namespace loopline::js::compiler {
namespace {

int32_t member_kind(const Property& member) {
  MemberKind kind = MemberKind::Method;
  if (member.form == Property::Form::Getter) kind = MemberKind::Getter;
  if (member.form == Property::Form::Setter) kind = MemberKind::Setter;
  return static_cast<int32_t>(kind);
}

} // namespace

void FunctionCompiler::emit_class(const Class& node, Register destination, const NameHint& hint) {
  const Temporaries temporaries(out_);
  const Function& constructor = *node.constructor;
  const Register prototype = out_.allocate();
  const Register scratch = out_.allocate();
  const size_t first_local = enter_scope(*node.scope);
  if (node.heritage != nullptr) {
    emit_into(*node.heritage, scratch);
  } else {
    out_.emit(Opcode::LoadHole, scratch);
  }
  enter_scope(*node.body_scope);

  // The name of a private method goes on to say who has it, for the error about any other receiver.
  for (const Node* item : node.members) {
    if (item->kind != NodeKind::Property) continue;
    const auto& member = item->as<Property>();
    if (member.key->kind != NodeKind::PrivateName || member.form == Property::Form::Value) continue;
    const auto& key = member.key->as<Identifier>();
    std::u16string description(key.name->text);
    description += member.is_static ? u" class " : u" an instance of class ";
    description += node.binding != nullptr ? node.binding->name->text : u"anonymous";
    out_.emit(Opcode::NewPrivateName, prototype, text_constant(description));
    initialize_variable(*key.variable, prototype);
  }

  // The constructor captures these boxes before their contents exist.
  for (Variable* supplied : {constructor.home_object, constructor.field_initializer}) {
    if (supplied == nullptr) continue;
    supplied->register_index = out_.allocate();
    out_.emit(Opcode::NewBox, supplied->register_index, scratch);
  }
  const int32_t index = add_function(constructor, node.binding != nullptr ? node.binding->name->text : hint.text);
  out_.locate(node, node.heritage != nullptr ? node.heritage->begin : node.begin);
  out_.emit(Opcode::NewClass, destination, prototype, index, scratch);
  if (node.binding == nullptr && hint.key != no_register) {
    out_.emit(Opcode::SetFunctionName, destination, hint.key, static_cast<int32_t>(MemberKind::Field));
  }
  if (constructor.home_object != nullptr) initialize_variable(*constructor.home_object, prototype);

  for (const Node* item : node.members) {
    if (item->kind != NodeKind::Property) continue;
    emit_class_member(item->as<Property>(), item->as<Property>().is_static ? destination : prototype);
  }
  if (node.instance_initializer != nullptr) {
    emit_closure(*node.instance_initializer, scratch, {}, prototype);
    initialize_variable(*constructor.field_initializer, scratch);
  }
  if (node.binding != nullptr) store_static(*node.binding, destination, Write::Initialize);
  if (node.static_initializer != nullptr) {
    emit_closure(*node.static_initializer, scratch, {}, destination);
    out_.locate(node);
    emit_method_call(scratch, scratch, destination);
  }
  leave_scope(first_local);
}

/// Does the part of a member that happens when the class is defined.
void FunctionCompiler::emit_class_member(const Property& member, Register home_object) {
  const Temporaries temporaries(out_);
  if (member.form == Property::Form::Value) {
    if (member.is_computed) initialize_variable(*member.holder, emit_key(member));
  } else if (member.holder != nullptr) {
    const Register method = out_.allocate();
    emit_method(member, method, no_register, home_object);
    initialize_variable(*member.holder, method);
  } else {
    emit_define_method(member, home_object, false);
  }
}

/// Makes the function of a method or accessor, named after its key.
void FunctionCompiler::emit_method(const Property& member, Register destination, Register key, Register home_object) {
  const Name known = static_name(*member.key);
  std::u16string name;
  if (known != nullptr) {
    if (member.form != Property::Form::Method) name = member.form == Property::Form::Getter ? u"get " : u"set ";
    name += known->text;
  }
  emit_closure(member.value->as<Function>(), destination, name, home_object);
  if (known == nullptr) out_.emit(Opcode::SetFunctionName, destination, key, member_kind(member));
}

void FunctionCompiler::emit_define_method(const Property& member, Register object, bool is_enumerable) {
  const Name name = constant_name(*member.key);
  const Register method = out_.allocate();
  if (name != nullptr && is_enumerable && member.form == Property::Form::Method) {
    emit_method(member, method, no_register, object);
    out_.emit(Opcode::DefineProperty, object, out_.constant(name), method);
    return;
  }
  const Register key = emit_key(member);
  emit_method(member, method, key, object);
  out_.locate(member);
  out_.emit(Opcode::DefineMethod, object, key, method, member_kind(member), is_enumerable ? 1 : 0);
}

/// In an initializer: adds a field or a private method to `this`.
void FunctionCompiler::emit_field(const Property& member) {
  if (member.form != Property::Form::Value) {
    const Register name = emit_fresh(*member.key);
    const Register method = out_.allocate();
    load_variable(*member.holder, method);
    out_.locate(member);
    out_.emit(Opcode::DefinePrivate, this_register, name, method, member_kind(member));
    return;
  }
  if (member.value != nullptr) mark_statement(member);
  Register key = no_register;
  if (constant_name(*member.key) == nullptr) {
    key = out_.allocate();
    if (member.is_computed) {
      load_variable(*member.holder, key);
    } else {
      emit_into(*member.key, key);
    }
  }
  emit_define_value(member, this_register, key);
}

void FunctionCompiler::emit_field_initializer_call(const Variable* initializer, Register instance) {
  if (initializer == nullptr) return;
  const Temporaries temporaries(out_);
  const Register window = out_.allocate(2);
  load_variable(*initializer, window);
  out_.move(window + 1, instance);
  out_.emit(Opcode::Call, window, window, 0);
}

/// https://tc39.es/ecma262/#sec-super-keyword-runtime-semantics-evaluation
void FunctionCompiler::emit_super_call(const SuperCall& node, Register destination) {
  const Register window = out_.allocate(2);
  {
    const Temporaries temporaries(out_);
    out_.emit(Opcode::GetPrototype, window, emit_value(*node.base));
  }
  emit_into(*node.new_target, window + 1);
  const int32_t count = emit_arguments(node.arguments);
  out_.locate(node);
  out_.emit(Opcode::Construct, destination, window, count);

  const Variable& self = *node.self->variable;
  if (storage_of(&self) == Storage::Register) {
    out_.move(self.register_index, destination);
  } else if (storage_of(&self) == Storage::Box) {
    out_.emit(Opcode::BindThis, self.register_index, destination);
  } else {
    out_.emit(Opcode::LoadCaptureBox, window, capture_index(self));
    out_.emit(Opcode::BindThis, window, destination);
  }
  emit_field_initializer_call(node.field_initializer->variable, destination);
}

} // namespace loopline::js::compiler
