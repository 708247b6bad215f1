// https://tc39.es/ecma262/#sec-type-conversion
#include "js/numeric/number_text.hpp"
#include "js/vm/bigint.hpp"
#include "js/vm/operations.hpp"
#include "js/vm/wrapper.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace loopline::js {
namespace {

String* integer_to_string(VM& vm, std::int64_t integer) {
  std::array<char, 24> digits{};
  return vm.string(std::string_view(digits.data(), std::to_chars(digits.data(), &digits.back(), integer).ptr));
}

} // namespace

Result<Value> to_primitive(VM& vm, Value value, Hint hint) {
  if (!value.is_object()) return value;
  const Value convert = TRY(get_method(vm, value, vm.symbol(WellKnown::ToPrimitive)));
  if (convert.is_undefined()) return ordinary_to_primitive(vm, value.as_object(), hint);
  constexpr std::string_view hint_names[] = {"default", "number", "string"};
  const Value result = TRY(vm.call(convert, value, {vm.string(hint_names[static_cast<int>(hint)])}));
  if (result.is_object()) return vm.type_error("Cannot convert object to primitive value");
  return result;
}

Result<Value> ordinary_to_primitive(VM& vm, Object* object, Hint hint) {
  std::array order{vm.names.value_of, vm.names.to_string};
  if (hint == Hint::String) std::swap(order[0], order[1]);
  for (const PropertyKey name : order) {
    const Value convert = TRY(object->get(vm, name, object));
    if (!is_callable(convert)) continue;
    const Value result = TRY(vm.call(convert, object));
    if (!result.is_object()) return result;
  }
  return vm.type_error("Cannot convert object to primitive value");
}

bool to_boolean(Value value) {
  if (value.is_boolean()) return value.as_boolean();
  if (value.is_number()) return std::fabs(value.as_number()) > 0;
  if (value.is_string()) return value.as_string()->length() != 0;
  if (value.is_bigint()) return !value.as_bigint()->is_zero();
  return value.is_cell();
}

Result<double> to_number(VM& vm, Value value) {
  if (value.is_number()) return value.as_number();
  if (value.is_object()) return to_number(vm, TRY(to_primitive(vm, value, Hint::Number)));
  if (value.is_string()) {
    TRY(vm.charge(value.as_string()->length()));
    return string_to_number(value.as_string()->view());
  }
  if (value.is_symbol()) return vm.type_error("Cannot convert a Symbol value to a number");
  if (value.is_bigint()) return vm.type_error("Cannot convert a BigInt value to a number");
  if (value.is_undefined()) return Value::nan().as_double();
  return value.as_boolean() ? 1.0 : 0.0;
}

Result<Value> to_numeric(VM& vm, Value value) {
  const Value primitive = TRY(to_primitive(vm, value, Hint::Number));
  if (primitive.is_number() || primitive.is_bigint()) return primitive;
  return Value::number(TRY(to_number(vm, primitive)));
}

Result<double> to_integer_or_infinity(VM& vm, Value value) {
  if (value.is_int()) return static_cast<double>(value.as_int());
  const double number = TRY(to_number(vm, value));
  return std::isnan(number) ? 0.0 : std::trunc(number) + 0.0;
}

std::int32_t wrap_to_int32(double number) {
  if (std::fabs(number) < 0x1p63) return static_cast<std::int32_t>(static_cast<std::int64_t>(number));
  return std::isfinite(number) ? wrap_to_int32(std::fmod(number, 0x1p32)) : 0;
}

Result<std::int32_t> to_int32(VM& vm, Value value) {
  return value.is_int() ? value.as_int() : wrap_to_int32(TRY(to_number(vm, value)));
}

Result<std::uint32_t> to_uint32(VM& vm, Value value) {
  return static_cast<std::uint32_t>(TRY(to_int32(vm, value)));
}

Result<std::uint64_t> to_length(VM& vm, Value value) {
  return static_cast<std::uint64_t>(std::clamp(TRY(to_integer_or_infinity(vm, value)), 0.0, max_safe_integer));
}

Result<std::uint64_t> to_relative_index(VM& vm, Value value, std::uint64_t length, std::uint64_t if_undefined) {
  if (value.is_undefined()) return if_undefined;
  const double index = TRY(to_integer_or_infinity(vm, value));
  const auto end = static_cast<double>(length);
  return static_cast<std::uint64_t>(std::clamp(index < 0 ? end + index : index, 0.0, end));
}

Result<String*> to_string(VM& vm, Value value) {
  if (value.is_string()) return value.as_string();
  if (value.is_int()) return integer_to_string(vm, value.as_int());
  if (value.is_double()) {
    vm.heap.meter.charge(40);
    return vm.string(number_to_string(value.as_double()));
  }
  if (value.is_object()) return to_string(vm, TRY(to_primitive(vm, value, Hint::String)));
  if (value.is_symbol()) return vm.type_error("Cannot convert a Symbol value to a string");
  if (value.is_bigint()) return vm.string(TRY(bigint_to_string(vm, *value.as_bigint())));
  if (value.is_boolean()) return vm.string(value.as_boolean() ? "true" : "false");
  return vm.string(value.is_null() ? "null" : "undefined");
}

Result<std::string> to_text(VM& vm, Value value) {
  String* string = TRY(to_string(vm, value));
  std::string text = string->utf8();
  TRY(vm.charge(string->length() / 4));
  return text;
}

Result<Object*> to_object(VM& vm, Value value) {
  if (value.is_object()) return value.as_object();
  if (value.is_nullish()) return vm.type_error("Cannot convert undefined or null to object");
  return vm.make<Wrapper>(vm, primitive_prototype(vm, value), value);
}

Result<PropertyKey> to_property_key(VM& vm, Value value) {
  if (value.is_string()) return vm.key(value.as_string());
  if (value.is_number()) {
    const double number = value.as_number();
    if (number >= 0 && number <= PropertyKey::max_index && number == std::trunc(number)) {
      return PropertyKey::from_index(static_cast<std::uint32_t>(number));
    }
  }
  const Value primitive = TRY(to_primitive(vm, value, Hint::String));
  if (primitive.is_symbol()) return PropertyKey(primitive.as_symbol());
  return vm.key(TRY(to_string(vm, primitive)));
}

Value key_to_value(VM& vm, PropertyKey key) {
  if (key.is_index()) return integer_to_string(vm, key.as_index());
  return key.is_symbol() ? Value(key.as_symbol()) : Value(key.as_string());
}

} // namespace loopline::js
