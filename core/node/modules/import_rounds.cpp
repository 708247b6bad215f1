#include "node/modules/import_rounds.hpp"

#include <algorithm>
#include <map>

namespace loopline::node {

namespace {

/// The round by which each new module knows all its dependencies.
std::vector<int> resolution_rounds(ModuleGraph& graph, ModuleRecord& root, std::int32_t first_new,
                                   const ImportRounds& rounds) {
  std::vector<int> resolved(graph.size());
  std::deque<std::pair<js::Module*, int>> created = {{root.module, rounds.start - 1}};
  for (; !created.empty(); created.pop_front()) {
    const auto [module, round] = created.front();
    const std::int32_t number = graph.record_of(*module).number;
    if (number < first_new || resolved[number] != 0) continue;
    resolved[number] = round + rounds.per_load + (module->dependencies.empty() ? 2 : 7);
    if (rounds.per_load > 0 && graph.record_of(*module).kind == ModuleRecord::Kind::CommonJs) --resolved[number];
    for (js::Module* dependency : module->dependencies)
      created.emplace_back(dependency, round + rounds.per_load + 2);
  }
  return resolved;
}

/// One arrival at a module, as the loader collects the graph.
struct Visit {
  js::Module* module;
  /// The visit that led here, which comes earlier in the list.
  std::size_t from;
  /// When it began, then when it went on to the dependencies, and at last when it was done.
  int round;
  bool is_repeat = false;
  /// The round in which the last of its dependencies reported back.
  int heard = 0;
};

} // namespace

int evaluation_round(ModuleGraph& graph, ModuleRecord& root, std::int32_t first_new, const ImportRounds& rounds) {
  std::vector<int> resolved;
  if (rounds.links_asynchronously) resolved = resolution_rounds(graph, root, first_new, rounds);

  // Where the loader waits at each module it spreads in order of time, and otherwise depth first.
  std::vector<Visit> visits = {{root.module, 0, rounds.start}};
  std::multimap<int, std::size_t> agenda = {{rounds.start, 0}};
  std::vector<bool> is_seen(graph.size());
  while (!agenda.empty()) {
    const std::size_t index = agenda.extract(agenda.begin()).mapped();
    const Visit visit = visits[index];
    const std::int32_t number = graph.record_of(*visit.module).number;
    visits[index].is_repeat = is_seen[number];
    if (is_seen[number]) continue;
    is_seen[number] = true;

    const int round = rounds.links_asynchronously ? std::max(visit.round, resolved[number]) + 1 : visit.round;
    visits[index].round = round;
    const auto place = rounds.links_asynchronously ? agenda.end() : agenda.begin();
    for (js::Module* dependency : visit.module->dependencies) {
      agenda.emplace_hint(place, round, visits.size());
      visits.push_back({dependency, index, round});
    }
  }

  // An async function that returns a promise takes two more rounds to follow it.
  for (std::size_t index = visits.size(); index-- > 0;) {
    Visit& visit = visits[index];
    if (!visit.is_repeat) visit.round = std::max(visit.round + 1, visit.heard) + 1;
    visits[visit.from].heard = std::max(visits[visit.from].heard, visit.round + 1);
  }
  return visits[0].round + 2;
}

int failure_round(int depth, const ImportRounds& rounds) {
  return rounds.not_found + (rounds.links_asynchronously ? 8 + (6 * depth) : 0);
}

} // namespace loopline::node
