// Why one callback ran before another, read from the trace.
#pragma once

#include "trace/json_writer.hpp"
#include "trace/playback.hpp"

namespace loopline::analysis {

/// The start of the innermost callback that was running at an event, or none.
trace::EventId running_at(const trace::Trace& trace, trace::EventId event);

/// Writes an `Ordering` of web/engine/analysis.ts: the rule by which the callback that started at `first` did something
/// before the one that started at `second` did.
void write_ordering(trace::JsonWriter& json, std::string_view name, const trace::Playback& playback,
                    trace::EventId first, trace::EventId second, std::string_view runtime);

} // namespace loopline::analysis
