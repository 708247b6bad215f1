#pragma once

#include "js/vm/object.hpp"

namespace loopline::js {

/// What the constructor of a Map, a Set or their weak kin does with its argument: calls the new collection's own `set`
/// or `add` for each item. Gives the collection.
Result<Value> fill_collection(VM& vm, Object* collection, Value iterable);

} // namespace loopline::js
