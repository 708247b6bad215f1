// What the views show of a whole trace, as the JSON of the types in web/engine.
#pragma once

#include "trace/json_writer.hpp"
#include "trace/playback.hpp"

namespace loopline::trace {

/// Writes one write of the program, or the part of it that is `text`.
void write_output(JsonWriter& json, const Trace& trace, const Output& output, std::string_view text);

/// Writes the `places`, `gauges` and `schedulers` members: what the program ever uses.
void write_usage(JsonWriter& json, const Trace& trace);

/// When each lane's callbacks ran, in at most a few hundred runs a lane.
std::string timeline_json(const Trace& trace);

/// Where one callback went, and at which steps.
std::string journey_json(const Playback& playback, CallbackId callback);

/// The journeys of the callbacks that led to a step, from the script down to the one that is running.
std::string causes_json(const Playback& playback, Step step);

} // namespace loopline::trace
