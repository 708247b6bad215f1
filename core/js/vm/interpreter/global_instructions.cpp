// Global variables: the lexical declarations of scripts, and behind them the global object.
// https://tc39.es/ecma262/#sec-global-environment-records
#include "js/vm/interpreter/instruction.hpp"
#include "js/vm/interpreter/strictness.hpp"
#include "js/vm/realm.hpp"
#include "js/vm/shape.hpp"

namespace loopline::js {
namespace {

bool is_lexical(VM& vm, PropertyKey name) {
  return vm.realm().global_lexicals->shape()->find(name) != Shape::absent;
}

Thrown throw_not_defined(VM& vm, PropertyKey name) {
  return vm.raise(ErrorKind::Reference, describe(vm, name) + " is not defined");
}

Thrown throw_redeclared(VM& vm, PropertyKey name) {
  return vm.raise(ErrorKind::Syntax, "Identifier '" + describe(vm, name) + "' has already been declared");
}

/// Caches `name` if it is a data property of `holder` with the `needed` attributes.
void remember(const Instruction& instruction, Object* holder, PropertyKey name, Attributes needed) {
  const std::uint32_t slot = holder->shape()->find(name);
  if (slot == Shape::absent) return;
  if ((holder->shape()->attributes(slot) & (needed | attribute::accessor | attribute::lazy)) != needed) return;
  instruction.cache(3).first = {.shape_id = instruction.vm.global()->shape()->id(), .slot = slot, .holder = holder};
}

Result<Value> get_global(const Instruction& instruction) {
  VM& vm = instruction.vm;
  const PropertyKey name = instruction.name(2);
  Object* holder = is_lexical(vm, name) ? vm.realm().global_lexicals : vm.global();
  remember(instruction, holder, name, attribute::none);
  if (holder != vm.global()) {
    if (holder->peek(name).is_hole()) return throw_uninitialized(vm, describe(vm, name));
  } else if (instruction.opcode() == Opcode::GetGlobal && !TRY(holder->has_property(vm, name))) {
    return throw_not_defined(vm, name);
  }
  return holder->get(vm, name, holder);
}

Result<void> set_global(const Instruction& instruction) {
  VM& vm = instruction.vm;
  const PropertyKey name = instruction.name(1);
  const Value value = instruction.value(2);
  Object* holder = is_lexical(vm, name) ? vm.realm().global_lexicals : vm.global();
  remember(instruction, holder, name, attribute::writable);
  if (holder != vm.global()) {
    if (holder->peek(name).is_hole()) return throw_uninitialized(vm, describe(vm, name));
    if (!TRY(holder->set(vm, name, value, holder))) return vm.type_error("Assignment to constant variable.");
    return {};
  }
  if (is_strict(instruction)) {
    return TRY(holder->has_property(vm, name)) ? set(vm, holder, name, value) : throw_not_defined(vm, name);
  }
  TRY(holder->set(vm, name, value, holder));
  return {};
}

/// A variable that eval declares can be deleted; a script's cannot.
Attributes variable_attributes(const Unit& unit) {
  return unit.is_eval ? attribute::all : attribute::writable | attribute::enumerable;
}

Result<void> check_declaration(VM& vm, PropertyKey name, GlobalDeclaration::Kind kind) {
  using enum GlobalDeclaration::Kind;
  if (kind == BlockFunction) return {};
  if (is_lexical(vm, name)) return throw_redeclared(vm, name);

  Object* global = vm.global();
  const std::uint32_t slot = global->shape()->find(name);
  const Attributes existing = slot == Shape::absent ? attribute::all : global->shape()->attributes(slot);
  const bool is_fixed = (existing & attribute::configurable) == 0;
  if (kind == Let || kind == Const) return is_fixed ? throw_redeclared(vm, name) : Result<void>();
  if (slot == Shape::absent && !global->extensible()) {
    return vm.type_error("Cannot add property " + describe(vm, name) + ", object is not extensible");
  }
  constexpr Attributes like_a_variable = attribute::writable | attribute::enumerable;
  if (kind == Function && is_fixed && (existing & like_a_variable) != like_a_variable) {
    return vm.type_error("Cannot redefine property: " + describe(vm, name));
  }
  return {};
}

// https://tc39.es/ecma262/#sec-globaldeclarationinstantiation
Result<void> declare_globals(VM& vm, const Unit& unit) {
  using enum GlobalDeclaration::Kind;
  for (const auto& [name, kind] : unit.globals)
    TRY(check_declaration(vm, vm.key(name), kind));
  Object* global = vm.global();
  for (const auto& [text, kind] : unit.globals) {
    const PropertyKey name = vm.key(text);
    if (kind == Let || kind == Const) {
      vm.realm().global_lexicals->put(vm, name, Value::hole(), kind == Let ? attribute::writable : attribute::none);
      global->own_shape(vm)->invalidate(vm);
    } else if (!is_lexical(vm, name) && !TRY(has_own_property(vm, global, name))) {
      TRY(global->define_own_property(vm, name, PropertyDescriptor::data({}, variable_attributes(unit))));
    }
  }
  return {};
}

void initialize_function(VM& vm, const Unit& unit, PropertyKey name, Value function) {
  Object* global = vm.global();
  const std::uint32_t slot = global->shape()->find(name);
  const bool is_fixed = slot != Shape::absent && (global->shape()->attributes(slot) & attribute::configurable) == 0;
  global->put(vm, name, function, is_fixed ? attribute::writable | attribute::enumerable : variable_attributes(unit));
}

} // namespace

Result<void> execute_global(const Instruction& instruction) {
  VM& vm = instruction.vm;
  switch (instruction.opcode()) {
  case Opcode::GetGlobal:
  case Opcode::GetGlobalOrUndefined: return instruction.give(get_global(instruction));
  case Opcode::SetGlobal: return instruction.next(set_global(instruction));
  case Opcode::InitGlobalLexical: {
    Object* lexicals = vm.realm().global_lexicals;
    lexicals->slots()[lexicals->shape()->find(instruction.name(1))] = instruction.value(2);
    return instruction.next();
  }
  case Opcode::InitGlobalFunction:
    initialize_function(vm, *instruction.code().unit, instruction.name(1), instruction.value(2));
    return instruction.next();
  case Opcode::DeleteGlobal:
    if (is_lexical(vm, instruction.name(2))) return instruction.give_truth(false);
    return instruction.give_truth(vm.global()->delete_property(vm, instruction.name(2)));
  case Opcode::DeclareGlobals: return instruction.next(declare_globals(vm, *instruction.code().unit));
  default: std::unreachable();
  }
}

} // namespace loopline::js
