#include "js/builtins/binary/array_buffer.hpp"

#include "js/builtins/binary/byte_range.hpp"
#include "js/builtins/constructor.hpp"
#include "js/builtins/globals.hpp"
#include "js/builtins/receiver.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

extern const Builtin array_buffer_prototype;
extern const Builtin shared_array_buffer_prototype;

/// Node fails to allocate this much on any ordinary machine. Anything less that does not fit stops the run.
constexpr std::uint64_t impossible_length = std::uint64_t{1} << 38U;

const char* class_name(bool is_shared) {
  return is_shared ? "SharedArrayBuffer" : "ArrayBuffer";
}

Result<void> resize_block(VM& vm, DataBlock& block, std::uint64_t length) {
  if (std::max(length, block.max_length.value_or(0)) >= impossible_length) {
    return vm.range_error("Array buffer allocation failed");
  }
  if (length > block.bytes.size()) {
    TRY(vm.check_memory(static_cast<double>(length - block.bytes.size())));
    vm.heap.account(static_cast<std::size_t>(length) - block.bytes.size());
  }
  block.bytes.resize(static_cast<std::size_t>(length));
  return {};
}

Result<std::uint64_t> to_buffer_length(VM& vm, Value value, std::string_view complaint) {
  if (const std::optional<std::uint64_t> length = TRY(to_index(vm, value))) return *length;
  return vm.range_error(complaint);
}

template <bool is_shared>
Result<Value> construct_buffer(VM& vm, const Arguments& arguments) {
  TRY(require_new(vm, arguments));
  const std::uint64_t length = TRY(to_buffer_length(vm, arguments[0], "Array buffer allocation failed"));
  auto block = std::make_shared<DataBlock>();
  block->is_shared = is_shared;
  const Value max_length = arguments[1].is_object() ? TRY(get(vm, arguments[1], "maxByteLength")) : Value();
  if (!max_length.is_undefined()) {
    block->max_length = TRY(to_index(vm, max_length));
    if (block->max_length < length) return vm.range_error("Invalid array buffer max length");
  }
  const Builtin& fallback = is_shared ? shared_array_buffer_prototype : array_buffer_prototype;
  Object* prototype = TRY(prototype_for_new(vm, arguments, fallback));
  TRY(resize_block(vm, *block, length));
  return vm.make<ArrayBuffer>(vm, prototype, std::move(block));
}

using BufferMethod = Result<Value> (*)(VM& vm, ArrayBuffer& buffer, const Arguments& arguments);

/// A method of ArrayBuffer or of SharedArrayBuffer, neither of which accepts the other as its receiver.
template <bool is_shared, BufferMethod body>
Result<Value> on_buffer(VM& vm, const Arguments& arguments) {
  auto* buffer = arguments.this_value().as<ArrayBuffer>();
  if (buffer && buffer->is_shared() == is_shared) return body(vm, *buffer, arguments);
  return throw_incompatible_receiver(vm, method_name(arguments, class_name(is_shared)), arguments.this_value());
}

Result<void> require_attached(VM& vm, const ArrayBuffer& buffer, const Arguments& arguments) {
  if (buffer.is_detached()) return throw_detached(vm, method_name(arguments, "ArrayBuffer"));
  return {};
}

Result<Value> byte_length(VM&, ArrayBuffer& buffer, const Arguments&) {
  return Value::number(static_cast<double>(buffer.bytes().size()));
}

Result<Value> max_byte_length(VM&, ArrayBuffer& buffer, const Arguments&) {
  if (buffer.is_detached()) return Value::integer(0);
  return Value::number(static_cast<double>(buffer.block()->max_length.value_or(buffer.bytes().size())));
}

Result<Value> resizable(VM&, ArrayBuffer& buffer, const Arguments&) {
  return Value::boolean(buffer.is_resizable());
}

Result<Value> detached(VM&, ArrayBuffer& buffer, const Arguments&) {
  return Value::boolean(buffer.is_detached());
}

Result<Value> slice(VM& vm, ArrayBuffer& buffer, const Arguments& arguments) {
  TRY(require_attached(vm, buffer, arguments));
  const std::uint64_t length = buffer.bytes().size();
  const std::uint64_t start = TRY(to_relative_index(vm, arguments[0], length));
  const std::uint64_t count = std::max(start, TRY(to_relative_index(vm, arguments[1], length, length))) - start;

  const std::string name = class_name(buffer.is_shared());
  const Builtin& fallback = buffer.is_shared() ? shared_array_buffer_constructor : array_buffer_constructor;
  Object* species = TRY(species_constructor(vm, &buffer, fallback));
  Object* made = TRY(vm.construct(species, {Value::number(static_cast<double>(count))}));
  auto* result = made->as<ArrayBuffer>();
  if (!result || result->is_shared() != buffer.is_shared()) {
    return throw_incompatible_receiver(vm, method_name(arguments, name), made);
  }
  TRY(require_attached(vm, *result, arguments));
  if (result->block() == buffer.block())
    return vm.type_error(name + " subclass returned this from species constructor");
  if (result->bytes().size() < count) return vm.type_error(name + " subclass returned a buffer that is too small");
  TRY(require_attached(vm, buffer, arguments));

  const std::span<std::uint8_t> source = clamped(buffer.bytes(), start, count);
  TRY(charge_bytes(vm, source.size()));
  std::ranges::copy(source, result->bytes().begin());
  return result;
}

Result<Value> resize(VM& vm, ArrayBuffer& buffer, const Arguments& arguments) {
  const std::string method = method_name(arguments, class_name(buffer.is_shared()));
  if (!buffer.is_resizable()) return throw_incompatible_receiver(vm, method, &buffer);
  const std::string complaint = method + ": Invalid length parameter";
  const std::uint64_t length = TRY(to_buffer_length(vm, arguments[0], complaint));
  TRY(require_attached(vm, buffer, arguments));
  if (length > buffer.block()->max_length || (buffer.is_shared() && length < buffer.bytes().size())) {
    return vm.range_error(complaint);
  }
  TRY(resize_block(vm, *buffer.block(), length));
  return Value::undefined();
}

/// https://tc39.es/ecma262/#sec-arraybuffercopyanddetach
template <bool stays_resizable>
Result<Value> transfer(VM& vm, ArrayBuffer& buffer, const Arguments& arguments) {
  std::uint64_t length = buffer.bytes().size();
  if (!arguments[0].is_undefined()) length = TRY(to_buffer_length(vm, arguments[0], "Invalid array buffer length"));
  TRY(require_attached(vm, buffer, arguments));
  DataBlock& block = *buffer.block();
  if (stays_resizable && length > block.max_length.value_or(length)) {
    return vm.range_error("Invalid array buffer length");
  }
  TRY(resize_block(vm, block, length));
  if (!stays_resizable) block.max_length.reset();
  return vm.make<ArrayBuffer>(vm, vm.intrinsic(array_buffer_prototype), buffer.detach());
}

Result<Value> is_view(VM&, const Arguments& arguments) {
  return Value::boolean(arguments[0].as<ArrayBufferView>() != nullptr);
}

constexpr Member buffer_members[] = {
    link("constructor", array_buffer_constructor),
    accessor("byteLength", on_buffer<false, byte_length>),
    method("slice", 2, on_buffer<false, slice>),
    accessor("maxByteLength", on_buffer<false, max_byte_length>),
    accessor("resizable", on_buffer<false, resizable>),
    method("resize", 1, on_buffer<false, resize>),
    method("transfer", 0, on_buffer<false, transfer<true>>),
    method("transferToFixedLength", 0, on_buffer<false, transfer<false>>),
    accessor("detached", on_buffer<false, detached>),
    tag("ArrayBuffer"),
};
constinit const Builtin array_buffer_prototype = {.prototype = &object_prototype, .members = buffer_members};

constexpr Member shared_members[] = {
    link("constructor", shared_array_buffer_constructor),
    accessor("byteLength", on_buffer<true, byte_length>),
    method("slice", 2, on_buffer<true, slice>),
    accessor("maxByteLength", on_buffer<true, max_byte_length>),
    accessor("growable", on_buffer<true, resizable>),
    method("grow", 1, on_buffer<true, resize>),
    tag("SharedArrayBuffer"),
};
constinit const Builtin shared_array_buffer_prototype = {.prototype = &object_prototype, .members = shared_members};

constexpr Member buffer_statics[] = {prototype_link(array_buffer_prototype), method("isView", 1, is_view),
                                     accessor("@@species", return_this)};
constexpr Member shared_statics[] = {prototype_link(shared_array_buffer_prototype), accessor("@@species", return_this)};

} // namespace

constinit const Builtin array_buffer_constructor =
    constructor("ArrayBuffer", 1, construct_buffer<false>, buffer_statics);
constinit const Builtin shared_array_buffer_constructor =
    constructor("SharedArrayBuffer", 1, construct_buffer<true>, shared_statics);

ArrayBuffer::ArrayBuffer(VM& vm, Object* prototype, std::shared_ptr<DataBlock> block)
    : Object(vm, prototype, ObjectKind::ArrayBuffer), is_resizable_(block->max_length.has_value()),
      block_(std::move(block)) {}

Result<ArrayBuffer*> ArrayBuffer::create(VM& vm, std::uint64_t length) {
  auto block = std::make_shared<DataBlock>();
  TRY(resize_block(vm, *block, length));
  return vm.make<ArrayBuffer>(vm, vm.intrinsic(array_buffer_prototype), std::move(block));
}

ArrayBuffer* ArrayBuffer::adopt(VM& vm, std::shared_ptr<DataBlock> block) {
  Object* prototype = vm.intrinsic(block->is_shared ? shared_array_buffer_prototype : array_buffer_prototype);
  return vm.make<ArrayBuffer>(vm, prototype, std::move(block));
}

void ArrayBuffer::scan(Marker& marker) {
  Object::scan(marker);
  // Buffers that share a block each count their share of it.
  if (block_) marker.count(block_->bytes.capacity() / static_cast<std::size_t>(block_.use_count()));
}

void ArrayBufferView::scan(Marker& marker) {
  Object::scan(marker);
  marker.mark(extent.buffer);
}

std::optional<std::span<std::uint8_t>> bytes_of(Value value) {
  if (const auto* buffer = value.as<ArrayBuffer>()) return buffer->bytes();
  if (const auto* view = value.as<ArrayBufferView>()) return view->bytes();
  return std::nullopt;
}

Result<std::optional<std::uint64_t>> to_index(VM& vm, Value value) {
  const double index = TRY(to_integer_or_infinity(vm, value));
  if (index < 0 || index > max_safe_integer) return std::nullopt;
  return static_cast<std::uint64_t>(index);
}

Thrown throw_detached(VM& vm, std::string_view method) {
  return vm.type_error("Cannot perform " + std::string(method) + " on a detached ArrayBuffer");
}

} // namespace loopline::js
