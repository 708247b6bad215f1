// What a function does on entry, and the making of closures.
// https://tc39.es/ecma262/#sec-functiondeclarationinstantiation
#include "js/compiler/function_compiler.hpp"

namespace loopline::js::compiler {
namespace {

using Form = Function::Form;

CodeKind code_kind(Form form) {
  switch (form) {
  case Form::Arrow: return CodeKind::Arrow;
  case Form::Normal: return CodeKind::Function;
  case Form::BaseConstructor: return CodeKind::BaseConstructor;
  case Form::DerivedConstructor: return CodeKind::DerivedConstructor;
  default: return CodeKind::Method;
  }
}

/// The name that a parameter binds whole, with or without a default; null for a pattern.
const Identifier* plain_name(const Node& parameter) {
  const Node* target = &parameter;
  if (parameter.kind == NodeKind::Assign) target = parameter.as<Binary>().left;
  if (parameter.kind == NodeKind::Spread) target = parameter.as<Unary>().operand;
  return target->kind == NodeKind::Identifier ? &target->as<Identifier>() : nullptr;
}

} // namespace

FunctionCompiler::FunctionCompiler(Compilation& compilation, const Function& function, FunctionCompiler* parent)
    : compilation_(compilation), function_(function), parent_(parent), scopes_(compilation.program.scopes) {}

std::unique_ptr<Code> FunctionCompiler::compile() {
  describe_function(u"");
  emit_function();
  return finish_top_level();
}

std::unique_ptr<Code> FunctionCompiler::finish_top_level() {
  auto& queue = compilation_.inner_functions;
  // NOLINTNEXTLINE(modernize-loop-convert): the queue grows meanwhile.
  for (size_t index = 0; index < queue.size(); ++index)
    queue[index]->emit_function();
  // From the last, so that each function is still there to take in those inside it.
  for (; !queue.empty(); queue.pop_back()) {
    FunctionCompiler& inner = *queue.back();
    inner.parent_->out_.code().functions[inner.index_in_parent_] = inner.out_.finish();
  }
  return out_.finish();
}

void FunctionCompiler::emit_function() {
  emit_prologue();
  if (function_.form == Form::DerivedConstructor) {
    emit_derived_constructor();
  } else {
    emit_body();
    out_.locate({function_.body_span.end, function_.end});
    if (function_.is_async && function_.is_generator && compilation_.options.extra_awaits.on_falling_off) {
      const Register nothing = out_.allocate();
      out_.emit(Opcode::LoadUndefined, nothing);
      out_.emit(Opcode::Await, nothing, nothing);
    }
    out_.emit(completion_ != no_register ? Opcode::Return : Opcode::ReturnUndefined, completion_);
  }
  leave_scope(0);
}

std::unique_ptr<Code> FunctionCompiler::compile_hoisting() {
  describe_function(u"");
  out_.code().is_async = false;
  const Register undefined = out_.allocate();
  for (const Variable* variable : scopes_.supplied()) {
    if (!is_lexical(variable->kind)) initialize_variable(*variable, undefined);
  }
  for (const FunctionDeclaration* declaration : function_.scope->functions) {
    if (declaration->binding->variable->is_captured) emit_hoisted_function(*declaration);
  }
  out_.emit(Opcode::ReturnUndefined);
  return finish_top_level();
}

/// Fills in all that a caller needs to know, and reserves the registers that a call fills.
void FunctionCompiler::describe_function(std::u16string_view name) {
  Code& code = out_.code();
  code.unit = &compilation_.unit;
  code.name = function_.name != nullptr ? function_.name->text : name;
  code.span = function_.parenthesized ? function_.bare_span : Span(function_);
  code.body = function_.body_span;
  code.kind = parent_ != nullptr ? code_kind(function_.form) : CodeKind::TopLevel;
  code.is_strict = function_.is_strict;
  code.is_async = function_.is_async;
  code.is_generator = function_.is_generator;
  code.maps_arguments = function_.maps_arguments();

  bool has_rest = function_.is_implicit && function_.form == Form::DerivedConstructor;
  for (const Node* parameter : function_.parameters) {
    has_rest = parameter->kind == NodeKind::Spread;
    if (has_rest) break;
    if (parameter->kind != NodeKind::Assign && code.length == code.parameter_count) ++code.length;
    ++code.parameter_count;
  }
  out_.allocate(first_parameter_register + code.parameter_count);
  if (has_rest) code.rest_register = out_.allocate();
  if (function_.arguments != nullptr) code.arguments_register = out_.allocate();
  if (parent_ != nullptr) return;
  for (const Variable* variable : scopes_.supplied()) {
    captures_[variable] = variable->supplied_index;
    code.captures.push_back({.name = std::u16string(variable->name->text)});
  }
}

void FunctionCompiler::emit_prologue() {
  if (function_.is_async && !function_.is_generator) out_.emit(Opcode::StartAsync);
  if (parent_ == nullptr) {
    if (function_.form == Form::Script || function_.form == Form::DirectEval) completion_ = out_.allocate();
    if (!compilation_.unit.globals.empty()) out_.emit(Opcode::DeclareGlobals);
    emit_eval_vars();
  }
  place_hidden_variables();
  place_parameters();
  enter_scope(*function_.scope);
  if (function_.form == Form::BaseConstructor) emit_field_initializer_call(function_.field_initializer, this_register);
  if (!function_.has_simple_parameters) {
    emit_parameters();
    enter_scope(*function_.body_scope);
  }
  if (function_.is_generator) out_.emit(Opcode::StartGenerator);
}

/// Lets a variable live in the register where its first value is, in a box if it needs one.
void FunctionCompiler::place(Variable& variable, Register value) {
  variable.register_index = value;
  if (!variable.is_captured) return;
  // The VM reads the function and `this` from their registers.
  if (value < first_parameter_register) variable.register_index = out_.allocate();
  out_.emit(Opcode::NewBox, variable.register_index, value);
}

void FunctionCompiler::place_hidden_variables() {
  const HiddenNames& hidden = scopes_.hidden();
  for (Variable* variable : function_.scope->variables) {
    if (variable == function_.self && function_.form != Form::Module) {
      if (function_.form == Form::Script) {
        out_.emit(Opcode::LoadGlobalThis, this_register);
      } else if (!function_.is_strict) {
        out_.emit(Opcode::CoerceThis);
      }
      place(*variable, this_register);
    } else if (variable->kind == VariableKind::OwnName || variable->name == hidden.callee) {
      place(*variable, callee_register);
    } else if (variable->name == hidden.new_target) {
      const Register new_target = out_.allocate();
      out_.emit(Opcode::LoadNewTarget, new_target);
      place(*variable, new_target);
    }
  }
}

void FunctionCompiler::place_parameters() {
  const Register arguments = out_.code().arguments_register;
  // Backwards, because of two parameters with one name the last counts.
  for (auto index = static_cast<int32_t>(function_.parameters.size()) - 1; index >= 0; --index) {
    const Identifier* name = plain_name(*function_.parameters[index]);
    if (name == nullptr || name->variable->register_index != Variable::unplaced) continue;
    Variable& variable = *name->variable;
    if (!function_.has_simple_parameters && (variable.is_captured || variable.is_checked)) continue;
    place(variable, first_parameter_register + index);
    if (arguments != no_register && function_.maps_arguments()) {
      out_.emit(Opcode::MapArgument, arguments, index, variable.register_index);
    }
  }
  if (arguments != no_register) place(*function_.arguments, arguments);
}

void FunctionCompiler::emit_parameters() {
  Register incoming = first_parameter_register;
  for (const Node* parameter : function_.parameters) {
    const Temporaries temporaries(out_);
    const Node& element = parameter->kind == NodeKind::Spread ? *parameter->as<Unary>().operand : *parameter;
    const Node* target = element.kind == NodeKind::Assign ? element.as<Binary>().left : &element;
    finish_element(element, {.target = target}, incoming++, Write::Initialize, false);
  }
}

/// Adds sloppy eval code's `var`s to the function that calls it.
/// https://tc39.es/ecma262/#sec-evaldeclarationinstantiation
void FunctionCompiler::emit_eval_vars() {
  if (scopes_.eval_vars().empty()) return;
  const Register object = out_.allocate();
  const Register undefined = out_.allocate();
  const Register exists = out_.allocate();
  load_variable(*function_.scope->var_scope().object, object);
  for (const Name name : scopes_.eval_vars()) {
    Label next;
    out_.emit(Opcode::HasBinding, exists, object, out_.constant(name));
    out_.jump(next, Opcode::JumpTruthy, exists, 1);
    out_.emit(Opcode::DefineProperty, object, out_.constant(name), undefined);
    out_.bind(next);
  }
}

void FunctionCompiler::emit_body() {
  if (function_.form == Form::DerivedConstructor && function_.is_implicit) {
    const Temporaries temporaries(out_);
    const Register window = out_.allocate(3);
    out_.emit(Opcode::GetPrototype, window, callee_register);
    out_.emit(Opcode::LoadNewTarget, window + 1);
    out_.move(window + 2, out_.code().rest_register);
    out_.locate(function_);
    out_.emit(Opcode::Construct, this_register, window, -1);
    emit_field_initializer_call(function_.field_initializer, this_register);
  }
  emit_statements(function_.body);
}

/// Every `return` comes to one place, out of the reach of the body's `catch` clauses, where the result is checked.
void FunctionCompiler::emit_derived_constructor() {
  Guarded guarded = begin_guard(out_.allocate());
  emit_body();
  end_guard(guarded);
  const Register result = guarded.value;
  out_.emit(Opcode::LoadUndefined, result);
  for (Exit& exit : guarded.exits)
    out_.bind(exit.label);
  out_.locate(function_.body_span, function_.body_span.end);
  if (function_.self != nullptr && function_.self->is_captured) {
    Label has_result;
    out_.jump(has_result, Opcode::JumpUndefined, result, 0);
    load_variable(*function_.self, this_register);
    out_.bind(has_result);
  }
  out_.emit(Opcode::DerivedResult, result, result, this_register);
  out_.emit(Opcode::Return, result);
}

/// Queues an inner function and returns its index. The variables that it captures must keep their registers.
int32_t FunctionCompiler::add_function(const Function& function, std::u16string_view name) {
  auto& inner =
      *compilation_.inner_functions.emplace_back(std::make_unique<FunctionCompiler>(compilation_, function, this));
  std::vector<std::unique_ptr<Code>>& functions = out_.code().functions;
  inner.describe_function(name);
  inner.index_in_parent_ = static_cast<int32_t>(functions.size());
  functions.emplace_back();
  return inner.index_in_parent_;
}

void FunctionCompiler::emit_closure(const Function& function, Register destination, std::u16string_view name,
                                    Register home_object) {
  const Temporaries temporaries(out_);
  if (function.home_object != nullptr) {
    function.home_object->register_index = out_.allocate();
    out_.emit(Opcode::NewBox, function.home_object->register_index, home_object);
  }
  out_.emit(Opcode::NewClosure, destination, add_function(function, name));
}

/// https://tc39.es/ecma262/#sec-runtime-semantics-namedevaluation
void FunctionCompiler::emit_named(const Node& value, Register destination, const NameHint& hint) {
  if (value.kind == NodeKind::Class) return emit_class(value.as<Class>(), destination, hint);
  if (value.kind != NodeKind::Function) return emit_into(value, destination);
  const auto& function = value.as<Function>();
  emit_closure(function, destination, hint.text);
  if (function.name == nullptr && hint.key != no_register) {
    out_.emit(Opcode::SetFunctionName, destination, hint.key, static_cast<int32_t>(MemberKind::Field));
  }
}

FunctionCompiler::NameHint FunctionCompiler::name_of(const Node& target) {
  if (target.kind != NodeKind::Identifier || target.parenthesized) return {};
  const std::u16string_view text = target.as<Identifier>().name->text;
  return {.text = text == u"%default" ? text.substr(1) : text};
}

} // namespace loopline::js::compiler
