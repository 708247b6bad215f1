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

/// The full name of the native method or getter being called, such as "get Map.prototype.size" for the `owner` "Map".
inline std::string qualified_name(const Arguments& arguments, std::string_view owner) {
  std::string name = arguments.callee()->as<NativeFunction>()->name->utf8();
  return name.insert(name.starts_with("get ") ? 4 : 0, std::string(owner) + ".prototype.");
}

/// `this` if it is an object of that kind, and otherwise V8's TypeError for a method of the class `owner`.
inline Result<Object*> this_of_kind(VM& vm, const Arguments& arguments, ObjectKind kind, std::string_view owner) {
  if (auto* object = arguments.this_value().as<Object>(); object && object->kind() == kind) return object;
  return throw_incompatible_receiver(vm, qualified_name(arguments, owner), arguments.this_value());
}

} // namespace loopline::js
