#pragma once

#include "js/vm/builtin.hpp"

#include <array>

namespace loopline::js {

struct Code;
class LinkedCode;

/// A variable that closures share.
class Box final : public Cell {
public:
  explicit Box(Value value) : value(value) {}
  void scan(Marker& marker) override { marker.mark_value(value); }
  Value value;
};

/// A closure or a native function. Its `length`, `name` and `prototype` are made when first needed.
class Function : public Object {
public:
  static bool matches(const Object& object) {
    return object.kind() == ObjectKind::Closure || object.kind() == ObjectKind::NativeFunction;
  }
  /// Makes the standard properties now. Call it before `put` or `peek`.
  void ensure_properties(VM& vm);

  bool intercepts(VM& vm, PropertyKey key) override;
  Result<bool> prevent_extensions(VM& vm) override;
  Result<OwnProperty> get_own_property(VM& vm, PropertyKey key) override;
  Result<bool> define_own_property(VM& vm, PropertyKey key, const PropertyDescriptor& descriptor) override;
  Result<bool> delete_property(VM& vm, PropertyKey key) override;
  Result<std::vector<PropertyKey>> own_property_keys(VM& vm) override;

protected:
  Function(Shape* shape, ObjectKind kind, bool is_constructor);
  virtual void make_properties(VM& vm) = 0;

private:
  bool has_properties_ = false;
};

/// A function written in JavaScript. Its captures follow it in memory.
class Closure final : public Function {
public:
  /// The caller fills the captures, of which there are as many as the code lists.
  static Closure* create(VM& vm, LinkedCode* linked);
  Closure(Shape* shape, LinkedCode* linked, bool is_constructor, Box** captures);
  static bool matches(const Object& object) { return object.kind() == ObjectKind::Closure; }

  [[nodiscard]] const Code& code() const;
  [[nodiscard]] LinkedCode* linked() const { return linked_; }
  [[nodiscard]] Box** captures() const { return captures_; }

  void scan(Marker& marker) override;
  void release(Heap& heap) override;

private:
  void make_properties(VM& vm) override;

  std::uint32_t capture_count_;
  LinkedCode* linked_;
  Box** captures_;
};

/// A function written in C++. Make one with `VM::function`.
class NativeFunction final : public Function {
public:
  NativeFunction(Shape* shape, Native function, String* name, std::uint8_t length, bool is_constructor);
  static bool matches(const Object& object) { return object.kind() == ObjectKind::NativeFunction; }
  /// The data of the function being called.
  static std::array<Value, 3>& data_of(const Arguments& arguments) {
    return static_cast<NativeFunction*>(arguments.callee())->data;
  }

  Result<Value> call(VM& vm, const Arguments& arguments) override { return function(vm, arguments); }
  void scan(Marker& marker) override;

  const Native function;
  String* const name;        ///< The name that it was made with.
  std::array<Value, 3> data; ///< What it closes over.

private:
  void make_properties(VM& vm) override;
  std::uint8_t length_;
};

/// Whether `value` is a native function with this behaviour.
inline bool is_native(Value value, Native function) {
  const NativeFunction* native = value.as<NativeFunction>();
  return native && native->function == function;
}

/// The name of a function stored under `key`, after `prefix`. https://tc39.es/ecma262/#sec-setfunctionname
String* function_name(VM& vm, PropertyKey key, std::string_view prefix = {});

} // namespace loopline::js
