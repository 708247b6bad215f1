#include "js/builtins/function/function.hpp"
#include "js/builtins/intrinsics.hpp"
#include "js/unicode/utf.hpp"
#include "js/vm/interpreter/instruction.hpp"
#include "js/vm/module.hpp"

namespace loopline::js {
namespace {

Thrown throw_bad_callee(const Instruction& instruction, const std::string& wanted) {
  std::string subject = instruction.subject();
  if (subject.empty()) subject = describe(instruction.vm, instruction.value(2));
  return instruction.vm.type_error(subject + " is not a " + wanted);
}

Thrown throw_not_constructor(const Instruction& instruction) {
  VM& vm = instruction.vm;
  const Value callee = instruction.value(2);
  // Only `super()` passes a new.target other than the callee.
  if (callee == (&instruction.value(2))[1]) return throw_bad_callee(instruction, "constructor");
  const std::string parent = callee == vm.intrinsic(function_prototype) ? "null" : describe(vm, callee);
  const std::u16string& name = instruction.code().name;
  return vm.type_error("Super constructor " + parent + " of " + (name.empty() ? "anonymous class" : to_utf8(name)) +
                       " is not a constructor");
}

std::span<const Value> arguments_of(const Instruction& instruction) {
  const Value* first = &instruction.value(2) + 2;
  if (instruction.integer(3) < 0) return first->as_object()->elements().values();
  return {first, static_cast<std::size_t>(instruction.integer(3))};
}

Result<void> call(const Instruction& instruction, Object* new_target) {
  Interpreter& interpreter = instruction.vm.interpreter();
  Value* window = &instruction.value(2);
  if (!is_callable(window[0])) return throw_bad_callee(instruction, "function");
  const std::int32_t count = instruction.integer(3);
  if (count >= 0) return interpreter.begin_call(window, count, new_target, instruction.giving());
  return interpreter.begin_call({window[0], window[1], arguments_of(instruction), new_target}, instruction.giving());
}

// https://tc39.es/ecma262/#sec-performeval
Result<void> direct_eval(const Instruction& instruction) {
  VM& vm = instruction.vm;
  const std::span<const Value> arguments = arguments_of(instruction);
  if (arguments.empty() || !arguments[0].is_string())
    return instruction.give(arguments.empty() ? Value() : arguments[0]);

  const EvalSite& site = instruction.code().eval_sites[instruction.integer(4)];
  const CompileOptions options{.name = instruction.code().unit->name, .goal = Goal::Eval, .eval_scope = site.scope};
  std::u16string source(TRY(to_source(vm, arguments[0])));
  Closure* closure = TRY(instantiate_eval(vm, compile(std::move(source), options)));
  capture_boxes(*closure, site.captures, instruction.frame);
  return vm.interpreter().begin_call(invoke(closure, vm.global()), instruction.giving());
}

/// A copy of the `with` object of import()'s options, or null.
Result<Object*> import_attributes(VM& vm, Value options) {
  if (options.is_undefined()) return nullptr;
  if (!options.is_object()) return vm.type_error("The second argument of import() must be an object");
  const Value given = TRY(get(vm, options, "with"));
  if (given.is_undefined()) return nullptr;
  if (!given.is_object()) return vm.type_error("The 'with' option must be an object");

  auto* attributes = vm.make<Object>(vm, nullptr);
  const std::vector<PropertyKey> keys = TRY(enumerable_own_keys(vm, given.as_object()));
  for (const PropertyKey key : keys) {
    const Value value = TRY(get(vm, given, key));
    if (!value.is_string()) return vm.type_error("Import assertion value must be a string");
    attributes->put(vm, key, value);
  }
  return attributes;
}

Result<Value> start_import(const Instruction& instruction) {
  VM& vm = instruction.vm;
  String* specifier = TRY(to_string(vm, instruction.value(2)));
  Object* attributes = TRY(import_attributes(vm, instruction.value(3)));
  Script* referrer = instruction.frame.linked->script;
  while (referrer->parent)
    referrer = referrer->parent;
  return vm.host.import_dynamically(vm, referrer, specifier, attributes);
}

} // namespace

Result<void> execute_call(const Instruction& instruction) {
  VM& vm = instruction.vm;
  switch (instruction.opcode()) {
  case Opcode::Call:
  case Opcode::CallWithoutThis: return call(instruction, nullptr);
  case Opcode::Construct:
    if (!is_constructor(instruction.value(2))) return throw_not_constructor(instruction);
    return call(instruction, (&instruction.value(2))[1].as_object());
  case Opcode::CallEval:
    return instruction.value(2) == vm.intrinsic(eval_function) ? direct_eval(instruction) : call(instruction, nullptr);
  case Opcode::Import: {
    const Result<Value> promise = start_import(instruction);
    return instruction.give(promise.ok() ? promise : Result<Value>(promise_from_exception(vm)));
  }
  case Opcode::LoadImportMeta: return instruction.give(instruction.frame.linked->script->module->import_meta(vm));
  default: std::unreachable();
  }
}

} // namespace loopline::js
