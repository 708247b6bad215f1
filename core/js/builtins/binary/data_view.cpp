// https://tc39.es/ecma262/#sec-dataview-objects
#include "js/builtins/binary/array_buffer.hpp"
#include "js/builtins/binary/element_type.hpp"
#include "js/builtins/constructor.hpp"
#include "js/builtins/globals.hpp"
#include "js/builtins/receiver.hpp"

#include <bit>

namespace loopline::js {
namespace {

Result<ArrayBufferView*> this_view(VM& vm, const Arguments& arguments) {
  return TRY(this_of_kind(vm, arguments, ObjectKind::DataView, "DataView"))->as<ArrayBufferView>();
}

Result<ArrayBufferView*> this_view_in_bounds(VM& vm, const Arguments& arguments) {
  ArrayBufferView* view = TRY(this_view(vm, arguments));
  if (view->is_out_of_bounds()) return throw_detached(vm, method_name(arguments, "DataView"));
  return view;
}

Result<Value> get_buffer(VM& vm, const Arguments& arguments) {
  return TRY(this_view(vm, arguments))->extent.buffer;
}

Result<Value> get_byte_length(VM& vm, const Arguments& arguments) {
  return Value::number(static_cast<double>(TRY(this_view_in_bounds(vm, arguments))->bytes().size()));
}

Result<Value> get_byte_offset(VM& vm, const Arguments& arguments) {
  return Value::number(static_cast<double>(TRY(this_view_in_bounds(vm, arguments))->extent.byte_offset));
}

/// Turns little-endian bits into the order that the caller asked for, or back.
ElementBits in_byte_order(ElementType type, ElementBits bits, Value is_little_endian) {
  return to_boolean(is_little_endian) ? bits : std::byteswap(bits) >> (64U - (8U * element_info(type).size));
}

/// https://tc39.es/ecma262/#sec-getviewvalue
/// https://tc39.es/ecma262/#sec-setviewvalue
Result<Value> access(VM& vm, const Arguments& arguments, ElementType type, bool writes) {
  constexpr std::string_view outside = "Offset is outside the bounds of the DataView";
  TRY(this_view(vm, arguments));
  const std::optional<std::uint64_t> offset = TRY(to_index(vm, arguments[0]));
  if (!offset) return vm.range_error(outside);
  const ElementBits bits = writes ? TRY(to_element_bits(vm, type, arguments[1])) : 0;
  const std::span<std::uint8_t> bytes = TRY(this_view_in_bounds(vm, arguments))->bytes();
  if (*offset + element_info(type).size > bytes.size()) return vm.range_error(outside);

  std::uint8_t* address = bytes.data() + *offset;
  if (!writes) return from_element_bits(vm, type, in_byte_order(type, load_element(type, address), arguments[1]));
  store_element(type, address, in_byte_order(type, bits, arguments[2]));
  return Value::undefined();
}

template <ElementType type, bool writes>
Result<Value> access(VM& vm, const Arguments& arguments) {
  return access(vm, arguments, type, writes);
}

#define LOOPLINE_ACCESSORS(name)                                                                                       \
  method("get" #name, 1, access<ElementType::name, false>), method("set" #name, 2, access<ElementType::name, true>)

constexpr Member members[] = {
    link("constructor", data_view_constructor),
    accessor("buffer", get_buffer),
    accessor("byteLength", get_byte_length),
    accessor("byteOffset", get_byte_offset),
    LOOPLINE_ACCESSORS(Int8),
    LOOPLINE_ACCESSORS(Uint8),
    LOOPLINE_ACCESSORS(Int16),
    LOOPLINE_ACCESSORS(Uint16),
    LOOPLINE_ACCESSORS(Int32),
    LOOPLINE_ACCESSORS(Uint32),
    LOOPLINE_ACCESSORS(Float32),
    LOOPLINE_ACCESSORS(Float64),
    LOOPLINE_ACCESSORS(BigInt64),
    LOOPLINE_ACCESSORS(BigUint64),
    tag("DataView"),
};
constinit const Builtin data_view_prototype = {.prototype = &object_prototype, .members = members};

#undef LOOPLINE_ACCESSORS

Result<Value> construct_data_view(VM& vm, const Arguments& arguments) {
  TRY(require_new(vm, arguments));
  auto* buffer = arguments[0].as<ArrayBuffer>();
  if (!buffer) return vm.type_error("First argument to DataView constructor must be an ArrayBuffer");
  const std::optional<std::uint64_t> offset = TRY(to_index(vm, arguments[1]));
  // Each conversion may run guest code that shrinks or detaches the buffer.
  const auto check_fit = [&](std::optional<std::uint64_t> length) -> Result<void> {
    if (offset && buffer->is_detached()) return throw_detached(vm, "DataView");
    if (!offset || *offset > buffer->bytes().size()) {
      return vm.range_error("Start offset " + describe(vm, arguments[1]) + " is outside the bounds of the buffer");
    }
    if (length && *offset + *length <= buffer->bytes().size()) return {};
    return vm.range_error("Invalid DataView length " + describe(vm, arguments[2]));
  };
  TRY(check_fit(0));

  ArrayBufferView::Extent extent = {buffer, static_cast<std::size_t>(*offset)};
  if (!arguments[2].is_undefined()) {
    const std::optional<std::uint64_t> length = TRY(to_index(vm, arguments[2]));
    TRY(check_fit(length));
    extent.byte_length = static_cast<std::size_t>(*length);
  } else if (!buffer->is_resizable()) {
    extent.byte_length = buffer->bytes().size() - extent.byte_offset;
  }
  Object* prototype = TRY(prototype_for_new(vm, arguments, data_view_prototype));
  TRY(check_fit(extent.byte_length.value_or(0)));
  return vm.make<ArrayBufferView>(vm, prototype, ObjectKind::DataView, extent);
}

constexpr Member statics[] = {prototype_link(data_view_prototype)};

} // namespace

constinit const Builtin data_view_constructor = constructor("DataView", 1, construct_data_view, statics);

} // namespace loopline::js
