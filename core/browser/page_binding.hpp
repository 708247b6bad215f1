// What the guest libraries see of the page.
#pragma once

#include "js/vm/builtin.hpp"

namespace loopline::browser {

/// `binding('page')`
extern const js::Builtin page_binding;

} // namespace loopline::browser
