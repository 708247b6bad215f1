// Pure work on the thread pool. A library computes the result itself; the pool only takes the time.
#include "node/bindings.hpp"
#include "node/environment.hpp"

#include <algorithm>

namespace loopline::node {

namespace {

Result<sim::Cost> cost_of(VM& vm, Value milliseconds) {
  constexpr double longest = 1e9;
  const double time = TRY(js::to_number(vm, milliseconds));
  return sim::Cost::about(time > 0 ? static_cast<sim::Duration>(std::min(time, longest) * sim::millisecond) : 0);
}

/// submit(label, milliseconds, 'cpu' | 'slow', callback)
Result<Value> submit(VM& vm, const Arguments& arguments) {
  sim::Request request{.label = TRY(js::to_text(vm, arguments[0]))};
  request.cost = sim::costs::file_trip + TRY(cost_of(vm, arguments[1]));
  request.is_slow = TRY(js::to_text(vm, arguments[2])) == "slow";
  Environment::of(vm).submit(std::move(request), arguments[3]);
  return Value();
}

/// block(label, milliseconds): the same work on the calling thread.
Result<Value> block(VM& vm, const Arguments& arguments) {
  const std::string label = TRY(js::to_text(vm, arguments[0]));
  Environment::of(vm).block(label, TRY(cost_of(vm, arguments[1])));
  return Value();
}

constexpr js::Member members[] = {js::method("submit", 4, submit), js::method("block", 2, block)};

} // namespace

constinit const js::Builtin pool_binding = {.members = members};

} // namespace loopline::node
