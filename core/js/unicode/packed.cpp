#include "js/unicode/packed.hpp"

#include "js/unicode/ascii.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

/// Takes a number off the front: base 26, lowest digit first, ended by a capital letter.
char32_t take_number(std::string_view& packed) {
  char32_t number = 0;
  for (char32_t weight = 1; !packed.empty(); weight *= 26) {
    const char32_t digit = static_cast<unsigned char>(packed.front());
    packed.remove_prefix(1);
    number += weight * (to_ascii_lower(digit) - 'a');
    if (is_ascii_upper(digit)) break;
  }
  return number;
}

std::u32string take_sequence(std::string_view& packed, char32_t previous) {
  std::u32string sequence;
  for (char32_t left = take_number(packed); left > 0 && !packed.empty(); --left) {
    const char32_t step = take_number(packed);
    previous = step % 2 == 0 ? previous + (step / 2) : previous - ((step + 1) / 2);
    sequence.push_back(previous);
  }
  return sequence;
}

} // namespace

CodePointMap::CodePointMap(std::string_view packed) {
  for (char32_t key = 0; !packed.empty();) {
    key += take_number(packed);
    entries_.push_back({.key = key, .value = take_sequence(packed, key)});
  }
}

std::u32string_view CodePointMap::find(char32_t key) const {
  const auto found =
      std::partition_point(entries_.begin(), entries_.end(), [key](const Entry& entry) { return entry.key < key; });
  return found != entries_.end() && found->key == key ? found->value : std::u32string_view();
}

CodePointSet unpack_set(std::string_view packed) {
  CodePointSet set;
  for (char32_t end = 0; !packed.empty();) {
    const char32_t first = end + take_number(packed);
    end = first + take_number(packed);
    set.add(first, end - 1);
  }
  return set;
}

std::vector<std::u32string> unpack_sequences(std::string_view packed) {
  std::vector<std::u32string> sequences;
  while (!packed.empty()) {
    sequences.push_back(take_sequence(packed, 0));
  }
  return sequences;
}

std::string_view resource_table(std::string_view resource, std::size_t index) {
  for (std::size_t line = 0; line <= index; ++line) {
    resource.remove_prefix(resource.find('\n') + 1);
  }
  return resource.substr(0, resource.find_first_of("\r\n"));
}

} // namespace loopline::js
