#pragma once

#include "host/session.hpp"

#include <memory>

namespace loopline::browser {

/// A page with the session's entry as its script, or null if the input names another runtime.
std::unique_ptr<host::Runtime> make_runtime(host::Session& session);

} // namespace loopline::browser
