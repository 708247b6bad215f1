// https://tc39.es/ecma262/#sec-arraybuffer-objects
#pragma once

#include "js/vm/vm.hpp"

#include <memory>
#include <optional>

namespace loopline::js {

/// The memory of a buffer. It belongs to no heap, so the VMs of several threads can share it or hand it on.
struct DataBlock {
  std::vector<std::uint8_t> bytes;
  std::optional<std::uint64_t> max_length; ///< Present if it can be resized.
  bool is_shared = false;
};

/// An ArrayBuffer or a SharedArrayBuffer.
class ArrayBuffer final : public Object {
public:
  /// A buffer of `length` zeros. It fails if they do not fit.
  static Result<ArrayBuffer*> create(VM& vm, std::uint64_t length);
  /// A buffer around a block that another buffer shares or has given up.
  static ArrayBuffer* adopt(VM& vm, std::shared_ptr<DataBlock> block);
  ArrayBuffer(VM& vm, Object* prototype, std::shared_ptr<DataBlock> block);
  static bool matches(const Object& object) { return object.kind() == ObjectKind::ArrayBuffer; }

  /// Empty once detached. Valid until guest code runs.
  [[nodiscard]] std::span<std::uint8_t> bytes() const { return block_ ? block_->bytes : std::span<std::uint8_t>(); }
  /// Null once detached.
  [[nodiscard]] const std::shared_ptr<DataBlock>& block() const { return block_; }
  [[nodiscard]] bool is_detached() const { return !block_; }
  [[nodiscard]] bool is_shared() const { return block_ && block_->is_shared; }
  [[nodiscard]] bool is_resizable() const { return is_resizable_; }
  /// Takes the memory out of a buffer that is not shared.
  std::shared_ptr<DataBlock> detach() { return std::move(block_); }

  void scan(Marker& marker) override;

private:
  bool is_resizable_;
  std::shared_ptr<DataBlock> block_;
};

/// A typed array or a DataView.
class ArrayBufferView : public Object {
public:
  /// The part of a buffer that a view shows.
  struct Extent {
    ArrayBuffer* buffer = nullptr;
    std::size_t byte_offset = 0;
    std::optional<std::size_t> byte_length; ///< Absent if the view follows the length of a resizable buffer.
  };

  static bool matches(const Object& object) {
    return object.kind() == ObjectKind::TypedArray || object.kind() == ObjectKind::DataView;
  }
  ArrayBufferView(VM& vm, Object* prototype, ObjectKind kind, const Extent& extent)
      : Object(vm, prototype, kind), extent(extent) {}

  /// Whether the buffer is detached, or has shrunk to end before the view does.
  [[nodiscard]] bool is_out_of_bounds() const {
    return extent.buffer->is_detached() ||
           extent.byte_offset + extent.byte_length.value_or(0) > extent.buffer->bytes().size();
  }
  /// Empty if it is out of bounds. Valid until guest code runs.
  [[nodiscard]] std::span<std::uint8_t> bytes() const {
    if (is_out_of_bounds()) return {};
    return extent.buffer->bytes().subspan(extent.byte_offset, extent.byte_length.value_or(std::dynamic_extent));
  }

  void scan(Marker& marker) override;

  const Extent extent;
};

/// The bytes of a buffer, a typed array or a DataView, valid until guest code runs. Nothing for any other value.
std::optional<std::span<std::uint8_t>> bytes_of(Value value);

/// An integer in [0, 2⁵³), or nothing if the value is out of that range. https://tc39.es/ecma262/#sec-toindex
Result<std::optional<std::uint64_t>> to_index(VM& vm, Value value);

/// V8's "Cannot perform `method` on a detached ArrayBuffer".
Thrown throw_detached(VM& vm, std::string_view method);

} // namespace loopline::js
