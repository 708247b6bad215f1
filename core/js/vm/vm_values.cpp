// The VM's makers of strings, keys, objects and functions.
#include "js/unicode/utf.hpp"
#include "js/vm/array.hpp"
#include "js/vm/function.hpp"
#include "js/vm/realm.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

/// The array index whose canonical spelling is `units`, if there is one.
std::optional<std::uint32_t> parse_index(std::u16string_view units) {
  constexpr std::size_t most_digits = 10;
  if (units.empty() || units.size() > most_digits || (units[0] == u'0' && units.size() > 1)) return {};
  std::uint64_t index = 0;
  for (const char16_t unit : units) {
    if (unit < u'0' || unit > u'9') return {};
    index = (index * 10) + (unit - u'0');
  }
  if (index > PropertyKey::max_index) return {};
  return static_cast<std::uint32_t>(index);
}

template <typename Units>
String* copy_string(Heap& heap, Units source) {
  char16_t* units = nullptr;
  String* string = String::allocate(heap, static_cast<std::uint32_t>(source.size()), units);
  std::copy(source.begin(), source.end(), units);
  return string;
}

} // namespace

String* VM::string(std::u16string_view units) {
  if (units.size() > 1) return copy_string(heap, units);
  return units.empty() ? realm_->empty_string : character(units[0]);
}

String* VM::string(std::string_view utf8) {
  if (!is_ascii(utf8)) return string(to_utf16(utf8));
  if (utf8.size() > 1) return copy_string(heap, utf8);
  return utf8.empty() ? realm_->empty_string : character(static_cast<char16_t>(utf8[0]));
}

String* VM::character(char16_t unit) {
  const std::u16string_view units(&unit, 1);
  if (unit >= realm_->characters.size()) return copy_string(heap, units);
  String*& cached = realm_->characters[unit];
  if (!cached) cached = copy_string(heap, units);
  return cached;
}

Result<String*> VM::concat(String* left, String* right) {
  if (left->length() + right->length() > String::max_length) return range_error("Invalid string length");
  return String::concatenate(heap, left, right);
}

Object* VM::object() {
  return make<Object>(realm_->object_shape, ObjectKind::Ordinary);
}

Array* VM::array(ValueList elements) {
  auto* array = make<Array>(realm_->array_shape);
  array->elements().reserve(heap, static_cast<std::uint32_t>(elements.size()));
  for (const Value element : elements)
    array->elements().push(heap, element);
  array->sync_length();
  return array;
}

NativeFunction* VM::function(Native function, std::string_view name, std::uint8_t length, ValueList data) {
  auto* made = make<NativeFunction>(realm_->native_function_shape, function, string(name), length, false);
  std::ranges::copy(data, made->data.begin());
  return made;
}

PropertyKey VM::key(std::string_view utf8) {
  std::array<char16_t, 48> units; // NOLINT(cppcoreguidelines-pro-type-member-init): filled as far as it is read.
  if (utf8.size() > units.size() || !is_ascii(utf8)) return key(to_utf16(utf8));
  std::ranges::copy(utf8, units.begin());
  return key(std::u16string_view(units.data(), utf8.size()));
}

PropertyKey VM::key(std::u16string_view units) {
  if (String* atom = realm_->atoms.find(units, hash_units(units))) return PropertyKey::from_atom(atom);
  return key(string(units));
}

PropertyKey VM::key(String* string) {
  if (string->is_atom()) return PropertyKey::from_atom(string);
  if (const auto index = parse_index(string->view())) return PropertyKey::from_index(*index);
  heap.meter.charge(string->length() / 16);
  if (String* atom = realm_->atoms.find(string->view(), string->hash())) return PropertyKey::from_atom(atom);
  realm_->atoms.add(string);
  return PropertyKey::from_atom(string);
}

PropertyKey VM::index_key(std::uint64_t index) {
  if (index <= PropertyKey::max_index) return PropertyKey::from_index(static_cast<std::uint32_t>(index));
  constexpr std::int64_t spelling_work = 40;
  heap.meter.charge(spelling_work);
  return key(std::to_string(index));
}

} // namespace loopline::js
