#pragma once

#include "js/vm/builtin.hpp"

namespace loopline::js {

extern const Builtin intl_object;

} // namespace loopline::js
