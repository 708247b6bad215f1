// https://tc39.es/ecma262/#sec-array-iterator-objects
#include "js/builtins/array/array_iterator.hpp"

#include "js/builtins/array/array_like.hpp"
#include "js/builtins/binary/typed_array.hpp"
#include "js/builtins/intrinsics.hpp"
#include "js/vm/iterator.hpp"

namespace loopline::js {
namespace {

Result<Value> array_iterator_next(VM& vm, const Arguments& arguments) {
  return NativeIterator::next(vm, arguments, array_iterator_next, "Array Iterator.prototype.next");
}

constexpr Member members[] = {method("next", 0, array_iterator_next), tag("Array Iterator")};
constinit const Builtin array_iterator_prototype = {.prototype = &iterator_prototype, .members = members};

class ArrayIterator final : public NativeIterator {
public:
  ArrayIterator(VM& vm, Object* array, IterationKind kind)
      : NativeIterator(vm, vm.intrinsic(array_iterator_prototype), array_iterator_next), kind_(kind), array_(array) {}

  Result<Value> step(VM& vm) override {
    Object* array = array_;
    if (!array) return Value::hole();
    const std::uint64_t index = index_;
    if (index >= TRY(current_length(vm, array))) {
      array_ = nullptr;
      return Value::hole();
    }
    ++index_;
    if (kind_ == IterationKind::Keys) return index_value(index);
    const Value value = TRY(get_index(vm, array, index));
    return kind_ == IterationKind::Values ? value : vm.array({index_value(index), value});
  }

  void scan(Marker& marker) override {
    Object::scan(marker);
    marker.mark(array_);
  }

private:
  static Result<std::uint64_t> current_length(VM& vm, Object* object) {
    if (const Array* array = object->as<Array>()) return array->length();
    const TypedArray* typed = object->as<TypedArray>();
    if (!typed) return length_of_array_like(vm, object);
    if (!typed->is_out_of_bounds()) return typed->length();
    return vm.type_error("Cannot perform Array Iterator.prototype.next on a detached ArrayBuffer");
  }

  IterationKind kind_;
  Object* array_; ///< Null once it has ended.
  std::uint64_t index_ = 0;
};

} // namespace

Object* create_array_iterator(VM& vm, Object* array, IterationKind kind) {
  return vm.make<ArrayIterator>(vm, array, kind);
}

} // namespace loopline::js
