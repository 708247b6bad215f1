// Where an object keeps its properties.
#include "js/vm/array.hpp"
#include "js/vm/shape.hpp"
#include "js/vm/vm.hpp"

namespace loopline::js {

Object::Object(VM& vm, Object* prototype, ObjectKind kind) : Object(Shape::root(vm, prototype, kind), kind) {}

Object* Object::prototype() const {
  return shape_->prototype();
}

Shape* Object::own_shape(VM& vm) {
  if (!shape_->is_unique()) shape_ = shape_->make_unique(vm);
  return shape_;
}

Value Object::peek(PropertyKey key) const {
  if (key.is_index()) {
    const Value element = key.as_index() < elements_.size() ? elements_[key.as_index()] : Value::hole();
    if (!element.is_hole() || !has_sparse_indices_) return element;
  }
  const std::uint32_t slot = shape_->find(key);
  if (slot == Shape::absent || (shape_->attributes(slot) & (attribute::accessor | attribute::lazy)) != 0) {
    return Value::hole();
  }
  return slots_[slot];
}

bool Object::put_element(VM& vm, std::uint32_t index, Value value) {
  constexpr std::uint32_t widest_gap = 256;
  constexpr std::uint32_t longest_presized = 1U << 23U;
  if (index >= elements_.size()) {
    const Array* array = as<Array>();
    const bool is_presized = array && index < array->length() && array->length() <= longest_presized;
    if (!is_presized && index > elements_.size() + (elements_.size() / 2) + widest_gap) return false;
    elements_.resize(vm.heap, index + 1);
  }
  elements_[index] = value;
  return true;
}

void Object::put(VM& vm, PropertyKey key, Value value, Attributes attributes) {
  if (const std::uint32_t slot = shape_->find(key); slot != Shape::absent) {
    if (shape_->attributes(slot) != attributes) own_shape(vm)->set_attributes(vm, slot, attributes);
    slots_[slot] = value;
    return;
  }
  if (key.is_index()) {
    if (attributes == attribute::all && put_element(vm, key.as_index(), value)) return;
    if (key.as_index() < elements_.size()) elements_[key.as_index()] = Value::hole();
    has_sparse_indices_ = true;
  }
  if (Shape* successor = shape_->successor(vm, key, attributes, Shape::KeySource::Computed)) {
    shape_ = successor;
  } else {
    own_shape(vm)->append(vm, key, attributes);
  }
  slots_.push(vm.heap, value);
}

void Object::remove(VM& vm, PropertyKey key) {
  if (key.is_index() && key.as_index() < elements_.size()) elements_[key.as_index()] = Value::hole();
  if (const std::uint32_t slot = shape_->find(key); slot != Shape::absent) own_shape(vm)->remove(vm, slot, slots_);
}

bool Object::inherits_no_indices() const {
  // A longer chain is left to the general paths, which count their steps as work.
  int steps_left = 16;
  for (const Object* ancestor = prototype(); ancestor; ancestor = ancestor->prototype()) {
    if (--steps_left < 0) return false;
    const bool may_intercept = ancestor->is_exotic_ && ancestor->kind_ != ObjectKind::Array;
    if (may_intercept || ancestor->elements_.size() != 0 || ancestor->has_sparse_indices_) return false;
  }
  return true;
}

Result<void> Object::materialize(VM& vm, PropertyKey key, std::uint32_t slot) {
  const Value address = slots_[slot];
  const Attributes attributes = shape_->attributes(slot);
  const Value made = TRY(make_member(vm, member_at(address)));
  // A factory can run guest code, which may have changed the property meanwhile.
  slot = shape_->find(key);
  if (slot != Shape::absent && slots_[slot] == address) put(vm, key, made, attributes & ~attribute::lazy);
  return {};
}

Result<OwnProperty> Object::stored_property(VM& vm, PropertyKey key) {
  if (key.is_index() && key.as_index() < elements_.size() && !elements_[key.as_index()].is_hole()) {
    return PropertyDescriptor::data(elements_[key.as_index()]);
  }
  const std::uint32_t slot = shape_->find(key);
  if (slot == Shape::absent) return OwnProperty();
  const Attributes attributes = shape_->attributes(slot);
  if ((attributes & attribute::lazy) != 0) {
    TRY(materialize(vm, key, slot));
    return stored_property(vm, key);
  }
  if ((attributes & attribute::accessor) == 0) return PropertyDescriptor::data(slots_[slot], attributes);
  const auto* pair = slots_[slot].as_internal<Accessor>();
  return PropertyDescriptor::accessor(pair->getter, pair->setter, attributes & ~attribute::accessor);
}

void Object::scan(Marker& marker) {
  marker.mark(shape_);
  slots_.scan(marker);
  elements_.scan(marker);
}

void Object::release(Heap& heap) {
  slots_.release(heap);
  elements_.release(heap);
}

} // namespace loopline::js
