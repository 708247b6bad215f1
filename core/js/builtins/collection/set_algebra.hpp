// The methods that combine or compare a Set with anything that has `size`, `has` and `keys`.
#pragma once

#include "js/vm/object.hpp"

namespace loopline::js {

Result<Value> set_union(VM& vm, const Arguments& arguments);
Result<Value> set_intersection(VM& vm, const Arguments& arguments);
Result<Value> set_difference(VM& vm, const Arguments& arguments);
Result<Value> set_symmetric_difference(VM& vm, const Arguments& arguments);
Result<Value> set_is_subset_of(VM& vm, const Arguments& arguments);
Result<Value> set_is_superset_of(VM& vm, const Arguments& arguments);
Result<Value> set_is_disjoint_from(VM& vm, const Arguments& arguments);

} // namespace loopline::js
