#pragma once

#include "host/session.hpp"
#include "trace/playback.hpp"

namespace loopline::analysis {

/// A traced run that has gone as far as it will.
struct Recording {
  const host::Session& session;
  const trace::Playback& playback;
};

} // namespace loopline::analysis
