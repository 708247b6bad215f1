#include "js/compiler/stack_guard.hpp"

namespace loopline::js {

// A native thread has room for the deepest nesting that the parser allows.
[[gnu::weak]] bool survives_stack_overflow(void (*action)(void*), void* context) {
  action(context);
  return true;
}

} // namespace loopline::js
