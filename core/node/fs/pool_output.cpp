#include "node/fs/pool_output.hpp"

#include "host/bindings/bytes.hpp"

#include <utility>

namespace loopline::node {

namespace {

/// The writes that are on the pool together take their bits of the pick in turn.
constexpr int bits_of_pick = 4;

Result<Value> print_and_call_back(VM& vm, const Arguments& arguments) {
  const auto data = js::NativeFunction::data_of(arguments);
  TRY(Environment::of(vm).deliver_directly(static_cast<trace::Stream>(data[0].as_int()), host::byte_view(data[1])));
  return vm.tail_call(data[2], {}, {arguments[0]});
}

} // namespace

Result<void> print_on_pool(Environment& environment, trace::Stream stream, std::string_view bytes, Value callback) {
  VM& vm = environment.vm;
  const int place = environment.process->outputs_on_pool++;
  if ((environment.session.system_pick() >> (place % bits_of_pick)) % 2 == 0) {
    TRY(environment.deliver_directly(stream, bytes));
  } else {
    const Value held = TRY(host::make_buffer(vm, bytes));
    callback = vm.function(print_and_call_back, "", 1, {Value::integer(std::to_underlying(stream)), held, callback});
  }
  const auto count = [size = bytes.size()](VM& served) {
    --Environment::of(served).process->outputs_on_pool;
    return std::vector{Value::number(static_cast<double>(size))};
  };
  environment.submit({.label = "write", .cost = sim::costs::file_trip}, callback, count);
  return {};
}

} // namespace loopline::node
