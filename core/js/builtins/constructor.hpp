// What built-in classes have in common.
#pragma once

#include "js/builtins/intrinsics.hpp"
#include "js/vm/operations.hpp"

namespace loopline::js {

/// Describes a constructor with these static members.
constexpr Builtin constructor(const char* name, std::uint8_t length, Native function, std::span<const Member> members,
                              const Builtin& parent = function_prototype) {
  return {&parent, members, function, name, length, true};
}

/// The prototype of a constructor whose first member is its `prototype_link`.
inline const Builtin& prototype_of(const Builtin& constructor) {
  return *static_cast<const Builtin*>(constructor.members.front().data);
}

/// Describes a function that is known under several names.
constexpr Builtin shared_function(const char* name, std::uint8_t length, Native function) {
  return {&function_prototype, {}, function, name, length};
}

/// Throws unless the native constructor was called with `new`.
inline Result<void> require_new(VM& vm, const Arguments& arguments) {
  if (arguments.new_target()) return {};
  return vm.type_error("Constructor " + arguments.callee()->as<NativeFunction>()->name->utf8() + " requires 'new'");
}

/// The prototype for an instance of a class that only `new` can make.
inline Result<Object*> prototype_for_new(VM& vm, const Arguments& arguments, const Builtin& fallback) {
  TRY(require_new(vm, arguments));
  return get_prototype_from_constructor(vm, arguments.new_target(), fallback);
}

} // namespace loopline::js
