#pragma once

namespace loopline::js {

/// Calls `action(context)`, and tells whether it returned. A platform with a small native stack defines this so that an
/// overflow abandons the call, without unwinding. The action must therefore change nothing that outlives it.
bool survives_stack_overflow(void (*action)(void*), void* context);

} // namespace loopline::js
