// https://tc39.es/ecma262/#sec-regexp-regular-expression-objects
#pragma once

#include "js/regexp/program.hpp"
#include "js/vm/operations.hpp"

namespace loopline::js {

extern const Builtin regexp_prototype;

/// A source and flags with their program, shared by the objects that are made from them.
class CompiledPattern final : public Cell {
public:
  CompiledPattern(String* source, String* flags, regexp::Program program)
      : source(source), flags(flags), program(std::move(program)) {}
  void scan(Marker& marker) override;

  String* const source;
  String* const flags; ///< In their standard order.
  const regexp::Program program;
};

class RegExp final : public Object {
public:
  RegExp(VM& vm, Object* prototype) : Object(vm, prototype, ObjectKind::RegExp) {}
  static bool matches(const Object& object) { return object.kind() == ObjectKind::RegExp; }

  /// An object that must be initialized before a program sees it. https://tc39.es/ecma262/#sec-regexpalloc
  static RegExp* allocate(VM& vm, Object* prototype);
  /// https://tc39.es/ecma262/#sec-regexpinitialize
  Result<void> initialize(VM& vm, Value source, Value flags);

  /// As it was given, without the escapes that the `source` property adds.
  [[nodiscard]] String* source() const { return pattern_->source; }
  [[nodiscard]] String* flags() const { return pattern_->flags; }
  [[nodiscard]] bool has(regexp::Flag flag) const { return pattern_->program.flags.has(flag); }
  [[nodiscard]] CompiledPattern* pattern() const { return pattern_; }

  /// Searches from `lastIndex` and updates it. A match becomes the realm's last match.
  /// https://tc39.es/ecma262/#sec-regexpbuiltinexec
  Result<bool> advance(VM& vm, String* subject);

  void scan(Marker& marker) override;

private:
  CompiledPattern* pattern_ = nullptr;
};

/// https://tc39.es/ecma262/#sec-isregexp
Result<bool> is_regexp(VM& vm, Value value);
/// The `flags` property.
Result<Value> get_flags(VM& vm, Object* object);
Result<std::uint64_t> get_last_index(VM& vm, Object* object);
Result<void> set_last_index(VM& vm, Object* object, std::uint64_t index);

/// `this` of a method that works on any object.
Result<Object*> this_pattern(VM& vm, const Arguments& arguments, std::string_view method);

/// Calls the object's own `exec`. Null when nothing matches. https://tc39.es/ecma262/#sec-regexpexec
Result<Object*> regexp_exec(VM& vm, Object* object, String* subject);

// The methods that String.prototype delegates to.
Result<Value> regexp_match(VM& vm, const Arguments& arguments);
Result<Value> regexp_match_all(VM& vm, const Arguments& arguments);
Result<Value> regexp_replace(VM& vm, const Arguments& arguments);
Result<Value> regexp_search(VM& vm, const Arguments& arguments);
Result<Value> regexp_split(VM& vm, const Arguments& arguments);

} // namespace loopline::js
