// The methods of arrays and typed arrays that search or join the elements.
#include "js/builtins/array/array_methods.hpp"
#include "js/builtins/constructor.hpp"
#include "js/builtins/object/object.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

constexpr char joining_slot = 0;

/// The arrays that are being joined, outermost first.
ValueBuffer& arrays_being_joined(VM& vm) {
  if (vm.realm_slot(&joining_slot).is_undefined()) vm.realm_slot(&joining_slot) = vm.make<Object>(vm, nullptr);
  return vm.realm_slot(&joining_slot).as_object()->elements();
}

/// With `locale_arguments`, each element is converted by its `toLocaleString`.
Result<Value> join_elements(VM& vm, const ArrayLike& array, std::u16string_view separator,
                            const Arguments* locale_arguments) {
  if (array.length > 0xFFFF'FFFF) return vm.type_error("Invalid array length");
  TRY(vm.check_string_length(static_cast<double>(separator.size()) * static_cast<double>(array.length - 1)));
  std::u16string joined;
  for (std::uint64_t index = 0; index < array.length; ++index) {
    if (index > 0) joined += separator;
    Value element = TRY(get_index(vm, array.object, index));
    if (element.is_nullish()) continue;
    if (locale_arguments) {
      const Arguments& given = *locale_arguments;
      element = TRY(call_method(vm, element, vm.key("toLocaleString"), {given[0], given[1]}));
    }
    String* text = TRY(to_string(vm, element));
    TRY(vm.check_string_length(static_cast<double>(joined.size()) + text->length()));
    joined += text->view();
  }
  return vm.string(joined);
}

/// As in V8, an array that contains itself joins as the empty string there.
Result<Value> join(VM& vm, const ArrayLike& array, std::u16string_view separator, const Arguments* locale_arguments) {
  ValueBuffer& joining = arrays_being_joined(vm);
  const std::span<const Value> outer = joining.values();
  if (array.length == 0 || std::ranges::find(outer, Value(array.object)) != outer.end()) return vm.string("");
  joining.push(vm.heap, array.object);
  const Result<Value> joined = join_elements(vm, array, separator, locale_arguments);
  joining.resize(vm.heap, joining.size() - 1);
  return joined;
}

Result<Value> array_to_string(VM& vm, const Arguments& arguments) {
  Object* object = TRY(to_object(vm, arguments.this_value()));
  const Value own_join = TRY(get(vm, object, "join"));
  return is_callable(own_join) ? vm.tail_call(own_join, object, {}) : object_to_string(vm, arguments);
}

} // namespace

constinit const Builtin array_to_string_function = shared_function("toString", 0, array_to_string);

Result<Value> read_at(VM& vm, const ArrayLike& array, const Arguments& arguments) {
  const auto index = resolve_position(TRY(to_integer_or_infinity(vm, arguments[0])), array.length);
  return index ? get_index(vm, array.object, *index) : Value::undefined();
}

Result<Value> read_includes(VM& vm, const ArrayLike& array, const Arguments& arguments) {
  if (array.length == 0) return Value::boolean(false);
  for (std::uint64_t index = TRY(to_relative_index(vm, arguments[1], array.length)); index < array.length; ++index) {
    if (same_value_zero(TRY(get_index(vm, array.object, index)), arguments[0])) return Value::boolean(true);
  }
  return Value::boolean(false);
}

Result<Value> read_index_of(VM& vm, const ArrayLike& array, const Arguments& arguments) {
  if (array.length == 0) return Value::integer(-1);
  for (std::uint64_t index = TRY(to_relative_index(vm, arguments[1], array.length)); index < array.length; ++index) {
    if (is_strictly_equal(TRY(find_index(vm, array.object, index)), arguments[0])) return index_value(index);
  }
  return Value::integer(-1);
}

Result<Value> read_last_index_of(VM& vm, const ArrayLike& array, const Arguments& arguments) {
  if (array.length == 0) return Value::integer(-1);
  const double position = arguments.size() > 1 ? TRY(to_integer_or_infinity(vm, arguments[1])) : -1;
  const auto last = resolve_position(std::min(position, static_cast<double>(array.length - 1)), array.length);
  for (std::uint64_t end = last ? *last + 1 : 0; end > 0; --end) {
    if (is_strictly_equal(TRY(find_index(vm, array.object, end - 1)), arguments[0])) return index_value(end - 1);
  }
  return Value::integer(-1);
}

Result<Value> read_join(VM& vm, const ArrayLike& array, const Arguments& arguments) {
  return join(vm, array, arguments[0].is_undefined() ? u"," : TRY(to_string(vm, arguments[0]))->view(), nullptr);
}

Result<Value> read_to_locale_string(VM& vm, const ArrayLike& array, const Arguments& arguments) {
  return join(vm, array, u",", &arguments);
}

} // namespace loopline::js
