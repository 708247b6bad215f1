#include "node/callback.hpp"

#include "node/environment.hpp"

#include <utility>

namespace loopline::node {

GuestCallback::GuestCallback(VM& vm, Value function, trace::Place lane, ArgumentMaker make_arguments)
    : function_(vm.root(function)), context_(vm.root(vm.context)), lane_(lane),
      make_arguments_(std::move(make_arguments)) {}

Task<void> GuestCallback::call(Environment& environment) {
  VM& vm = environment.vm;
  js::Root<std::vector<Value>> arguments = vm.root(std::vector<Value>());
  vm.context = *context_;
  environment.time().spend(sim::costs::callback);
  if (make_arguments_) *arguments = co_await make_arguments_(vm);
  co_await environment.run(environment.dispatch_of(id, lane_), *function_, {}, *arguments);
}

Task<void> GuestCallback::run(Environment& environment) {
  co_await environment.enter_javascript(call(environment));
}

void DeferredCall::scan(js::Marker& marker) const {
  marker.mark_value(function);
  marker.mark_value(context);
  marker.mark_values(arguments);
  marker.count(arguments.size() * sizeof(Value));
}

} // namespace loopline::node
