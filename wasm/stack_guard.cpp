// WebAssembly runs on its host's stack, of which Chromium gives a worker 500 kB. Only JavaScript can catch an overflow.
#include "js/compiler/stack_guard.hpp"

#include <emscripten.h>

using Action = void (*)(void*);

extern "C" EMSCRIPTEN_KEEPALIVE void loopline_perform(Action action, void* context) {
  action(context);
}

// An overflow is a RangeError, or in Firefox an InternalError. A trap is a RuntimeError.
// clang-format off
EM_JS(bool, loopline_try, (Action action, void* context), {
  try {
    _loopline_perform(action, context);
    return true;
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return false;
  }
});
// clang-format on

// The caller's own epilogue puts back the pointer of the stack in memory.
bool loopline::js::survives_stack_overflow(Action action, void* context) {
  return loopline_try(action, context);
}
