#include "js/vm/string.hpp"

#include "js/heap/heap.hpp"
#include "js/unicode/utf.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

constexpr std::uint32_t longest_inline = 100;
constexpr std::uint32_t shortest_rope = 24;
constexpr std::uint32_t units_per_work = 16;

char16_t* allocate_units(Heap& heap, std::uint32_t length) {
  heap.meter.charge(length / units_per_work);
  return static_cast<char16_t*>(heap.allocate(length * sizeof(char16_t)));
}

/// A string whose units are a block of their own. It knows its heap, so that reading it counts as work.
struct LongString : String {
  explicit LongString(Heap& heap) : heap(heap) {}
  Heap& heap;
};

} // namespace

/// Two strings that have not been joined yet.
class Rope final : public LongString {
public:
  Rope(Heap& heap, String* left, String* right) : LongString(heap), left_(left), right_(right) {
    length_ = left->length_ + right->length_;
  }

  void join() {
    const double bytes = 2.0 * length_;
    if (!heap.has_room(bytes)) {
      heap.exhaust();
      length_ = 0;
      units_ = reinterpret_cast<char16_t*>(this); // Never read, but not null.
    } else {
      char16_t* units = allocate_units(heap, length_);
      copy_backwards(units + length_);
      units_ = units;
      owns_block_ = true;
    }
    left_ = right_ = nullptr;
  }

  void scan(Marker& marker) override {
    String::scan(marker);
    marker.mark(left_);
    marker.mark(right_);
  }

private:
  // From the end, because appending in a loop makes the left side deep and the right side flat.
  void copy_backwards(char16_t* end) {
    std::vector<String*> waiting;
    for (String* part = this;;) {
      if (!part->units_) {
        const auto* rope = static_cast<Rope*>(part);
        waiting.push_back(rope->left_);
        part = rope->right_;
        continue;
      }
      end = std::copy_backward(part->units_, part->units_ + part->length_, end);
      if (waiting.empty()) return;
      part = waiting.back();
      waiting.pop_back();
    }
  }

  String* left_;
  String* right_;
};

String* String::allocate(Heap& heap, std::uint32_t length, char16_t*& units) {
  const bool is_inline = length <= longest_inline;
  String* string =
      is_inline ? heap.make_with_extra<String>(length * sizeof(char16_t)) : heap.make_with_extra<LongString>(0, heap);
  units = is_inline ? reinterpret_cast<char16_t*>(string + 1) : allocate_units(heap, length);
  string->owns_block_ = !is_inline;
  string->length_ = length;
  string->units_ = units;
  return string;
}

String* String::concatenate(Heap& heap, String* left, String* right) {
  if (left->length_ == 0) return right;
  if (right->length_ == 0) return left;
  const std::uint32_t length = left->length_ + right->length_;
  if (length >= shortest_rope) return heap.make_with_extra<Rope>(0, heap, left, right);
  char16_t* units = nullptr;
  String* string = allocate(heap, length, units);
  std::copy_n(right->units_, right->length_, std::copy_n(left->units_, left->length_, units));
  return string;
}

void String::flatten() {
  static_cast<Rope*>(this)->join();
}

std::string String::utf8() {
  return to_utf8(view());
}

std::uint32_t String::hash() {
  if (hash_ == 0) hash_ = hash_units(view());
  return hash_;
}

bool String::equals(String* other) {
  if (this == other) return true;
  if (length_ != other->length_ || (is_atom_ && other->is_atom_)) return false;
  const bool is_equal = view() == other->view();
  if (owns_block_) static_cast<LongString*>(this)->heap.meter.charge(length_ / units_per_work);
  return is_equal;
}

void String::scan(Marker& marker) {
  if (owns_block_) marker.count(length_ * sizeof(char16_t));
}

void String::release(Heap& heap) {
  if (owns_block_) heap.deallocate(units_, length_ * sizeof(char16_t));
}

// FNV-1a, with its high bits folded down because tables use the low ones.
std::uint32_t hash_units(std::u16string_view units) {
  std::uint32_t hash = 2166136261U;
  for (const char16_t unit : units)
    hash = (hash ^ unit) * 16777619U;
  hash ^= hash >> 15U;
  return hash == 0 ? 1 : hash;
}

} // namespace loopline::js
