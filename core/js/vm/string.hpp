#pragma once

#include "js/heap/cell.hpp"

#include <string>
#include <string_view>

namespace loopline::js {

/// UTF-16 text. Make one with `VM::string` or `VM::concat`. A long concatenation is a rope until it is first read.
class String : public Cell {
public:
  /// V8's limit, past which a RangeError is thrown.
  static constexpr std::uint32_t max_length = (1U << 29U) - 24;

  /// A string of `length` units, which the caller must fill through `units`.
  static String* allocate(Heap& heap, std::uint32_t length, char16_t*& units);
  static String* concatenate(Heap& heap, String* left, String* right);

  [[nodiscard]] std::uint32_t length() const { return length_; }
  /// The units, valid while the string lives. A rope too large to flatten stops the run and becomes empty, so take
  /// the length from the view when indexing it.
  std::u16string_view view() {
    if (!units_) flatten();
    return {units_, length_};
  }
  std::string utf8();
  std::uint32_t hash();
  bool equals(String* other);
  /// Whether this is the one string of its content that serves as a property key.
  [[nodiscard]] bool is_atom() const { return is_atom_; }

  void scan(Marker& marker) override;
  void release(Heap& heap) override;

private:
  friend class AtomTable;
  friend class Rope;
  void flatten();

  bool is_atom_ : 1 = false;
  bool owns_block_ : 1 = false;
  std::uint32_t length_ = 0;
  std::uint32_t hash_ = 0;
  char16_t* units_ = nullptr;
};

/// The hash that `String::hash` gives for these units. Never 0.
std::uint32_t hash_units(std::u16string_view units);

} // namespace loopline::js
