// https://tc39.es/ecma262/#sec-operations-on-iterator-objects
#pragma once

#include "js/vm/builtin.hpp"

namespace loopline::js {

/// An iterator written in C++. `for…of` steps it directly, with no result objects, while its `next` is the genuine one.
class NativeIterator : public Object {
public:
  NativeIterator(VM& vm, Object* prototype, Native genuine_next)
      : Object(vm, prototype, ObjectKind::NativeIterator), genuine_next(genuine_next) {}
  static bool matches(const Object& object) { return object.kind() == ObjectKind::NativeIterator; }

  /// The next value, or the hole at the end.
  virtual Result<Value> step(VM& vm) = 0;

  /// The body of a `next` method, which passes itself as `genuine_next` and is named `method` in errors.
  static Result<Value> next(VM& vm, const Arguments& arguments, Native genuine_next, std::string_view method);

  /// The `next` of this class of iterators, which also tells the classes apart.
  const Native genuine_next;
};

/// An iterator being consumed.
struct IteratorRecord {
  Object* iterator = nullptr;
  Value next;

  /// The next value, or the hole at the end. https://tc39.es/ecma262/#sec-iteratorstepvalue
  Result<Value> step(VM& vm) const;
  /// Ends the iteration early.
  Result<void> close(VM& vm) const;
  /// Ends it because of the pending exception, which stays pending.
  Thrown close_after_throw(VM& vm) const;
};

/// V8's TypeError for a value that is not iterable and has no source text.
Thrown throw_not_iterable(VM& vm, Value value);
Result<IteratorRecord> get_iterator(VM& vm, Value iterable);
Result<IteratorRecord> get_iterator_from_method(VM& vm, Value iterable, Value method);
/// https://tc39.es/ecma262/#sec-createasyncfromsynciterator
Result<IteratorRecord> create_async_from_sync_iterator(VM& vm, const IteratorRecord& record);
Result<std::vector<Value>> iterator_to_list(VM& vm, const IteratorRecord& record);

/// `{ value, done }`
Object* create_iterator_result(VM& vm, Value value, bool done);
/// The value of what `next` returned, or the hole if it is done.
Result<Value> unpack_iterator_result(VM& vm, Value result);
/// The object, or V8's TypeError for an iterator result that is none.
Result<Object*> require_iterator_result(VM& vm, Value result);

} // namespace loopline::js
