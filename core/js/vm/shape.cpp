#include "js/vm/shape.hpp"

#include "js/vm/realm.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

constexpr std::size_t longest_scanned = 8;
constexpr std::uint32_t most_shared_properties = 64;
constexpr std::size_t most_computed_successors = 128;

std::size_t hash_of(PropertyKey key) {
  return static_cast<std::size_t>((key.bits() * 0x9E37'79B9'7F4A'7C15) >> 32U);
}

using Derived = std::vector<std::pair<std::uint64_t, Shape*>>;

Derived::iterator place_of(Derived& sorted, std::uint64_t label) {
  return std::ranges::lower_bound(sorted, label, {}, &Derived::value_type::first);
}

} // namespace

PropertyTable::PropertyTable(std::span<const Entry> initial) : entries(initial.begin(), initial.end()) {
  if (entries.size() > longest_scanned) reindex();
}

std::uint32_t PropertyTable::find_hashed(PropertyKey key) const {
  const std::size_t mask = buckets_.size() - 1;
  for (std::size_t i = hash_of(key) & mask;; i = (i + 1) & mask) {
    if (buckets_[i] == absent || entries[buckets_[i]].key == key) return buckets_[i];
  }
}

void PropertyTable::append(Entry entry) {
  entries.push_back(entry);
  if (entries.size() <= longest_scanned) return;
  if (entries.size() * 2 > buckets_.size()) return reindex();
  index(static_cast<std::uint32_t>(entries.size() - 1));
}

void PropertyTable::index(std::uint32_t slot) {
  const std::size_t mask = buckets_.size() - 1;
  std::size_t i = hash_of(entries[slot].key) & mask;
  while (buckets_[i] != absent)
    i = (i + 1) & mask;
  buckets_[i] = slot;
}

void PropertyTable::reindex() {
  buckets_.assign(std::bit_ceil(entries.size() * 3), absent);
  for (std::uint32_t slot = 0; slot < entries.size(); ++slot) {
    if (entries[slot].key != PropertyKey()) index(slot);
  }
}

void PropertyTable::scan(Marker& marker) {
  marker.count((entries.capacity() * sizeof(Entry)) + (buckets_.size() * sizeof(std::uint32_t)));
  for (const Entry& entry : entries)
    entry.key.scan(marker);
}

Shape::Shape(VM& vm, Object* prototype, PropertyTable* table, std::uint32_t count, bool is_unique)
    : is_unique_(is_unique), id_(++vm.realm().last_shape_id), count_(count), prototype_(prototype), table_(table) {}

void Shape::mark_as_prototype(VM& vm, Object* object) {
  if (object) object->own_shape(vm)->is_prototype_ = true;
}

Shape* Shape::root(VM& vm, Object* prototype, ObjectKind kind) {
  mark_as_prototype(vm, prototype);
  Derived& roots = (prototype ? prototype->shape() : vm.realm().null_prototype_roots)->derived_;
  const auto label = static_cast<std::uint64_t>(kind);
  const auto place = place_of(roots, label);
  if (place != roots.end() && place->first == label) return place->second;
  auto* table = vm.make<PropertyTable>(std::span<const PropertyTable::Entry>());
  return roots.emplace(place, label, vm.make<Shape>(vm, prototype, table, 0, false))->second;
}

Shape* Shape::successor(VM& vm, PropertyKey key, Attributes attributes, KeySource source) {
  if (is_unique_ || key.is_index() || (attributes & attribute::lazy) != 0) return nullptr;
  const std::uint64_t label = (key.bits() << 8U) | attributes;
  const auto place = place_of(derived_, label);
  if (place != derived_.end() && place->first == label) return place->second;

  const bool is_crowded = source == KeySource::Computed && derived_.size() >= most_computed_successors;
  if (is_crowded || count_ >= most_shared_properties) return nullptr;
  PropertyTable* table = table_->entries.size() == count_ ? table_ : vm.make<PropertyTable>(entries());
  table->append({key, attributes});
  return derived_.emplace(place, label, vm.make<Shape>(vm, prototype_, table, count_ + 1, false))->second;
}

Shape* Shape::make_unique(VM& vm) const {
  vm.heap.account(count_ * sizeof(PropertyTable::Entry));
  return vm.make<Shape>(vm, prototype_, vm.make<PropertyTable>(entries()), count_, true);
}

void Shape::append(VM& vm, PropertyKey key, Attributes attributes) {
  vm.heap.account(2 * sizeof(PropertyTable::Entry));
  table_->append({key, attributes});
  ++count_;
  invalidate(vm);
}

void Shape::set_attributes(VM& vm, std::uint32_t slot, Attributes attributes) {
  Attributes& stored = table_->entries[slot].attributes;
  // No cache holds a member that was not made yet.
  if ((std::exchange(stored, attributes) & attribute::lazy) == 0) invalidate(vm);
}

void Shape::remove(VM& vm, std::uint32_t slot, ValueBuffer& slots) {
  table_->entries[slot] = {};
  slots[slot] = {};
  invalidate(vm);
  if (++removed_ * 2 <= count_) return;

  std::uint32_t kept = 0;
  for (std::uint32_t from = 0; from < count_; ++from) {
    if (table_->entries[from].key == PropertyKey()) continue;
    table_->entries[kept] = table_->entries[from];
    slots[kept++] = slots[from];
  }
  count_ = kept;
  removed_ = 0;
  table_ = vm.make<PropertyTable>(entries());
  slots.resize(vm.heap, kept);
}

void Shape::set_prototype(VM& vm, Object* prototype) {
  mark_as_prototype(vm, prototype);
  prototype_ = prototype;
  invalidate(vm);
}

void Shape::invalidate(VM& vm) {
  id_ = ++vm.realm().last_shape_id;
  if (is_prototype_) ++vm.realm().prototype_epoch;
}

void Shape::scan(Marker& marker) {
  marker.mark(prototype_);
  marker.mark(table_);
  for (const auto& [label, shape] : derived_)
    marker.mark(shape);
}

} // namespace loopline::js
