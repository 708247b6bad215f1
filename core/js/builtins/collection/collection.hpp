#pragma once

#include "js/builtins/iterator/iteration_kind.hpp"
#include "js/vm/iterator.hpp"
#include "js/vm/vm.hpp"

namespace loopline::js {

/// A Map or a Set: a hash table that keeps its entries in the order in which they were added.
class Collection final : public Object {
public:
  /// In a Set, the value is the key.
  struct Entry {
    Value key; ///< The hole once deleted.
    Value value;
    std::uint64_t serial = 0; ///< Rises with each entry added, so that a cursor survives the table's compaction.
    std::uint32_t hash = 0;
    std::uint32_t next = 0; ///< In the same bucket.
  };

  /// A place in the order, which stays right while entries are added and deleted.
  struct Cursor {
    std::uint64_t serial = 0; ///< The least that is still to come.
    std::size_t index = 0;    ///< Where that was last known to be.
  };

  /// An empty collection of ObjectKind::Map or ObjectKind::Set.
  static Collection* create(VM& vm, ObjectKind kind);
  using Object::Object;
  static bool matches(const Object& object) {
    return object.kind() == ObjectKind::Map || object.kind() == ObjectKind::Set;
  }

  [[nodiscard]] std::uint32_t size() const { return size_; }
  /// The value under `key`, or the hole.
  [[nodiscard]] Value find(Value key) const;
  [[nodiscard]] bool contains(Value key) const { return !find(key).is_hole(); }
  /// Adds or overwrites an entry. A Set ignores `value`.
  void insert(VM& vm, Value key, Value value = {});
  bool erase(Value key);
  void clear();
  /// The entry at the cursor, which moves past it; null at the end. Valid until the collection changes.
  const Entry* advance(Cursor& cursor) const;

  void scan(Marker& marker) override;

private:
  static constexpr std::uint32_t none = 0xFFFF'FFFF;
  [[nodiscard]] std::uint32_t index_of(Value key, std::uint32_t hash) const;
  void rebuild();

  std::uint32_t size_ = 0;
  std::uint32_t first_kept_ = 0; ///< The entries before it are deleted, as in a cache that drops its oldest.
  std::uint64_t next_serial_ = 0;
  std::vector<Entry> entries_;
  std::vector<std::uint32_t> buckets_;
};

/// https://tc39.es/ecma262/#sec-map-iterator-objects
class CollectionIterator final : public NativeIterator {
public:
  CollectionIterator(VM& vm, Collection* collection, IterationKind yields);
  static bool matches(const Object& object);

  [[nodiscard]] bool is_of_map() const;
  /// What it has yet to yield, in an array, without advancing it.
  Array* preview(VM& vm) const;
  Result<Value> step(VM& vm) override;
  void scan(Marker& marker) override;

  const IterationKind yields;

private:
  Collection* collection_; ///< Null once it has ended.
  Collection::Cursor cursor_;
};

extern const Builtin map_prototype;
extern const Builtin set_prototype;

} // namespace loopline::js
