// Writes the JSON that crosses the boundary. A general library would be a fifth of the whole download.
#pragma once

#include <string>
#include <string_view>

namespace loopline::trace {

/// Builds one JSON value. `name` is the member's name inside an object, and empty elsewhere.
class JsonWriter {
public:
  /// Closes its object or array when it goes out of scope.
  class [[nodiscard]] Scope {
  public:
    Scope(std::string& text, char closer) : text_(text), closer_(closer) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { text_ += closer_; }

  private:
    std::string& text_;
    char closer_;
  };

  Scope object(std::string_view name = {});
  Scope array(std::string_view name = {});
  void string(std::string_view name, std::string_view value);
  /// Leaves the member out when `value` is empty.
  void optional_string(std::string_view name, std::string_view value);
  /// Rounds to three decimals: a microsecond of the clock.
  void number(std::string_view name, double value);
  void boolean(std::string_view name, bool value);
  void null(std::string_view name);

  /// The text written so far, which leaves the writer empty.
  std::string take() { return std::move(text_); }

private:
  void begin(std::string_view name);
  void quote(std::string_view value);

  std::string text_;
};

} // namespace loopline::trace
