#pragma once

#include "node/modules/module_graph.hpp"
#include "node/profile.hpp"

namespace loopline::node {

/// The round of microtasks, counted from the call, in which `import()` evaluates a graph that has yet to be linked.
/// The modules numbered from `first_new` on were loaded for this call.
///
/// Node's loader is a web of promises, and its depth decides where the body and the importer's `then` fall among the
/// program's own microtasks. This counts the longest path through that web without building it.
int evaluation_round(ModuleGraph& graph, ModuleRecord& root, std::int32_t first_new, const ImportRounds& rounds);

/// The round in which the importer hears of a failure to load what a module `depth` levels below the root imports.
int failure_round(int depth, const ImportRounds& rounds);

} // namespace loopline::node
