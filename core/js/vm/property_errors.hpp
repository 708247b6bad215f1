// V8's TypeErrors for property operations that cannot be done. Each works out the cause after the fact.
#pragma once

#include "js/vm/object.hpp"

namespace loopline::js {

Thrown throw_nullish_read(VM& vm, Value base, PropertyKey key);
Thrown throw_nullish_write(VM& vm, Value base, PropertyKey key);
Thrown throw_failed_set(VM& vm, Value base, PropertyKey key);
Thrown throw_failed_define(VM& vm, Object* object, PropertyKey key);
Thrown throw_failed_delete(VM& vm, Object* object, PropertyKey key);

} // namespace loopline::js
