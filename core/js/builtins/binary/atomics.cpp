// Simulated threads take turns, so every access is atomic as it is. https://tc39.es/ecma262/#sec-atomics-object
#include "js/builtins/binary/atomics.hpp"

#include "js/builtins/binary/typed_array.hpp"
#include "js/builtins/constructor.hpp"
#include "js/builtins/globals.hpp"
#include "js/vm/bigint.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace loopline::js {
namespace {

constexpr char agent_slot = 0;
constexpr double forever = std::numeric_limits<double>::infinity();

Agent* agent_of(VM& vm) {
  const Value agent = vm.realm_slot(&agent_slot);
  return agent.is_undefined() ? nullptr : agent.as_internal<Agent>();
}

/// The element that the first two arguments name.
struct Access {
  enum class Purpose : std::uint8_t { Data, Notify, Wait };

  /// https://tc39.es/ecma262/#sec-validateatomicaccessonintegertypedarray
  static Result<Access> of(VM& vm, const Arguments& arguments, Purpose purpose = Purpose::Data);
  /// Where it is, if guest code has left it there. https://tc39.es/ecma262/#sec-revalidateatomicaccess
  Result<std::uint8_t*> locate(VM& vm) const;
  Result<ElementBits> to_bits(VM& vm, Value value) const { return to_element_bits(vm, array->type, value); }
  /// Whether the element that was loaded as `bits` equals one converted to `expected`.
  [[nodiscard]] bool matches(ElementBits bits, ElementBits expected) const {
    return (bits ^ expected) << (64 - (8 * array->element_size())) == 0;
  }
  [[nodiscard]] WaitAddress address() const {
    return {array->extent.buffer->block(), array->extent.byte_offset + (index * array->element_size())};
  }

  TypedArray* array = nullptr;
  std::size_t index = 0;
  const Arguments* arguments = nullptr;
};

Thrown throw_gone(VM& vm, const Arguments& arguments) {
  return throw_detached(vm, "Atomics." + arguments.callee()->as<NativeFunction>()->name->utf8());
}

Result<Access> Access::of(VM& vm, const Arguments& arguments, Purpose purpose) {
  using enum ElementType;
  auto* array = arguments[0].as<TypedArray>();
  if (array && array->is_out_of_bounds()) return throw_gone(vm, arguments);
  if (purpose != Purpose::Data && (!array || (array->type != Int32 && array->type != BigInt64))) {
    return vm.type_error(describe(vm, arguments[0]) + " is not an int32 or BigInt64 typed array.");
  }
  if (!array || array->type == Float32 || array->type == Float64 || array->type == Uint8Clamped) {
    return vm.type_error(describe(vm, arguments[0]) + " is not an integer typed array.");
  }
  if (purpose == Purpose::Wait && !array->extent.buffer->is_shared()) {
    return vm.type_error(describe(vm, arguments[0]) + " is not a shared typed array.");
  }
  const std::size_t length = array->length();
  const std::optional<std::uint64_t> index = TRY(to_index(vm, arguments[1]));
  if (!index || *index >= length) return vm.range_error("Invalid atomic access index");
  return Access{array, static_cast<std::size_t>(*index), &arguments};
}

Result<std::uint8_t*> Access::locate(VM& vm) const {
  if (array->is_out_of_bounds()) return throw_gone(vm, *arguments);
  if (index >= array->length()) return vm.range_error("Invalid atomic access index");
  return &array->bytes()[index * array->element_size()];
}

Result<Value> atomics_load(VM& vm, const Arguments& arguments) {
  const Access access = TRY(Access::of(vm, arguments));
  TRY(access.locate(vm));
  return access.array->element(vm, access.index);
}

Result<Value> atomics_store(VM& vm, const Arguments& arguments) {
  const Access access = TRY(Access::of(vm, arguments));
  const Value value = holds_bigints(access.array->type)
                          ? Value(TRY(to_bigint(vm, arguments[2])))
                          : Value::number(TRY(to_integer_or_infinity(vm, arguments[2])) + 0.0);
  TRY(access.locate(vm));
  TRY(access.array->set_element(vm, access.index, value));
  return value;
}

/// https://tc39.es/ecma262/#sec-atomicreadmodifywrite
Result<Value> read_modify_write(VM& vm, const Arguments& arguments, ElementBits (*modify)(ElementBits, ElementBits)) {
  const Access access = TRY(Access::of(vm, arguments));
  const ElementBits operand = TRY(access.to_bits(vm, arguments[2]));
  std::uint8_t* address = TRY(access.locate(vm));
  const ElementBits old = load_element(access.array->type, address);
  store_element(access.array->type, address, modify(old, operand));
  return from_element_bits(vm, access.array->type, old);
}

template <typename Operator>
Result<Value> atomics_combine(VM& vm, const Arguments& arguments) {
  return read_modify_write(vm, arguments,
                           [](ElementBits old, ElementBits operand) { return Operator()(old, operand); });
}

Result<Value> atomics_exchange(VM& vm, const Arguments& arguments) {
  return read_modify_write(vm, arguments, [](ElementBits, ElementBits operand) { return operand; });
}

Result<Value> atomics_compare_exchange(VM& vm, const Arguments& arguments) {
  const Access access = TRY(Access::of(vm, arguments));
  const ElementBits expected = TRY(access.to_bits(vm, arguments[2]));
  const ElementBits replacement = TRY(access.to_bits(vm, arguments[3]));
  std::uint8_t* address = TRY(access.locate(vm));
  const ElementBits old = load_element(access.array->type, address);
  if (access.matches(old, expected)) store_element(access.array->type, address, replacement);
  return from_element_bits(vm, access.array->type, old);
}

Result<Value> atomics_is_lock_free(VM& vm, const Arguments& arguments) {
  const double size = TRY(to_integer_or_infinity(vm, arguments[0]));
  return Value::boolean(size == 1 || size == 2 || size == 4 || size == 8);
}

/// A string, or a promise if an asynchronous wait has begun. https://tc39.es/ecma262/#sec-dowait
Result<Value> do_wait(VM& vm, const Arguments& arguments, bool is_async) {
  const Access access = TRY(Access::of(vm, arguments, Access::Purpose::Wait));
  const ElementBits expected = TRY(access.to_bits(vm, arguments[2]));
  const double given = TRY(to_number(vm, arguments[3]));
  const double timeout = std::isnan(given) ? forever : given;
  if (!access.matches(load_element(access.array->type, TRY(access.locate(vm))), expected))
    return vm.string("not-equal");
  if (timeout <= 0) return vm.string("timed-out");

  Agent* agent = agent_of(vm);
  if (!agent) return vm.refuse(is_async ? "Atomics.waitAsync" : "Atomics.wait", "setTimeout");
  return is_async ? agent->wait_async(vm, access.address(), timeout) : agent->wait(vm, access.address(), timeout);
}

Result<Value> atomics_wait(VM& vm, const Arguments& arguments) {
  return do_wait(vm, arguments, false);
}

Result<Value> atomics_wait_async(VM& vm, const Arguments& arguments) {
  const Value value = TRY(do_wait(vm, arguments, true));
  Object* result = vm.object();
  result->put(vm, vm.key("async"), Value::boolean(value.is_object()));
  result->put(vm, vm.names.value, value);
  return result;
}

Result<Value> atomics_notify(VM& vm, const Arguments& arguments) {
  const Access access = TRY(Access::of(vm, arguments, Access::Purpose::Notify));
  const double count = arguments[2].is_undefined() ? forever : TRY(to_integer_or_infinity(vm, arguments[2]));
  Agent* agent = agent_of(vm);
  if (!agent || !access.array->extent.buffer->is_shared()) return Value::integer(0);
  return Value::number(TRY(agent->notify(vm, access.address(), std::max(count, 0.0))));
}

constexpr Member members[] = {
    method("load", 2, atomics_load),
    method("store", 3, atomics_store),
    method("add", 3, atomics_combine<std::plus<>>),
    method("sub", 3, atomics_combine<std::minus<>>),
    method("and", 3, atomics_combine<std::bit_and<>>),
    method("or", 3, atomics_combine<std::bit_or<>>),
    method("xor", 3, atomics_combine<std::bit_xor<>>),
    method("exchange", 3, atomics_exchange),
    method("compareExchange", 4, atomics_compare_exchange),
    method("isLockFree", 1, atomics_is_lock_free),
    method("wait", 4, atomics_wait),
    method("waitAsync", 4, atomics_wait_async),
    method("notify", 3, atomics_notify),
    tag("Atomics"),
};

} // namespace

constinit const Builtin atomics_object = {.prototype = &object_prototype, .members = members};

void install_agent(VM& vm, Agent* agent) {
  vm.realm_slot(&agent_slot) = Value::internal(agent);
}

} // namespace loopline::js
