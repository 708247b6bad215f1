#pragma once

#include "js/vm/object.hpp"

namespace loopline::js {

/// https://tc39.es/ecma262/#sec-array-exotic-objects
/// Make one with `VM::array`. Its length may exceed the number of its elements.
class Array final : public Object {
public:
  Array(VM& vm, Object* prototype);
  explicit Array(Shape* shape) : Object(shape, ObjectKind::Array) { make_exotic(); }
  static bool matches(const Object& object) { return object.kind() == ObjectKind::Array; }

  [[nodiscard]] std::uint32_t length() const { return length_; }
  /// Whether `elements` is all there is to the array, holes aside, and it may grow and shrink. Then a built-in may
  /// work on the elements directly, and call `sync_length` afterwards.
  [[nodiscard]] bool is_plain() {
    return length_ == elements().size() && is_length_writable_ && extensible() && !has_sparse_indices() &&
           inherits_no_indices();
  }
  void sync_length() { length_ = elements().size(); }
  /// Appends to an array that is plain or newly made.
  void append(Heap& heap, Value value) {
    elements().push(heap, value);
    sync_length();
  }
  /// Stores an element within a plain array or just after its end, where nothing can object. False if it cannot.
  bool store_plainly(Heap& heap, std::uint64_t index, Value value) {
    if (index > length_ || !is_plain()) return false;
    if (index == length_) {
      append(heap, value);
    } else {
      elements()[static_cast<std::uint32_t>(index)] = value;
    }
    return true;
  }

  /// Sets the length of a newly made array.
  void initialize_length(std::uint32_t length) { length_ = length; }

  bool intercepts(VM& vm, PropertyKey key) override;
  Result<OwnProperty> get_own_property(VM& vm, PropertyKey key) override;
  Result<bool> define_own_property(VM& vm, PropertyKey key, const PropertyDescriptor& descriptor) override;
  Result<bool> delete_property(VM& vm, PropertyKey key) override;
  Result<std::vector<PropertyKey>> own_property_keys(VM& vm) override;

private:
  [[nodiscard]] PropertyDescriptor length_descriptor() const;
  Result<bool> set_length(VM& vm, PropertyDescriptor descriptor);
  Result<bool> truncate(VM& vm, std::uint32_t length);

  bool is_length_writable_ = true;
  std::uint32_t length_ = 0;
};

} // namespace loopline::js
