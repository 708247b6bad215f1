#include "js/builtins/collection/collection.hpp"

#include "js/builtins/intrinsics.hpp"
#include "js/vm/bigint.hpp"
#include "js/vm/operations.hpp"

#include <algorithm>
#include <bit>

namespace loopline::js {
namespace {

constexpr std::size_t fewest_buckets = 4;
constexpr int insertion_work = 6;

/// Gives each number one representation, and -0 that of 0.
Value canonical(Value key) {
  return key.is_double() ? Value::number(key.as_double() + 0.0) : key;
}

std::uint32_t hash_of(Value key) {
  if (key.is_string()) return key.as_string()->hash();
  const std::uint64_t bits = key.is_bigint() ? bigint_to_uint64(*key.as_bigint()) : key.bits();
  // Fibonacci hashing, which spreads addresses and small integers alike.
  return static_cast<std::uint32_t>(((bits ^ (bits >> 32U)) * 0x9E37'79B9'7F4A'7C15U) >> 32U);
}

Result<Value> map_iterator_next(VM& vm, const Arguments& arguments) {
  return NativeIterator::next(vm, arguments, map_iterator_next, "Map Iterator.prototype.next");
}

Result<Value> set_iterator_next(VM& vm, const Arguments& arguments) {
  return NativeIterator::next(vm, arguments, set_iterator_next, "Set Iterator.prototype.next");
}

constexpr Member map_iterator_members[] = {method("next", 0, map_iterator_next), tag("Map Iterator")};
constexpr Member set_iterator_members[] = {method("next", 0, set_iterator_next), tag("Set Iterator")};
constinit const Builtin map_iterator_prototype = {.prototype = &iterator_prototype, .members = map_iterator_members};
constinit const Builtin set_iterator_prototype = {.prototype = &iterator_prototype, .members = set_iterator_members};

bool is_map(const Collection* collection) {
  return collection->kind() == ObjectKind::Map;
}

Value yielded(VM& vm, const Collection::Entry& entry, IterationKind kind) {
  if (kind == IterationKind::Entries) return vm.array({entry.key, entry.value});
  return kind == IterationKind::Keys ? entry.key : entry.value;
}

} // namespace

Collection* Collection::create(VM& vm, ObjectKind kind) {
  return vm.make<Collection>(vm, vm.intrinsic(kind == ObjectKind::Map ? map_prototype : set_prototype), kind);
}

std::uint32_t Collection::index_of(Value key, std::uint32_t hash) const {
  std::uint32_t index = buckets_.empty() ? none : buckets_[hash & (buckets_.size() - 1)];
  for (; index != none; index = entries_[index].next) {
    const Entry& entry = entries_[index];
    if (entry.hash == hash && (entry.key == key || same_value_zero(entry.key, key))) break;
  }
  return index;
}

Value Collection::find(Value key) const {
  const std::uint32_t index = index_of(key, hash_of(canonical(key)));
  return index == none ? Value::hole() : entries_[index].value;
}

void Collection::insert(VM& vm, Value key, Value value) {
  key = canonical(key);
  if (kind() == ObjectKind::Set) value = key;
  const std::uint32_t hash = hash_of(key);
  vm.heap.meter.charge(insertion_work);
  if (const std::uint32_t index = index_of(key, hash); index != none) {
    entries_[index].value = value;
    return;
  }
  if (entries_.size() == buckets_.size()) rebuild();
  vm.heap.account(sizeof(Entry));
  std::uint32_t& first = buckets_[hash & (buckets_.size() - 1)];
  entries_.push_back({key, value, next_serial_++, hash, first});
  first = static_cast<std::uint32_t>(entries_.size() - 1);
  ++size_;
}

bool Collection::erase(Value key) {
  const std::uint32_t hash = hash_of(canonical(key));
  const std::uint32_t index = index_of(key, hash);
  if (index == none) return false;
  std::uint32_t* link = &buckets_[hash & (buckets_.size() - 1)];
  while (*link != index) {
    link = &entries_[*link].next;
  }
  *link = entries_[index].next;
  entries_[index].key = entries_[index].value = Value::hole();
  while (first_kept_ < entries_.size() && entries_[first_kept_].key.is_hole()) {
    ++first_kept_;
  }
  if (--size_ < entries_.size() / 4) rebuild();
  return true;
}

void Collection::clear() {
  entries_ = std::vector<Entry>();
  buckets_ = std::vector<std::uint32_t>();
  size_ = first_kept_ = 0;
}

void Collection::rebuild() {
  std::erase_if(entries_, [](const Entry& entry) { return entry.key.is_hole(); });
  first_kept_ = 0;
  const std::size_t capacity = std::max(fewest_buckets, std::bit_ceil(entries_.size() * 3 / 2 + 1));
  if (capacity < buckets_.size()) entries_.shrink_to_fit();
  buckets_ = std::vector<std::uint32_t>(capacity, none);
  for (std::uint32_t index = 0; index < entries_.size(); ++index) {
    entries_[index].next = std::exchange(buckets_[entries_[index].hash & (capacity - 1)], index);
  }
}

const Collection::Entry* Collection::advance(Cursor& cursor) const {
  if (cursor.index > entries_.size() || (cursor.index > 0 && entries_[cursor.index - 1].serial >= cursor.serial)) {
    const auto place = std::ranges::lower_bound(entries_, cursor.serial, {}, &Entry::serial);
    cursor.index = static_cast<std::size_t>(place - entries_.begin());
  }
  cursor.index = std::max<std::size_t>(cursor.index, first_kept_);
  while (cursor.index < entries_.size()) {
    const Entry& entry = entries_[cursor.index++];
    cursor.serial = entry.serial + 1;
    if (!entry.key.is_hole()) return &entry;
  }
  return nullptr;
}

void Collection::scan(Marker& marker) {
  Object::scan(marker);
  for (const Entry& entry : entries_) {
    marker.mark_value(entry.key);
    marker.mark_value(entry.value);
  }
  marker.count((entries_.capacity() * sizeof(Entry)) + (buckets_.size() * sizeof(std::uint32_t)));
}

CollectionIterator::CollectionIterator(VM& vm, Collection* collection, IterationKind yields)
    : NativeIterator(vm, vm.intrinsic(is_map(collection) ? map_iterator_prototype : set_iterator_prototype),
                     is_map(collection) ? map_iterator_next : set_iterator_next),
      yields(yields), collection_(collection) {}

bool CollectionIterator::matches(const Object& object) {
  if (!NativeIterator::matches(object)) return false;
  const Native next = static_cast<const NativeIterator&>(object).genuine_next;
  return next == map_iterator_next || next == set_iterator_next;
}

bool CollectionIterator::is_of_map() const {
  return genuine_next == map_iterator_next;
}

Array* CollectionIterator::preview(VM& vm) const {
  Array* rest = vm.array();
  Collection::Cursor cursor = cursor_;
  while (const Collection::Entry* entry = collection_ ? collection_->advance(cursor) : nullptr) {
    rest->append(vm.heap, yielded(vm, *entry, yields));
  }
  return rest;
}

Result<Value> CollectionIterator::step(VM& vm) {
  if (const Collection::Entry* entry = collection_ ? collection_->advance(cursor_) : nullptr) {
    return yielded(vm, *entry, yields);
  }
  collection_ = nullptr;
  return Value::hole();
}

void CollectionIterator::scan(Marker& marker) {
  Object::scan(marker);
  marker.mark(collection_);
}

} // namespace loopline::js
