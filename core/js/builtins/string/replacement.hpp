#pragma once

#include "js/builtins/string/string_builder.hpp"
#include "js/vm/task.hpp"

namespace loopline::js {

/// One match that is to be replaced.
struct Occurrence {
  std::size_t position = 0;
  /// The matched string, then each capture as a string or undefined.
  std::vector<Value> captures;
  /// The named captures, or undefined.
  Value groups;
};

/// Builds the result of a `replace` from its matches, given from left to right.
class Replacement {
public:
  Replacement(VM& vm, String* subject) : vm_(vm), subject_(subject), text_(vm) {}

  /// Takes the function, or the template with its `$` patterns, that gives the new text.
  Result<void> set_replacer(Value replacer);
  /// Whether each match becomes the same text, so that `add_span` may stand in for `add`.
  [[nodiscard]] bool is_constant() const { return is_constant_; }

  Result<void> add(const Occurrence& occurrence);
  Result<void> add_span(std::size_t start, std::size_t end);

  /// What the native function returns. A replacer function is called from here on, in frames of the VM.
  Result<Value> finish();

private:
  struct Span {
    std::size_t start;
    std::size_t end;
  };

  static Task<Value> call_replacer(VM& vm, Root<String*> subject, Root<Value> replacer, Root<std::vector<Value>> calls,
                                   std::vector<Span> spans);
  Result<bool> skip_to(Span span);
  Result<void> substitute(const Occurrence& occurrence);
  Result<std::size_t> expand(std::u16string_view reference, const Occurrence& occurrence);
  Result<void> append_capture(Value capture);

  VM& vm_;
  String* subject_;
  Value replacer_;
  bool is_constant_ = false;
  StringBuilder text_;
  /// How much of the subject is dealt with.
  std::size_t position_ = 0;
  /// For a replacer function: the arguments of each call, as an array, and the span that its result replaces.
  std::vector<Value> calls_;
  std::vector<Span> spans_;
};

} // namespace loopline::js
