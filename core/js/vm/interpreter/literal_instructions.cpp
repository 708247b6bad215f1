#include "js/builtins/intrinsics.hpp"
#include "js/vm/arguments_object.hpp"
#include "js/vm/interpreter/instruction.hpp"

namespace loopline::js {
namespace {

Closure* new_closure(const Instruction& instruction, int operand) {
  VM& vm = instruction.vm;
  LinkedCode* linked = instruction.frame.linked->function(vm, instruction.integer(operand));
  Closure* closure = Closure::create(vm, linked);
  capture_boxes(*closure, linked->code.captures, instruction.frame);
  return closure;
}

// https://tc39.es/ecma262/#sec-runtime-semantics-classdefinitionevaluation
Result<void> new_class(const Instruction& instruction) {
  VM& vm = instruction.vm;
  const Value heritage = instruction.value(4);
  Closure* constructor = new_closure(instruction, 3);
  Value inherited = heritage.is_hole() ? vm.intrinsic(object_prototype) : heritage;
  if (!heritage.is_hole() && !heritage.is_null()) {
    if (!is_constructor(heritage)) {
      return vm.type_error("Class extends value " + describe(vm, heritage) + " is not a constructor or null");
    }
    inherited = TRY(get(vm, heritage, vm.names.prototype));
    if (!inherited.is_object() && !inherited.is_null()) {
      return vm.type_error("Class extends value does not have valid prototype property " + describe(vm, inherited));
    }
    TRY(constructor->set_prototype_of(vm, heritage.as_object()));
  }

  auto* prototype = vm.make<Object>(vm, inherited.is_null() ? nullptr : inherited.as_object());
  prototype->put(vm, vm.names.constructor, constructor, attribute::hidden);
  constructor->ensure_properties(vm);
  constructor->put(vm, vm.names.prototype, prototype, attribute::none);
  instruction.value(2) = prototype;
  return instruction.give(constructor);
}

Result<void> copy_properties(const Instruction& instruction) {
  std::vector<PropertyKey> excluded;
  for (const Value key : std::span(&instruction.value(3), instruction.integer(4))) {
    excluded.push_back(TRY(to_property_key(instruction.vm, key)));
  }
  return copy_data_properties(instruction.vm, instruction.object(1), instruction.value(2), excluded);
}

Result<void> set_function_name(const Instruction& instruction) {
  VM& vm = instruction.vm;
  constexpr std::string_view prefixes[] = {"", "", "get", "set"}; // By MemberKind.
  String* name = function_name(vm, TRY(to_property_key(vm, instruction.value(2))), prefixes[instruction.integer(3)]);
  auto* function = instruction.value(1).as<Function>();
  function->ensure_properties(vm);
  function->put(vm, vm.names.name, name, attribute::configurable);
  return {};
}

} // namespace

void capture_boxes(Closure& closure, std::span<const Capture> captures, const Frame& frame) {
  Box** box = closure.captures();
  for (const Capture& capture : captures) {
    *box++ = capture.from_register ? frame.registers[capture.index].as_internal<Box>()
                                   : frame.function()->captures()[capture.index];
  }
}

Result<void> execute_literal(const Instruction& instruction) {
  VM& vm = instruction.vm;
  switch (instruction.opcode()) {
  case Opcode::NewObject: {
    Object* object = vm.object();
    object->slots().reserve(vm.heap, instruction.integer(2));
    return instruction.give(object);
  }
  case Opcode::NewBareObject: return instruction.give(vm.make<Object>(vm, nullptr));
  case Opcode::SetLiteralPrototype:
    if (const Value prototype = instruction.value(2); prototype.is_object() || prototype.is_null()) {
      TRY(instruction.object(1)->set_prototype_of(vm, prototype.as<Object>()));
    }
    return instruction.next();
  case Opcode::CopyProperties: return instruction.next(copy_properties(instruction));
  case Opcode::NewArray:
    return instruction.give(vm.array(std::span<const Value>(&instruction.value(2), instruction.integer(3))));
  case Opcode::Append:
    instruction.value(1).as<Array>()->append(vm.heap, instruction.value(2));
    return instruction.next();
  case Opcode::NewRegExp:
    return instruction.give(
        regexp_create(vm, instruction.constant(2).as_string(), instruction.constant(3).as_string()));
  case Opcode::LoadTemplate:
    return instruction.give(instruction.frame.linked->template_object(vm, instruction.integer(2)));
  case Opcode::NewClosure: return instruction.give(new_closure(instruction, 2));
  case Opcode::NewClass: return new_class(instruction);
  case Opcode::SetFunctionName: return instruction.next(set_function_name(instruction));
  case Opcode::MapArgument:
    instruction.value(1).as<ArgumentsObject>()->map(instruction.integer(2), &instruction.box(3));
    return instruction.next();
  default: std::unreachable();
  }
}

} // namespace loopline::js
