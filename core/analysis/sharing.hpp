#pragma once

#include "analysis/hash.hpp"
#include "host/exchange.hpp"

#include <map>
#include <span>

namespace loopline::analysis {

/// The order in which threads have used what they share, leaving aside the order of uses that commute.
class Sharing {
public:
  /// Reads the exchanges that are new.
  void catch_up(std::span<const host::Exchange> exchanges);
  [[nodiscard]] Hash hash() const { return sum_; }

private:
  std::size_t unread_ = 0;
  /// The changes to each member of each medium, in their order.
  std::map<Hash, Hash> changes_;
  /// Each use, with the changes that came before it.
  Hash sum_ = 0;
};

} // namespace loopline::analysis
