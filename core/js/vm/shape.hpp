// Shapes: which property is in which slot.
//
// Objects that gained the same properties in the same order share a shape, so an inline cache need only compare its
// id. An object that is a prototype, is used as a dictionary or has had a property changed has a *unique* shape, which
// changes in place and takes a new id each time.
#pragma once

#include "js/vm/object.hpp"

#include <utility>

namespace loopline::js {

/// Properties in the order of their slots. The shapes along a chain of additions share one table.
class PropertyTable final : public Cell {
public:
  static constexpr std::uint32_t absent = 0xFFFF'FFFF;
  struct Entry {
    PropertyKey key; ///< No key where a property was removed.
    Attributes attributes;
  };

  explicit PropertyTable(std::span<const Entry> initial);

  [[nodiscard]] std::uint32_t find(PropertyKey key) const {
    if (!buckets_.empty()) return find_hashed(key);
    for (std::uint32_t slot = 0; slot < entries.size(); ++slot) {
      if (entries[slot].key == key) return slot;
    }
    return absent;
  }
  void append(Entry entry);
  void scan(Marker& marker) override;

  std::vector<Entry> entries;

private:
  [[nodiscard]] std::uint32_t find_hashed(PropertyKey key) const;
  void index(std::uint32_t slot);
  void reindex();

  std::vector<std::uint32_t> buckets_;
};

class Shape final : public Cell {
public:
  static constexpr std::uint32_t absent = PropertyTable::absent;

  /// The shape of a new object of this kind and prototype.
  static Shape* root(VM& vm, Object* prototype, ObjectKind kind);
  Shape(VM& vm, Object* prototype, PropertyTable* table, std::uint32_t count, bool is_unique);

  [[nodiscard]] std::uint32_t id() const { return id_; }
  [[nodiscard]] Object* prototype() const { return prototype_; }
  [[nodiscard]] bool is_unique() const { return is_unique_; }
  [[nodiscard]] std::span<PropertyTable::Entry> entries() const { return {table_->entries.data(), count_}; }
  [[nodiscard]] Attributes attributes(std::uint32_t slot) const { return table_->entries[slot].attributes; }
  /// The slot of `key`, or `absent`.
  [[nodiscard]] std::uint32_t find(PropertyKey key) const {
    const std::uint32_t slot = table_->find(key);
    return slot < count_ ? slot : absent;
  }

  /// Who chose a key. Computed keys may be endless, so they get only so many shapes.
  enum class KeySource : std::uint8_t { Code, Computed };
  /// The shared shape that has one more property, or null where the object should have a unique one.
  Shape* successor(VM& vm, PropertyKey key, Attributes attributes, KeySource source);
  Shape* make_unique(VM& vm) const;

  // Changes to a unique shape.
  void append(VM& vm, PropertyKey key, Attributes attributes);
  void set_attributes(VM& vm, std::uint32_t slot, Attributes attributes);
  /// Removes a property, and closes up `slots` once many are unused.
  void remove(VM& vm, std::uint32_t slot, ValueBuffer& slots);
  void set_prototype(VM& vm, Object* prototype);
  /// Makes every cache that relies on this shape miss.
  void invalidate(VM& vm);

  void scan(Marker& marker) override;

private:
  static void mark_as_prototype(VM& vm, Object* object);

  bool is_unique_;
  bool is_prototype_ = false;
  std::uint32_t id_;
  std::uint32_t count_;
  std::uint32_t removed_ = 0;
  Object* prototype_;
  PropertyTable* table_;
  /// A shared shape's successors, by key and attributes; a prototype's roots, by kind.
  std::vector<std::pair<std::uint64_t, Shape*>> derived_;
};

} // namespace loopline::js
