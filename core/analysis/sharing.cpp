#include "analysis/sharing.hpp"

#include <utility>

namespace loopline::analysis {

void Sharing::catch_up(std::span<const host::Exchange> exchanges) {
  for (; unread_ < exchanges.size(); ++unread_) {
    const host::Exchange& exchange = exchanges[unread_];
    const Hash shared = combine(std::to_underlying(exchange.medium), exchange.member);
    Hash& changes = changes_.try_emplace(shared, shared).first->second;
    const Hash use = combine(combine(combine(changes, exchange.thread), exchange.work), exchange.detail);
    if (!exchange.only_looks) changes = use;
    sum_ += use;
  }
}

} // namespace loopline::analysis
