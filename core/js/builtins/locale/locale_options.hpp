#pragma once

#include "js/vm/operations.hpp"

#include <initializer_list>

namespace loopline::js {

/// The `locales` and `options` arguments of a locale-aware method. Only en-US is simulated, and only some options:
/// anything else that real Node would act on stops the run by name. https://tc39.es/ecma402/
class LocaleOptions {
public:
  using Words = std::initializer_list<std::string_view>;

  LocaleOptions() = default;
  /// `method` is the full name, for messages.
  static Result<LocaleOptions> read(VM& vm, std::string method, Value locales, Value options);

  /// Undefined when it is not given.
  [[nodiscard]] Result<Value> value(std::string_view name) const;
  /// One of `allowed`, or empty when it is not given.
  [[nodiscard]] Result<std::string_view> word(std::string_view name, Words allowed) const;
  [[nodiscard]] Result<std::optional<int>> integer(std::string_view name, int least, int most) const;

  /// Stops the run if the option is given and is not one of `supported`.
  [[nodiscard]] Result<void> require(std::string_view name, Words supported = {}) const;
  /// Stops the run, naming the method and `what` it was given.
  [[nodiscard]] Thrown refuse(std::string_view what, std::string_view hint = {}) const;

private:
  [[nodiscard]] Result<void> check_locales(Value locales) const;

  VM* vm_ = nullptr;
  std::string method_;
  Value options_;
};

} // namespace loopline::js
