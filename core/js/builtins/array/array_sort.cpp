// The parts of sorting that call no comparator. The rest is in sort.js.
#include "js/builtins/array/array_methods.hpp"

#include <algorithm>
#include <bit>

namespace loopline::js {

extern const char array_sort_js[];

namespace {

std::uint64_t to_count(Value value) {
  return static_cast<std::uint64_t>(value.as_number());
}

/// collect(list, object, length, skipsHoles): moves what is not undefined into the list, and counts what is.
Result<Value> collect(VM& vm, const Arguments& arguments) {
  auto* list = arguments[0].as<Array>();
  const auto read = arguments[3].as_boolean() ? find_index : get_index;
  std::uint64_t undefined_count = 0;
  for (std::uint64_t index = 0; index < to_count(arguments[2]); ++index) {
    const Value value = TRY(read(vm, arguments[1].as_object(), index));
    if (value.is_undefined()) {
      ++undefined_count;
    } else if (!value.is_hole()) {
      list->append(vm.heap, value);
    }
  }
  return index_value(undefined_count);
}

/// writeBack(list, object, length, undefinedCount, defines): the values, then the undefineds, then the holes.
Result<Value> write_back(VM& vm, const Arguments& arguments) {
  const std::span<const Value> values = arguments[0].as_object()->elements().values();
  const auto write = arguments[4].as_boolean() ? define_index : set_index;
  const std::uint64_t first_hole = values.size() + to_count(arguments[3]);
  for (std::uint64_t index = 0; index < to_count(arguments[2]); ++index) {
    const Value filler = index < first_hole ? Value::undefined() : Value::hole();
    const Value value = index < values.size() ? values[static_cast<std::size_t>(index)] : filler;
    TRY(write(vm, arguments[1].as_object(), index, value));
  }
  return arguments[1];
}

/// sortPrimitives(list): the default order, unless a conversion to a string could be observed.
Result<Value> sort_primitives(VM& vm, const Arguments& arguments) {
  const std::span<Value> values = arguments[0].as_object()->elements().values();
  if (std::ranges::any_of(values, [](Value value) { return value.is_object() || value.is_symbol(); })) {
    return Value::boolean(false);
  }
  struct Item {
    std::u16string_view text;
    Value value;
    std::size_t index;
  };
  std::vector<Item> items;
  const auto comparisons = static_cast<std::int64_t>(std::bit_width(values.size()));
  for (const Value value : values) {
    items.push_back({TRY(to_string(vm, value))->view(), value, items.size()});
    TRY(vm.charge(comparisons * static_cast<std::int64_t>(4 + (items.back().text.size() / 16))));
  }
  // A heap sort is far less code than a stable one, and the index makes it stable.
  const auto precedes = [](const Item& left, const Item& right) {
    const int order = left.text.compare(right.text);
    return order != 0 ? order < 0 : left.index < right.index;
  };
  std::ranges::make_heap(items, precedes);
  std::ranges::sort_heap(items, precedes);
  std::ranges::transform(items, values.begin(), &Item::value);
  return Value::boolean(true);
}

Result<Value> native_array_create(VM& vm, const Arguments& arguments) {
  return array_create(vm, to_count(arguments[0]));
}

constexpr Member natives[] = {
    method("collect", 4, collect),
    method("writeBack", 5, write_back),
    method("sortPrimitives", 1, sort_primitives),
    method("arrayCreate", 1, native_array_create),
};

} // namespace

constinit const EmbeddedScript array_sort_script = {"array/sort", array_sort_js, natives};

} // namespace loopline::js
