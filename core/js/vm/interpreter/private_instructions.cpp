// Private members, which are own properties under private symbols. https://tc39.es/ecma262/#sec-privateget
#include "js/vm/interpreter/instruction.hpp"
#include "js/vm/property_errors.hpp"
#include "js/vm/shape.hpp"

namespace loopline::js {
namespace {

std::uint32_t find_private(Value base, Symbol* name) {
  return base.is_object() ? base.as_object()->shape()->find(name) : Shape::absent;
}

/// The description of a method's name is followed by a space and its owner: "#audit an instance of class Account".
Thrown throw_undeclared(VM& vm, Symbol* name, const std::string& verb, const std::string& preposition) {
  const std::string description = name->description->utf8();
  if (const std::size_t space = description.find(' '); space != std::string::npos) {
    return vm.type_error("Receiver must be" + description.substr(space));
  }
  return vm.type_error("Cannot " + verb + " private member " + description + " " + preposition +
                       " an object whose class did not declare it");
}

Result<void> get_private(const Instruction& instruction) {
  VM& vm = instruction.vm;
  const Value base = instruction.value(2);
  Symbol* name = instruction.value(3).as_symbol();
  const std::uint32_t slot = find_private(base, name);
  if (slot == Shape::absent) {
    if (base.is_nullish()) return throw_nullish_read(vm, base, name);
    return throw_undeclared(vm, name, "read", "from");
  }
  Object* object = base.as_object();
  const Value stored = object->slots()[slot];
  if ((object->shape()->attributes(slot) & attribute::accessor) == 0) return instruction.give(stored);
  const Value getter = stored.as_internal<Accessor>()->getter;
  if (getter.is_undefined()) return vm.type_error("'" + describe(vm, Value(name)) + "' was defined without a getter");
  return vm.interpreter().begin_call(invoke(getter, base), instruction.giving());
}

Result<void> set_private(const Instruction& instruction) {
  VM& vm = instruction.vm;
  const Value base = instruction.value(1);
  Symbol* name = instruction.value(2).as_symbol();
  const std::uint32_t slot = find_private(base, name);
  if (slot == Shape::absent) {
    if (base.is_nullish()) return throw_nullish_write(vm, base, name);
    return throw_undeclared(vm, name, "write", "to");
  }
  Value& stored = base.as_object()->slots()[slot];
  const Attributes attributes = base.as_object()->shape()->attributes(slot);
  if (attributes == attribute::writable) {
    stored = instruction.value(3);
    return instruction.next();
  }
  if (attributes == attribute::none) {
    return vm.type_error("Private method '" + describe(vm, Value(name)) + "' is not writable");
  }
  const Value setter = stored.as_internal<Accessor>()->setter;
  if (setter.is_undefined()) return vm.type_error("'" + describe(vm, Value(name)) + "' was defined without a setter");
  return vm.interpreter().begin_call(invoke(setter, base, {instruction.value(3)}), Instruction::discarding());
}

Result<void> define_private(VM& vm, Object* object, Symbol* name, Value value, MemberKind kind) {
  const auto throw_twice = [&] {
    if (kind != MemberKind::Field) return vm.type_error("Cannot initialize private methods twice on the same object");
    return vm.type_error("Cannot initialize " + describe(vm, Value(name)) + " twice on the same object");
  };
  if (auto* function = object->as<Function>()) function->ensure_properties(vm);
  const std::uint32_t slot = object->shape()->find(name);
  if (kind == MemberKind::Field || kind == MemberKind::Method) {
    if (slot != Shape::absent) return throw_twice();
    object->put(vm, name, value, kind == MemberKind::Field ? attribute::writable : attribute::none);
    return {};
  }

  const Accessor* half = slot == Shape::absent ? nullptr : object->slots()[slot].as_internal<Accessor>();
  Value getter = half ? half->getter : Value();
  Value setter = half ? half->setter : Value();
  if (!std::exchange(kind == MemberKind::Getter ? getter : setter, value).is_undefined()) return throw_twice();
  object->put(vm, name, Value::internal(vm.make<Accessor>(getter, setter)), attribute::accessor);
  return {};
}

} // namespace

Result<void> execute_private(const Instruction& instruction) {
  VM& vm = instruction.vm;
  switch (instruction.opcode()) {
  case Opcode::NewPrivateName:
    return instruction.give(vm.make<Symbol>(instruction.constant(2).as_string(), Symbol::Kind::Private));
  case Opcode::GetPrivate: return get_private(instruction);
  case Opcode::SetPrivate: return set_private(instruction);
  case Opcode::DefinePrivate:
    return instruction.next(define_private(vm, instruction.object(1), instruction.value(2).as_symbol(),
                                           instruction.value(3), static_cast<MemberKind>(instruction.integer(4))));
  case Opcode::HasPrivate:
    if (!instruction.value(3).is_object()) {
      return vm.type_error("Cannot use 'in' operator to search for '" + describe(vm, instruction.value(2)) + "' in " +
                           describe(vm, instruction.value(3)));
    }
    return instruction.give_truth(find_private(instruction.value(3), instruction.value(2).as_symbol()) !=
                                  Shape::absent);
  default: std::unreachable();
  }
}

} // namespace loopline::js
