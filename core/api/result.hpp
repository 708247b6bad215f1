// The JSON of how a run ended.
#pragma once

#include "host/run.hpp"
#include "host/session.hpp"
#include "trace/json_writer.hpp"
#include "trace/playback.hpp"

namespace loopline::api {

/// Writes an `ending` member. `last` is the final moment of the trace, or null if what waits then is not known.
void write_ending(trace::JsonWriter& json, const host::Ending& ending, const trace::Trace& trace,
                  const trace::State* last);

/// Writes the members `receivers`, `replies` and `answers`, where the program has dealt with the outside world.
void write_exchanges(trace::JsonWriter& json, const host::Session& session);

} // namespace loopline::api
