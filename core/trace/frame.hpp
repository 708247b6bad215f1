// All that one step shows, as the JSON of `Frame` in web/engine/frame.ts.
#pragma once

#include "trace/json_writer.hpp"
#include "trace/playback.hpp"

namespace loopline::trace {

/// The frame of the step that `state` has just reached. `runtime` lets the narration suit the runtime.
std::string frame_json(const Trace& trace, const State& state, std::string_view runtime);

/// Writes a `span` member, unless the site has no source.
void write_span(JsonWriter& json, const Trace& trace, SiteId site);
void write_span(JsonWriter& json, std::string_view file, const Site& site);

/// Writes a callback as it is after one of its events.
void write_chip(JsonWriter& json, std::string_view name, const Trace& trace, EventId event);

/// Writes an `alive` member: how many of each kind of thing keep a thread alive.
void write_alive(JsonWriter& json, const ThreadSummary& thread);

} // namespace loopline::trace
