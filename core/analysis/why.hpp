#pragma once

#include "analysis/recording.hpp"

namespace loopline::analysis {

class Search;

/// The `Why` of web/engine/analysis.ts for two lines of stdout, or null unless both were recorded. `search` may be
/// null.
std::string why_json(const Recording& run, std::size_t first, std::size_t second, const Search* search);

} // namespace loopline::analysis
