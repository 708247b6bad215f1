// Where two runs of one program part.
#pragma once

#include "analysis/recording.hpp"

namespace loopline::analysis {

/// The `Divergence` of web/engine/analysis.ts, or null if the runs print the same and exit alike.
std::string divergence_json(const Recording& left, const Recording& right);

} // namespace loopline::analysis
