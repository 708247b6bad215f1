#include "analysis/search.hpp"

#include "api/runtimes.hpp"
#include "loopline.hpp"

namespace loopline {

Search::Search(const Engine& engine, Input input, DiskReader disk, double jitter, std::int64_t budget, bool merges)
    : engine_(engine) {
  const analysis::SearchOptions options{static_cast<sim::Duration>(jitter * sim::millisecond), budget, merges};
  search_ = std::make_unique<analysis::Search>(std::move(input), *engine_.store_, std::move(disk), api::make_runtime,
                                               options);
}

Search::~Search() = default;

bool Search::advance(std::int64_t slice) {
  return search_->advance(slice);
}

std::string Search::needs() const {
  const std::optional<host::Ending>& obstacle = search_->obstacle();
  return obstacle && obstacle->kind == host::Ending::Kind::Needs ? obstacle->name : "";
}

std::string Search::outcomes_json() const {
  return search_->json();
}

} // namespace loopline
