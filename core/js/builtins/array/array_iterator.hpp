#pragma once

#include "js/builtins/iterator/iteration_kind.hpp"
#include "js/vm/builtin.hpp"

namespace loopline::js {

/// https://tc39.es/ecma262/#sec-createarrayiterator
Object* create_array_iterator(VM& vm, Object* array, IterationKind kind);

} // namespace loopline::js
