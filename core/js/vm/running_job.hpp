#pragma once

#include "js/vm/promise.hpp"

namespace loopline::js {

/// The job that `run_job` is in, or null.
Job* running_job(VM& vm);

/// The promise that `function` would resolve, if it is a resolve function that has not been called; otherwise null.
Promise* promise_resolved_by(Value function);

} // namespace loopline::js
