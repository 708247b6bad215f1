// https://www.rfc-editor.org/rfc/rfc8259
#include "js/builtins/json/json.hpp"
#include "js/numeric/number_text.hpp"
#include "js/unicode/ascii.hpp"

namespace loopline::js {
namespace {

/// Keeps the open arrays and objects on a stack of its own, so that a text may nest to any depth.
class JsonParser {
public:
  JsonParser(VM& vm, std::u16string_view text, JsonSources* sources) : vm_(vm), text_(text), sources_(sources) {}

  Result<Value> parse() {
    const Value root = TRY(begin_value({}, {}));
    while (!open_.empty()) {
      TRY(continue_container());
    }
    skip_space();
    if (position_ < text_.size()) return fail("Unexpected non-whitespace character after");
    return root;
  }

private:
  /// Reads the next member of the innermost container, or its end.
  Result<void> continue_container() {
    Object* container = open_.back();
    Array* array = container->as<Array>();
    const bool is_first = std::exchange(just_opened_, false);
    skip_space();
    if (accept(array ? ']' : '}')) {
      open_.pop_back();
      return {};
    }
    if (!is_first && !accept(',')) {
      return fail(array ? "Expected ',' or ']' after array element in" : "Expected ',' or '}' after property value in");
    }
    if (array) {
      array->append(vm_.heap, TRY(begin_value(array, PropertyKey::from_index(array->length()))));
      return {};
    }
    skip_space();
    if (!accept('"'))
      return fail(is_first ? "Expected property name or '}' in" : "Expected double-quoted property name in");
    const PropertyKey key = vm_.key(TRY(parse_string()));
    skip_space();
    if (!accept(':')) return fail("Expected ':' after property name in");
    container->put(vm_, key, TRY(begin_value(container, key)));
    return {};
  }

  /// Reads a primitive, or opens a container that is still empty.
  Result<Value> begin_value(Value holder, PropertyKey key) {
    TRY(vm_.charge(10));
    skip_space();
    if (const bool is_array = accept('['); is_array || accept('{')) {
      just_opened_ = true;
      return open_.emplace_back(is_array ? vm_.array() : vm_.object());
    }
    const std::size_t start = position_;
    const Value value = TRY(parse_primitive());
    if (sources_)
      (*sources_)[{holder.bits(), key.bits()}] = {.value = value, .text = text_.substr(start, position_ - start)};
    return value;
  }

  Result<Value> parse_primitive() {
    if (accept('"')) return vm_.string(TRY(parse_string()));
    if (peek() == 't') return parse_word(u"true", Value::boolean(true));
    if (peek() == 'f') return parse_word(u"false", Value::boolean(false));
    if (peek() == 'n') return parse_word(u"null", Value::null());
    if (peek() == '-' || is_ascii_digit(peek())) return parse_number();
    return fail_here();
  }

  Result<Value> parse_word(std::u16string_view word, Value value) {
    for (const char16_t letter : word) {
      if (!accept(letter)) return fail_here();
    }
    return value;
  }

  Result<Value> parse_number() {
    const std::size_t start = position_;
    accept('-');
    if (accept('0')) {
      if (is_ascii_digit(peek())) return fail_here();
    } else if (!accept_digits()) {
      return fail("No number after minus sign in");
    }
    if (accept('.') && !accept_digits()) return fail("Unterminated fractional number in");
    if (accept('e') || accept('E')) {
      if (!accept('+')) accept('-');
      if (!accept_digits()) return fail("Exponent part is missing a number in");
    }
    return Value::number(parse_float(text_.substr(start, position_ - start)));
  }

  /// What follows an opening quote. The view lasts until the next string.
  Result<std::u16string_view> parse_string() {
    unescaped_.clear();
    for (std::size_t start = position_;; start = position_) {
      while (peek() >= ' ' && peek() != '"' && peek() != '\\') {
        ++position_;
      }
      const std::u16string_view plain = text_.substr(start, position_ - start);
      if (accept('"')) return unescaped_.empty() ? plain : std::u16string_view(unescaped_ += plain);
      if (position_ == text_.size()) return fail("Unterminated string in");
      if (!accept('\\')) return fail("Bad control character in string literal in");
      unescaped_ += plain;
      unescaped_ += TRY(parse_escape());
    }
  }

  Result<char16_t> parse_escape() {
    if (const std::size_t index = std::u16string_view(u"\"\\/bfnrt").find(peek()); index != std::u16string_view::npos) {
      ++position_;
      return u"\"\\/\b\f\n\r\t"[index];
    }
    if (position_ == text_.size() || peek() > 0xFF) return fail_here();
    if (!accept('u')) return fail("Bad escaped character in");
    int unit = 0;
    for (int count = 0; count < 4; ++count, ++position_) {
      if (ascii_digit_value(peek()) >= 16) return fail("Bad Unicode escape in");
      unit = (unit * 16) + ascii_digit_value(peek());
    }
    return static_cast<char16_t>(unit);
  }

  [[nodiscard]] char16_t peek() const { return position_ < text_.size() ? text_[position_] : 0; }

  bool accept(char16_t c) {
    if (peek() != c) return false;
    ++position_;
    return true;
  }

  bool accept_digits() {
    const std::size_t start = position_;
    while (is_ascii_digit(peek())) {
      ++position_;
    }
    return position_ > start;
  }

  void skip_space() {
    while (peek() == ' ' || peek() == '\n' || peek() == '\r' || peek() == '\t') {
      ++position_;
    }
  }

  Thrown fail(std::string_view problem) { return throw_malformed_json(vm_, text_, position_, problem); }
  Thrown fail_here() { return throw_unexpected_json(vm_, text_, position_); }

  VM& vm_;
  std::u16string_view text_;
  JsonSources* sources_;
  std::size_t position_ = 0;
  std::vector<Object*> open_;
  bool just_opened_ = false;
  std::u16string unescaped_;
};

} // namespace

Result<Value> json_parse(VM& vm, std::u16string_view text, JsonSources* sources) {
  TRY(vm.charge(std::ssize(text) / 2));
  return JsonParser(vm, text, sources).parse();
}

} // namespace loopline::js
