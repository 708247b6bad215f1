#include "js/builtins/collection/filling.hpp"

#include "js/builtins/object/object.hpp"
#include "js/vm/iterator.hpp"
#include "js/vm/operations.hpp"

namespace loopline::js {

Result<Value> fill_collection(VM& vm, Object* collection, Value iterable) {
  if (iterable.is_nullish()) return collection;
  const bool takes_pairs = collection->kind() == ObjectKind::Map || collection->kind() == ObjectKind::WeakMap;
  const std::string name = takes_pairs ? "set" : "add";
  const Value add = TRY(get(vm, collection, name));
  if (!is_callable(add)) {
    return vm.type_error("'" + describe(vm, add) + "' returned for property '" + name + "' of object '" +
                         describe(vm, collection) + "' is not a function");
  }
  if (takes_pairs) return add_entries_from_iterable(vm, collection, iterable, add);

  const IteratorRecord iterator = TRY(get_iterator(vm, iterable));
  for (Value item = TRY(iterator.step(vm)); !item.is_hole(); item = TRY(iterator.step(vm))) {
    TRY(vm.charge());
    if (!vm.call(add, collection, {item}).ok()) return iterator.close_after_throw(vm);
  }
  return collection;
}

} // namespace loopline::js
