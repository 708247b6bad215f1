// https://tc39.es/ecma262/#sec-json.stringify
#include "js/builtins/intrinsics.hpp"
#include "js/builtins/json/json.hpp"
#include "js/builtins/json/visit.hpp"
#include "js/builtins/string/string_builder.hpp"
#include "js/numeric/number_text.hpp"
#include "js/unicode/ascii.hpp"
#include "js/unicode/utf.hpp"
#include "js/vm/wrapper.hpp"

#include <algorithm>
#include <cmath>

namespace loopline::js {
namespace {

/// Reads data properties only, so that wording an error runs no guest code.
std::string constructor_name(VM& vm, Object* object) {
  auto* constructor = peek_inherited(vm, object, vm.names.constructor).as<Object>();
  const Value name = constructor ? peek_inherited(vm, constructor, vm.names.name) : Value();
  return name.is_string() && name.as_string()->length() > 0 ? name.as_string()->utf8() : "Object";
}

/// `circle` starts at the object that `closing_key` leads back to.
Thrown throw_circular(VM& vm, std::span<const JsonVisit> circle, PropertyKey closing_key) {
  const auto step = [&vm](const JsonVisit& from, PropertyKey key) -> std::string {
    const std::string name = describe(vm, key);
    if (from.is_array) return "index " + name;
    return name.empty() ? "<anonymous>" : "property '" + name + "'";
  };
  std::string message = "Converting circular structure to JSON";
  for (std::size_t index = 0; index < circle.size(); ++index) {
    if (index > 2 && index + 1 < circle.size()) {
      if (index == 3) message += "\n    |     ...";
      continue;
    }
    message +=
        index == 0 ? "\n    --> starting at" : "\n    |     " + step(circle[index - 1], circle[index].key) + " ->";
    message += " object with constructor '" + constructor_name(vm, circle[index].object) + "'";
  }
  return vm.type_error(message + "\n    --- " + step(circle.back(), closing_key) + " closes the circle");
}

std::string escape_of(char16_t unit) {
  if (const std::size_t index = std::u16string_view(u"\"\\\b\f\n\r\t").find(unit); index != std::u16string_view::npos) {
    return std::string{'\\', "\"\\bfnrt"[index]};
  }
  std::string escape = "\\u";
  for (int shift = 12; shift >= 0; shift -= 4) {
    escape.push_back(ascii_digit_for((unit >> shift) % 16));
  }
  return escape;
}

/// A boxed number or string is converted as a program would see it, and a boxed symbol stays an object.
Result<Value> unbox(VM& vm, Value value) {
  if (!value.as<Wrapper>()) return value;
  const Value primitive = unwrap(value);
  if (primitive.is_number()) return Value::number(TRY(to_number(vm, value)));
  if (primitive.is_string()) return to_string(vm, value);
  return primitive.is_symbol() ? value : primitive;
}

bool is_omitted(Value value) {
  return value.is_undefined() || value.is_symbol() || is_callable(value);
}

class Serializer {
public:
  explicit Serializer(VM& vm) : vm_(vm), text_(vm), to_json_(vm.key("toJSON")) {}

  Result<Value> stringify(Value value, Value replacer, Value space) {
    TRY(read_replacer(replacer));
    TRY(read_gap(TRY(unbox(vm_, space))));
    const PropertyKey key = vm_.key("");
    Object* holder = vm_.object();
    holder->put(vm_, key, value);
    value = TRY(resolve(holder, key));
    if (is_omitted(value)) return Value::undefined();
    TRY(write(value, key));
    while (!path_.empty()) {
      TRY(path_.back().is_done() ? close_container() : write_member());
    }
    return text_.finish();
  }

private:
  Result<void> read_replacer(Value replacer) {
    if (is_callable(replacer)) replacer_ = replacer.as_object();
    if (replacer_ || !TRY(is_array(vm_, replacer))) return {};
    std::vector<PropertyKey>& keys = chosen_keys_.emplace();
    const std::uint64_t length = TRY(length_of_array_like(vm_, replacer.as_object()));
    for (std::uint64_t index = 0; index < length; ++index) {
      TRY(vm_.charge(1 + (std::ssize(keys) / 4)));
      const Value item = TRY(get(vm_, replacer, vm_.index_key(index)));
      if (!unwrap(item).is_string() && !unwrap(item).is_number()) continue;
      const PropertyKey key = vm_.key(TRY(to_string(vm_, item)));
      if (std::ranges::find(keys, key) == keys.end()) keys.push_back(key);
    }
    return {};
  }

  Result<void> read_gap(Value space) {
    constexpr int widest = 10;
    if (space.is_string()) gap_ = space.as_string()->view().substr(0, widest);
    if (!space.is_number()) return {};
    const double width = std::clamp<double>(TRY(to_integer_or_infinity(vm_, space)), 0, widest);
    gap_.assign(static_cast<std::size_t>(width), u' ');
    return {};
  }

  /// What stands for a property, after `toJSON` and the replacer have had their say.
  Result<Value> resolve(Object* holder, PropertyKey key) {
    TRY(vm_.charge(10));
    Value value = TRY(holder->get(vm_, key, holder));
    if (value.is_object() || value.is_bigint()) {
      const Value to_json = TRY(get(vm_, value, to_json_));
      if (is_callable(to_json)) value = TRY(vm_.call(to_json, value, {key_to_value(vm_, key)}));
    }
    if (replacer_) value = TRY(vm_.call(replacer_, holder, {key_to_value(vm_, key), value}));
    return unbox(vm_, value);
  }

  /// Writes a primitive, or opens a container.
  Result<void> write(Value value, PropertyKey key) {
    if (value.as<RawJson>()) return text_.append(TRY(get(vm_, value, "rawJSON")).as_string()->view());
    if (value.is_object()) return open_container(value.as_object(), key);
    return write_primitive(value);
  }

  Result<void> write_primitive(Value value) {
    if (value.is_string()) return write_quoted(value.as_string()->view());
    if (value.is_bigint()) return vm_.type_error("Do not know how to serialize a BigInt");
    if (value.is_boolean()) return text_.append_ascii(value.as_boolean() ? "true" : "false");
    const bool is_finite = value.is_number() && std::isfinite(value.as_number());
    return text_.append_ascii(is_finite ? number_to_string(value.as_number()) : "null");
  }

  /// https://tc39.es/ecma262/#sec-quotejsonstring
  Result<void> write_quoted(std::u16string_view text) {
    TRY(text_.append(u'"'));
    std::size_t written = 0;
    for (std::size_t index = 0; index < text.size();) {
      const char32_t c = code_point_at(text, index);
      if (c < ' ' || c == '"' || c == '\\' || is_surrogate(c)) {
        TRY(text_.append(text.substr(written, index - written)));
        TRY(text_.append_ascii(escape_of(text[index])));
        written = index + 1;
      }
      index += utf16_length(c);
    }
    TRY(text_.append(text.substr(written)));
    return text_.append(u'"');
  }

  Result<void> open_container(Object* object, PropertyKey key) {
    const auto earlier = std::ranges::find(path_, object, &JsonVisit::object);
    if (earlier != path_.end()) return throw_circular(vm_, {earlier, path_.end()}, key);
    TRY(vm_.charge(std::ssize(path_) / 4));
    TRY(JsonVisit::enter(vm_, path_, object, key, chosen_keys_ ? &*chosen_keys_ : nullptr));
    TRY(vm_.check_string_length(static_cast<double>(path_.back().length)));
    is_empty_ = true;
    return text_.append(path_.back().is_array ? u'[' : u'{');
  }

  Result<void> write_member() {
    JsonVisit& visit = path_.back();
    const PropertyKey key = visit.next_key(vm_);
    const Value value = TRY(resolve(visit.object, key));
    if (is_omitted(value) && !visit.is_array) return {};
    if (!std::exchange(is_empty_, false)) TRY(text_.append(u','));
    TRY(break_line());
    if (!visit.is_array) {
      TRY(write_quoted(key_to_value(vm_, key).as_string()->view()));
      TRY(text_.append(gap_.empty() ? u":" : u": "));
    }
    return write(is_omitted(value) ? Value::null() : value, key);
  }

  Result<void> close_container() {
    const char16_t bracket = path_.back().is_array ? u']' : u'}';
    path_.pop_back();
    if (!std::exchange(is_empty_, false)) TRY(break_line());
    return text_.append(bracket);
  }

  Result<void> break_line() {
    if (gap_.empty()) return {};
    TRY(text_.append(u'\n'));
    for (std::size_t level = 0; level < path_.size(); ++level) {
      TRY(text_.append(gap_));
    }
    return {};
  }

  VM& vm_;
  StringBuilder text_;
  PropertyKey to_json_;
  Object* replacer_ = nullptr;
  std::optional<std::vector<PropertyKey>> chosen_keys_;
  std::u16string gap_;
  std::vector<JsonVisit> path_;
  /// Whether the innermost container has no member written yet.
  bool is_empty_ = false;
};

} // namespace

Result<Value> json_stringify(VM& vm, Value value, Value replacer, Value space) {
  return Serializer(vm).stringify(value, replacer, space);
}

} // namespace loopline::js
