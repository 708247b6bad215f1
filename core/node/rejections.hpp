#pragma once

#include "js/vm/promise.hpp"
#include "node/guest.hpp"

#include <cstdint>
#include <deque>

namespace loopline::node {

class Environment;

/// Promises that were rejected with no handler. They are looked at only when ticks and microtasks have drained.
class Rejections final : public js::RootSource {
public:
  explicit Rejections(Environment& environment);

  /// `promise` was rejected with no handler.
  void add(js::Promise* promise);
  /// Such a promise has been given one.
  void withdraw(js::Promise* promise);

  /// Whether `report` has anything to look at.
  [[nodiscard]] bool has_news() const { return !unhandled_.empty() || !handled_late_.empty(); }
  /// Emits `rejectionHandled` and `unhandledRejection`, with no ticks or microtasks in between.
  Task<void> report();

  void scan(js::Marker& marker) override;

private:
  struct Rejection {
    js::Promise* promise;
    std::int32_t number;
  };

  Task<void> report_unhandled(Rejection rejection);

  Environment& environment_;
  std::deque<Rejection> unhandled_;
  std::deque<Rejection> batch_;
  std::deque<Rejection> handled_late_;
  std::int32_t count_ = 0;
  /// The hidden property that holds the number of a promise that has been reported.
  js::Symbol* reported_;
};

} // namespace loopline::node
