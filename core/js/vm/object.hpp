#pragma once

#include "js/heap/value_buffer.hpp"
#include "js/vm/property.hpp"
#include "js/vm/result.hpp"

#include <vector>

namespace loopline::js {

class Shape;
class VM;

/// What an object is. A class with a kind of its own has `static bool matches(const Object&)`, for `Value::as`.
enum class ObjectKind : std::uint8_t {
  Ordinary,
  Array,
  Closure,
  NativeFunction,
  BoundFunction,
  Proxy,
  Arguments,
  Error,
  Wrapper, ///< A boxed primitive.
  Date,
  RegExp,
  Map,
  Set,
  WeakMap,
  WeakSet,
  WeakRef,
  FinalizationRegistry,
  ArrayBuffer, ///< Shared or not.
  TypedArray,
  DataView,
  Promise,
  Generator,
  AsyncGenerator,
  NativeIterator,
  ModuleNamespace,
  Tagged, ///< Any other class, told apart by TaggedObject.
};

/// What a function is called with. The values stay alive until it returns.
class Arguments {
public:
  Arguments(const Value* window, std::uint32_t count, Object* new_target)
      : window_(window), count_(count), new_target_(new_target) {}

  [[nodiscard]] Object* callee() const { return window_[0].as_object(); }
  [[nodiscard]] Value this_value() const { return window_[1]; }
  /// Null unless called with `new`.
  [[nodiscard]] Object* new_target() const { return new_target_; }
  [[nodiscard]] std::uint32_t size() const { return count_; }
  /// Undefined past the end.
  Value operator[](std::uint32_t index) const { return index < count_ ? window_[index + 2] : Value(); }
  /// The arguments from `first` on.
  [[nodiscard]] std::span<const Value> from(std::uint32_t first) const {
    return first < count_ ? std::span(window_ + 2 + first, count_ - first) : std::span<const Value>();
  }

private:
  const Value* window_;
  std::uint32_t count_;
  Object* new_target_;
};

/// An ordinary object, and the base of all others.
///
/// Named properties are slots that a Shape describes. Indexed ones are dense elements while they are plain data and
/// close together; the others are kept among the named ones.
class Object : public Cell {
public:
  Object(VM& vm, Object* prototype, ObjectKind kind = ObjectKind::Ordinary);
  Object(Shape* shape, ObjectKind kind) : kind_(kind), shape_(shape) {}
  static bool matches(const Object&) { return true; }

  [[nodiscard]] ObjectKind kind() const { return kind_; }
  [[nodiscard]] bool is_callable() const { return is_callable_; }
  [[nodiscard]] bool is_constructor() const { return is_constructor_; }
  template <typename T>
  T* as() {
    return T::matches(*this) ? static_cast<T*>(this) : nullptr;
  }

  // The internal methods. https://tc39.es/ecma262/#sec-ordinary-object-internal-methods-and-internal-slots
  // `get`, `set` and `has_property` follow from the others, so most exotic objects need not override them.
  virtual Result<Object*> get_prototype_of(VM& vm);
  virtual Result<bool> set_prototype_of(VM& vm, Object* prototype);
  virtual Result<bool> is_extensible(VM& vm);
  virtual Result<bool> prevent_extensions(VM& vm);
  virtual Result<OwnProperty> get_own_property(VM& vm, PropertyKey key);
  virtual Result<bool> define_own_property(VM& vm, PropertyKey key, const PropertyDescriptor& descriptor);
  virtual Result<bool> has_property(VM& vm, PropertyKey key);
  virtual Result<Value> get(VM& vm, PropertyKey key, Value receiver);
  virtual Result<bool> set(VM& vm, PropertyKey key, Value value, Value receiver);
  virtual Result<bool> delete_property(VM& vm, PropertyKey key);
  virtual Result<std::vector<PropertyKey>> own_property_keys(VM& vm);
  /// [[Call]] and [[Construct]] of anything but a closure. Only the interpreter calls it; use `VM::call`.
  virtual Result<Value> call(VM& vm, const Arguments& arguments);

  /// Whether the internal methods treat `key` specially, so that storage and inline caches do not tell the whole
  /// truth. It is asked only of objects that have called `make_exotic`.
  virtual bool intercepts(VM& vm, PropertyKey key);
  bool is_exotic_for(VM& vm, PropertyKey key) { return is_exotic_ && intercepts(vm, key); }

  // Storage, beneath the internal methods. None of these runs guest code.
  [[nodiscard]] Object* prototype() const;
  [[nodiscard]] bool extensible() const { return is_extensible_; }
  /// The value of an own data property; the hole if it is absent, an accessor or not made yet.
  [[nodiscard]] Value peek(PropertyKey key) const;
  /// Adds or overwrites an own property with no checks. Not for an array's indices.
  void put(VM& vm, PropertyKey key, Value value, Attributes attributes = attribute::all);
  /// Removes an own property with no checks.
  void remove(VM& vm, PropertyKey key);
  /// Whether any index is stored among the named properties.
  [[nodiscard]] bool has_sparse_indices() const { return has_sparse_indices_; }
  /// Whether surely no prototype supplies or intercepts an index, so that a hole reads as undefined and may be filled.
  [[nodiscard]] bool inherits_no_indices() const;
  ValueBuffer& elements() { return elements_; }
  ValueBuffer& slots() { return slots_; }
  [[nodiscard]] Shape* shape() const { return shape_; }
  /// Appends a slot, where `shape` is known to be this object's shape plus one property.
  void extend(Heap& heap, Shape* shape, Value value) {
    shape_ = shape;
    slots_.push(heap, value);
  }
  /// Gives the object a shape of its own, and returns it.
  Shape* own_shape(VM& vm);

  void scan(Marker& marker) override;
  void release(Heap& heap) override;

  /// Tells TaggedObject classes apart.
  [[nodiscard]] virtual const void* tag() const { return nullptr; }

protected:
  void make_exotic() { is_exotic_ = true; }
  void make_callable(bool is_constructor) {
    is_callable_ = true;
    is_constructor_ = is_constructor;
  }

private:
  Result<OwnProperty> stored_property(VM& vm, PropertyKey key);
  Result<void> materialize(VM& vm, PropertyKey key, std::uint32_t slot);
  bool put_element(VM& vm, std::uint32_t index, Value value);

  ObjectKind kind_;
  bool is_extensible_ : 1 = true;
  bool is_exotic_ : 1 = false;
  bool is_callable_ : 1 = false;
  bool is_constructor_ : 1 = false;
  bool has_sparse_indices_ : 1 = false;
  Shape* shape_;
  ValueBuffer slots_;
  ValueBuffer elements_;
};

/// The base of a class that has no ObjectKind: `class Timeout : public TaggedObject<Timeout>`.
template <typename Derived>
class TaggedObject : public Object {
public:
  TaggedObject(VM& vm, Object* prototype) : Object(vm, prototype, ObjectKind::Tagged) {}
  static bool matches(const Object& object) { return object.tag() == &identity; }
  [[nodiscard]] const void* tag() const final { return &identity; }

private:
  static constexpr char identity = 0;
};

/// Whether `descriptor` may be applied to the property `current`.
/// https://tc39.es/ecma262/#sec-iscompatiblepropertydescriptor
bool is_compatible_property_descriptor(bool extensible, const PropertyDescriptor& descriptor,
                                       const OwnProperty& current);

} // namespace loopline::js
