// What the standard objects have gained since Node 22.
#pragma once

#include "js/vm/builtin.hpp"

namespace loopline::js {

/// Adds to the new `object` of `builtin` what the realm's edition has beyond its own table.
void add_later_members(VM& vm, const Builtin& builtin, Object* object);

} // namespace loopline::js
