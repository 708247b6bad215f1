// Reading and writing properties. These follow `Object::get` and `Object::set`, but fill inline caches on the way and
// push the frames of getters and setters.
#include "js/vm/interpreter/instruction.hpp"
#include "js/vm/interpreter/strictness.hpp"
#include "js/vm/property_errors.hpp"
#include "js/vm/realm.hpp"
#include "js/vm/shape.hpp"
#include "js/vm/wrapper.hpp"

namespace loopline::js {
namespace {

/// Where the search for a named property ended.
struct Lookup {
  enum class Outcome : std::uint8_t { Data, Accessor, Absent, Unusual };
  Outcome outcome = Outcome::Absent;
  Object* holder = nullptr;
  std::uint32_t slot = 0;
  Attributes attributes = attribute::none;

  [[nodiscard]] Value& stored() const { return holder->slots()[slot]; }
};

Lookup look_up(VM& vm, Object* object, PropertyKey key) {
  using enum Lookup::Outcome;
  if (key.is_index()) return {Unusual};
  for (; object; object = object->prototype()) {
    if (object->is_exotic_for(vm, key)) return {Unusual};
    const std::uint32_t slot = object->shape()->find(key);
    vm.heap.meter.charge(1);
    if (slot == Shape::absent) continue;
    const Attributes attributes = object->shape()->attributes(slot);
    if ((attributes & attribute::lazy) != 0) return {Unusual};
    return {(attributes & attribute::accessor) != 0 ? Accessor : Data, object, slot, attributes};
  }
  return {};
}

Result<void> read(const Instruction& instruction, Value base, PropertyKey key, Value receiver, InlineCache* cache) {
  VM& vm = instruction.vm;
  if (base.is_nullish()) return throw_nullish_read(vm, base, key);
  Object* object = base.is_object() ? base.as_object() : primitive_prototype(vm, base);
  const Lookup found = look_up(vm, object, key);
  switch (found.outcome) {
  case Lookup::Outcome::Absent: return instruction.give(Value());
  case Lookup::Outcome::Unusual:
    return instruction.give(base.is_object() ? object->get(vm, key, receiver) : get(vm, base, key));
  case Lookup::Outcome::Accessor: {
    const Value getter = found.stored().as_internal<Accessor>()->getter;
    if (getter.is_undefined()) return instruction.give(Value());
    return vm.interpreter().begin_call(invoke(getter, receiver), instruction.giving());
  }
  case Lookup::Outcome::Data: break;
  }
  if (cache) {
    cache->remember({.shape_id = object->shape()->id(),
                     .slot = found.slot,
                     .epoch = vm.realm().prototype_epoch,
                     .holder = found.holder == object ? nullptr : found.holder});
  }
  return instruction.give(found.stored());
}

/// Adds a property that `object` lacks by a step to a shared shape, if it can.
bool add_cached(VM& vm, Object* object, PropertyKey key, Value value, InlineCache& cache) {
  // A function makes its standard properties before any other.
  if (object->is_callable()) return false;
  Shape* successor = object->shape()->successor(vm, key, attribute::all, Shape::KeySource::Code);
  if (!successor) return false;
  cache.remember({.shape_id = object->shape()->id(), .epoch = vm.realm().prototype_epoch, .successor = successor});
  object->extend(vm.heap, successor, value);
  return true;
}

Result<void> write(const Instruction& instruction, Value base, PropertyKey key, Value value, Value receiver,
                   InlineCache* cache) {
  VM& vm = instruction.vm;
  if (base.is_nullish()) return throw_nullish_write(vm, base, key);
  Object* object = TRY(to_object(vm, base));
  const Lookup found = look_up(vm, object, key);
  if (found.outcome == Lookup::Outcome::Accessor) {
    if (const Value setter = found.stored().as_internal<Accessor>()->setter; !setter.is_undefined()) {
      return vm.interpreter().begin_call(invoke(setter, receiver, {value}), Instruction::discarding());
    }
  }
  if (receiver == Value(object)) {
    const bool is_writable = (found.attributes & attribute::writable) != 0;
    if (is_writable && found.holder == object) {
      if (cache) cache->remember({.shape_id = object->shape()->id(), .slot = found.slot});
      found.stored() = value;
      return instruction.next();
    }
    const bool may_add = is_writable || found.outcome == Lookup::Outcome::Absent;
    if (may_add && cache && add_cached(vm, object, key, value, *cache)) return instruction.next();
  }
  if (TRY(object->set(vm, key, value, receiver)) || !is_strict(instruction)) return instruction.next();
  return throw_failed_set(vm, receiver.is_nullish() ? base : receiver, key);
}

/// Fills a hole of an array, or the place just past its end, if nothing can object.
bool write_new_element(VM& vm, Value base, Value key, Value value) {
  auto* array = base.as<Array>();
  return array && key.is_int() && key.as_int() >= 0 && array->store_plainly(vm.heap, key.as_int(), value);
}

/// The key of `base[key]`. An object is not converted where the access is going to fail.
Result<PropertyKey> element_key(VM& vm, Value base, Value key) {
  if (base.is_nullish() && key.is_object()) return vm.key(describe(vm, key));
  return to_property_key(vm, key);
}

Result<void> define_named(const Instruction& instruction) {
  VM& vm = instruction.vm;
  Object* object = instruction.object(1);
  const PropertyKey key = instruction.name(2);
  const bool is_new = !object->is_exotic_for(vm, key) && object->shape()->find(key) == Shape::absent;
  if (is_new && add_cached(vm, object, key, instruction.value(3), instruction.cache(4))) return {};
  return create_data_property(vm, object, key, instruction.value(3));
}

Result<void> define_method(const Instruction& instruction) {
  VM& vm = instruction.vm;
  const Value function = instruction.value(3);
  const auto kind = static_cast<MemberKind>(instruction.integer(4));
  const Attributes listed = instruction.integer(5) != 0 ? attribute::enumerable : attribute::none;
  PropertyDescriptor descriptor = PropertyDescriptor::data(function, attribute::hidden | listed);
  if (kind == MemberKind::Getter || kind == MemberKind::Setter) {
    descriptor = PropertyDescriptor::accessor(Value::hole(), Value::hole(), attribute::configurable | listed);
    (kind == MemberKind::Getter ? descriptor.getter : descriptor.setter) = function;
  }
  return define_property_or_throw(vm, instruction.object(1), TRY(to_property_key(vm, instruction.value(2))),
                                  descriptor);
}

Result<bool> delete_from(const Instruction& instruction) {
  VM& vm = instruction.vm;
  Object* object = TRY(to_object(vm, instruction.value(2)));
  const PropertyKey key = TRY(to_property_key(vm, instruction.value(3)));
  if (!is_strict(instruction)) return object->delete_property(vm, key);
  TRY(delete_property_or_throw(vm, object, key));
  return true;
}

Result<void> check_destructurable(const Instruction& instruction) {
  VM& vm = instruction.vm;
  const Value value = instruction.value(1);
  if (!value.is_nullish()) return {};
  std::string subject = instruction.subject();
  if (subject.empty()) subject = describe_with_type(vm, value);
  const Value key = instruction.value(2);
  const std::string property = key.is_undefined() ? "" : "property '" + describe(vm, key) + "' of ";
  return vm.type_error("Cannot destructure " + property + "'" + subject + "' as it is " + describe(vm, value) + ".");
}

} // namespace

Result<void> execute_property(const Instruction& instruction) {
  VM& vm = instruction.vm;
  const auto value = [&](int operand) { return instruction.value(operand); };
  switch (instruction.opcode()) {
  case Opcode::GetProperty: return read(instruction, value(2), instruction.name(3), value(2), &instruction.cache(4));
  case Opcode::GetLength: return read(instruction, value(2), vm.names.length, value(2), &instruction.cache(3));
  case Opcode::GetElement: return read(instruction, value(2), TRY(element_key(vm, value(2), value(3))), value(2), {});
  case Opcode::GetSuper: return read(instruction, value(2), TRY(to_property_key(vm, value(3))), value(4), {});
  case Opcode::SetProperty:
    return write(instruction, value(1), instruction.name(2), value(3), value(1), &instruction.cache(4));
  case Opcode::SetElement:
    if (write_new_element(vm, value(1), value(2), value(3))) return instruction.next();
    return write(instruction, value(1), TRY(element_key(vm, value(1), value(2))), value(3), value(1), {});
  case Opcode::SetSuper:
    return write(instruction, value(1), TRY(to_property_key(vm, value(2))), value(3), value(4), {});
  case Opcode::DefineProperty: return instruction.next(define_named(instruction));
  case Opcode::DefineElement:
    return instruction.next(
        create_data_property(vm, instruction.object(1), TRY(to_property_key(vm, value(2))), value(3)));
  case Opcode::DefineMethod: return instruction.next(define_method(instruction));
  case Opcode::Delete: return instruction.give_truth(delete_from(instruction));
  case Opcode::GetPrototype:
    return instruction.give(Value::object_or_null(TRY(instruction.object(2)->get_prototype_of(vm))));
  case Opcode::CheckDestructurable: return instruction.next(check_destructurable(instruction));
  default: return execute_private(instruction);
  }
}

} // namespace loopline::js
