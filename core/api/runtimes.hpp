#pragma once

#include "host/session.hpp"

namespace loopline::api {

/// The runtime that the session's input names. If there is none such, the session is ended and the result is null.
std::unique_ptr<host::Runtime> make_runtime(host::Session& session);

} // namespace loopline::api
