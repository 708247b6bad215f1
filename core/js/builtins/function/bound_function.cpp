// https://tc39.es/ecma262/#sec-bound-function-exotic-objects
#include "js/builtins/function/function.hpp"

#include "js/builtins/intrinsics.hpp"
#include "js/vm/operations.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

class BoundFunction final : public Object {
public:
  BoundFunction(VM& vm, Object* prototype, Object* target, Value this_value, std::span<const Value> arguments)
      : Object(vm, prototype, ObjectKind::BoundFunction), target(target), this_value_(this_value),
        arguments_(arguments.begin(), arguments.end()) {
    make_callable(target->is_constructor());
    vm.heap.account(arguments.size_bytes());
  }

  Result<Value> call(VM& vm, const Arguments& arguments) override {
    const std::span<const Value> given = arguments.from(0);
    std::vector<Value> all = arguments_;
    all.insert(all.end(), given.begin(), given.end());
    TRY(vm.charge(static_cast<std::int64_t>(all.size()) + 1));
    if (!arguments.new_target()) return vm.tail_call(target, this_value_, all);
    return vm.tail_construct(target, all, arguments.new_target() == this ? target : arguments.new_target());
  }

  void scan(Marker& marker) override {
    Object::scan(marker);
    marker.mark(target);
    marker.mark_value(this_value_);
    marker.mark_values(arguments_);
    marker.count(arguments_.size() * sizeof(Value));
  }

  Object* const target;

private:
  Value this_value_;
  std::vector<Value> arguments_;
};

Result<double> remaining_length(VM& vm, Object* target, std::size_t bound_count) {
  if (!TRY(has_own_property(vm, target, vm.names.length))) return 0;
  const Value length = TRY(get(vm, target, vm.names.length));
  if (!length.is_number()) return 0;
  return std::max(0.0, TRY(to_integer_or_infinity(vm, length)) - static_cast<double>(bound_count));
}

} // namespace

Result<Value> function_bind(VM& vm, const Arguments& arguments) {
  if (!is_callable(arguments.this_value())) return vm.type_error("Bind must be called on a function");
  Object* target = arguments.this_value().as_object();
  auto* bound = vm.make<BoundFunction>(vm, TRY(target->get_prototype_of(vm)), target, arguments[0], arguments.from(1));

  const double length = TRY(remaining_length(vm, target, arguments.from(1).size()));
  bound->put(vm, vm.names.length, Value::number(length), attribute::configurable);

  const Value target_name = TRY(get(vm, target, vm.names.name));
  String* name = vm.string("bound ");
  if (target_name.is_string()) name = TRY(vm.concat(name, target_name.as_string()));
  bound->put(vm, vm.names.name, name, attribute::configurable);
  return bound;
}

Object* bound_target(Object* function) {
  return static_cast<BoundFunction*>(function)->target;
}

} // namespace loopline::js
