// https://tc39.es/ecma262/#sec-promise.all and the three that follow it.
#include "js/builtins/promise/combinators.hpp"

#include "js/vm/error.hpp"
#include "js/vm/iterator.hpp"
#include "js/vm/operations.hpp"
#include "js/vm/promise.hpp"

namespace loopline::js {
namespace {

enum class Combinator : std::uint8_t { All, AllSettled, Any, Race };
constexpr const char* method_names[] = {"all", "allSettled", "any", "race"};

/// The results that a combinator has gathered. The hole marks those still to come.
class Gathering final : public Cell {
public:
  Gathering(Combinator combinator, const PromiseCapability& capability, Array* results)
      : combinator(combinator), capability(capability), results(results) {}

  /// Counts one input, or the end of the iteration. After the last, gives what settles the promise; else the hole.
  Value count_down(VM& vm) {
    if (--remaining != 0 || combinator == Combinator::Race) return Value::hole();
    return combinator == Combinator::Any ? make_aggregate_error(vm, results, "All promises were rejected") : results;
  }

  void scan(Marker& marker) override {
    capability.scan(marker);
    marker.mark(results);
  }

  const Combinator combinator;
  const PromiseCapability capability;
  Array* const results;
  std::uint32_t remaining = 1;
};

Object* settlement(VM& vm, bool is_fulfilled, Value value) {
  Object* object = vm.object();
  object->put(vm, vm.key("status"), vm.string(is_fulfilled ? "fulfilled" : "rejected"));
  object->put(vm, is_fulfilled ? vm.names.value : vm.key("reason"), value);
  return object;
}

Result<Value> gather(VM& vm, const Arguments& arguments) {
  const auto [state, index, is_fulfilled] = NativeFunction::data_of(arguments);
  Gathering& gathering = *state.as_internal<Gathering>();
  if (gathering.remaining == 0) return Value();
  Value& result = gathering.results->elements()[index.as_int()];
  if (!result.is_hole()) return Value();
  const bool describes = gathering.combinator == Combinator::AllSettled;
  result = describes ? settlement(vm, is_fulfilled.as_boolean(), arguments[0]) : arguments[0];

  const Value outcome = gathering.count_down(vm);
  if (outcome.is_hole()) return Value();
  const PromiseCapability& capability = gathering.capability;
  const bool rejects = gathering.combinator == Combinator::Any;
  return vm.tail_call(rejects ? capability.reject_function : capability.resolve_function, {}, {outcome});
}

Result<void> subscribe(VM& vm, Gathering* gathering, Value promise) {
  const Combinator combinator = gathering->combinator;
  const Value index = Value::number(gathering->results->length());
  const auto gatherer = [&](bool is_fulfilled) {
    return Value(vm.function(gather, "", 1, {Value::internal(gathering), index, Value::boolean(is_fulfilled)}));
  };
  const bool gathers_values = combinator == Combinator::All || combinator == Combinator::AllSettled;
  const bool gathers_reasons = combinator == Combinator::Any || combinator == Combinator::AllSettled;
  gathering->results->append(vm.heap, Value::hole());
  ++gathering->remaining;
  TRY(call_method(vm, promise, vm.names.then,
                  {gathers_values ? gatherer(true) : gathering->capability.resolve_function,
                   gathers_reasons ? gatherer(false) : gathering->capability.reject_function}));
  return {};
}

Result<void> perform(VM& vm, Gathering* gathering, Value constructor, Value iterable) {
  const Value resolve = TRY(get(vm, constructor, "resolve"));
  if (!is_callable(resolve)) return vm.type_error("Promise resolve or reject function is not callable");
  const IteratorRecord inputs = TRY(get_iterator(vm, iterable));
  for (;;) {
    const Value input = TRY(inputs.step(vm));
    if (input.is_hole()) break;
    Result<Value> promise = vm.call(resolve, constructor, {input});
    if (!promise.ok() || !subscribe(vm, gathering, promise.take()).ok()) return inputs.close_after_throw(vm);
  }
  const Value outcome = gathering->count_down(vm);
  if (outcome.is_hole()) return {};
  return gathering->combinator == Combinator::Any ? vm.raise(outcome) : gathering->capability.resolve(vm, outcome);
}

Result<Value> combine(VM& vm, const Arguments& arguments, Combinator combinator) {
  const std::string name = method_names[static_cast<int>(combinator)];
  if (!arguments.this_value().is_object()) return vm.type_error("Promise." + name + " called on non-object");
  PromiseCapability capability = TRY(new_promise_capability(vm, arguments.this_value()));
  capability.ensure_functions(vm);
  auto* gathering = vm.make<Gathering>(combinator, capability, vm.array());
  if (!perform(vm, gathering, arguments.this_value(), arguments[0]).ok()) {
    TRY(capability.reject(vm, TRY(vm.take_exception())));
  }
  return capability.promise;
}

} // namespace

Result<Value> promise_all(VM& vm, const Arguments& arguments) {
  return combine(vm, arguments, Combinator::All);
}

Result<Value> promise_all_settled(VM& vm, const Arguments& arguments) {
  return combine(vm, arguments, Combinator::AllSettled);
}

Result<Value> promise_any(VM& vm, const Arguments& arguments) {
  return combine(vm, arguments, Combinator::Any);
}

Result<Value> promise_race(VM& vm, const Arguments& arguments) {
  return combine(vm, arguments, Combinator::Race);
}

std::optional<CombinedInput> combined_input(Value handler) {
  if (!is_native(handler, gather)) return std::nullopt;
  const auto& data = handler.as<NativeFunction>()->data;
  const Gathering& gathering = *data[0].as_internal<Gathering>();
  return CombinedInput{method_names[static_cast<int>(gathering.combinator)],
                       static_cast<std::uint32_t>(data[1].as_int()), gathering.capability.promise};
}

} // namespace loopline::js
