// What to say about a step: a message key, and the facts that its sentence may use.
#pragma once

#include "trace/json_writer.hpp"
#include "trace/state.hpp"

namespace loopline::trace {

/// Writes the `narration` member for the step that `summary` has just reached.
void write_narration(JsonWriter& json, const Trace& trace, const Summary& summary, std::string_view runtime);

} // namespace loopline::trace
