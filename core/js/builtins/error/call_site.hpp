// V8's stack-trace API. https://v8.dev/docs/stack-trace-api
#pragma once

#include "js/vm/function.hpp"
#include "js/vm/vm.hpp"

namespace loopline::js {

/// One line of a stack trace, not formatted yet.
struct CallSite {
  Function* function = nullptr; ///< Null for a combinator.
  Value this_value;
  std::uint32_t position = 0; ///< In the function's source, or among the combinator's inputs.
  bool is_construct = false;
  bool is_async = false;            ///< It is not on the stack, but awaits what is.
  const char* combinator = nullptr; ///< The method of `Promise` that waits here, such as "all".

  /// What follows "at ", such as "Object.save [as onDone] (/app.js:3:9)". It runs no guest code.
  [[nodiscard]] std::string to_text(VM& vm) const;
  /// The object that `Error.prepareStackTrace` is given.
  [[nodiscard]] Object* to_object(VM& vm) const;
  void scan(Marker& marker) const;
};

} // namespace loopline::js
