#pragma once

#include "js/vm/vm.hpp"

namespace loopline::js {

/// Builds a string that a program can make huge, within the limits on length, memory and work.
class StringBuilder {
public:
  explicit StringBuilder(VM& vm) : vm_(&vm) {}

  Result<void> append(std::u16string_view units);
  Result<void> append(char16_t unit) { return append(std::u16string_view(&unit, 1)); }
  Result<void> append_ascii(std::string_view text);

  [[nodiscard]] String* finish() const { return vm_->string(units_); }

private:
  Result<void> make_room(std::size_t count);

  VM* vm_;
  std::u16string units_;
};

} // namespace loopline::js
