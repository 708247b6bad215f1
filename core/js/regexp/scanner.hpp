#pragma once

#include "js/regexp/flags.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace loopline::js::regexp {

/// A position in a pattern, with the reading of its characters, numbers and names.
/// After the first error it stays at the end, so that every loop of the parser winds down.
class Scanner {
public:
  /// What `peek` gives past the end.
  static constexpr char32_t end = 0x110000;

  Scanner(std::u16string_view source, Flags flags, bool has_names)
      : source_(source), flags_(flags), has_names_(has_names) {}

  [[nodiscard]] Flags flags() const { return flags_; }
  /// Whether the lenient syntax of Annex B is off.
  [[nodiscard]] bool strict() const { return flags_.reads_code_points(); }
  /// Whether `\k` starts a named reference.
  [[nodiscard]] bool has_names() const { return has_names_ || strict(); }

  [[nodiscard]] bool at_end() const { return position_ >= source_.size(); }
  [[nodiscard]] std::size_t position() const { return position_; }
  void rewind(std::size_t position);
  /// A code unit ahead.
  [[nodiscard]] char32_t peek(std::size_t ahead = 0) const;
  [[nodiscard]] bool looking_at(std::u16string_view text) const { return source_.substr(position_).starts_with(text); }
  bool accept(std::u16string_view text);
  /// The next character, which may be a surrogate pair with `u` or `v`.
  char32_t take() { return take(strict()); }

  /// Decimal digits. A number past `unbounded` reads as that.
  std::optional<int> take_number();
  /// What follows a backslash and stands for one character. https://tc39.es/ecma262/#prod-CharacterEscape
  char32_t take_escape(bool in_class);
  /// A group's name and the `>` after it.
  std::u16string take_group_name();

  /// Counts one level of nesting, and fails past the limit.
  void descend();
  void ascend() { --depth_; }
  /// Counts what the pattern has grown by, and fails past the limit.
  void grow(std::size_t size);

  void fail(std::string_view reason);
  /// Empty while there is none.
  [[nodiscard]] std::string_view error() const { return error_; }

private:
  char32_t take(bool join_surrogates);
  std::optional<char32_t> take_hex(int digits);
  std::optional<char32_t> take_unicode_escape(bool extended);
  char32_t take_control_escape(bool in_class);
  char32_t take_octal_escape(char32_t first, bool in_class);
  char32_t identity_escape(char32_t c, bool in_class);

  std::u16string_view source_;
  Flags flags_;
  bool has_names_;
  std::size_t position_ = 0;
  int depth_ = 0;
  std::size_t size_ = 0;
  std::string_view error_;
};

/// Whether `c` is one of `characters`.
constexpr bool is_one_of(char32_t c, std::string_view characters) {
  return c < 0x80 && characters.contains(static_cast<char>(c));
}

} // namespace loopline::js::regexp
