// Static descriptions of built-in objects. A realm makes each object on first use, and each member when it is first
// read, so a fresh realm costs almost nothing. Runtimes describe their own objects in the same way.
//
//   constexpr Member math_members[] = {method("abs", 1, math_abs), constant("PI", std::numbers::pi), tag("Math")};
//   constinit const Builtin math_object = {.prototype = &object_prototype, .members = math_members};
#pragma once

#include "js/vm/object.hpp"

namespace loopline::js {

struct Builtin;
struct Member;

/// A function written in C++.
using Native = Result<Value> (*)(VM& vm, const Arguments& arguments);
/// Makes a member's value. It may run guest code, throw, or stop the run.
using Factory = Result<Value> (*)(VM& vm, const Member& member);

/// A property of a built-in object. Write one with the functions below.
struct Member {
  enum class Kind : std::uint8_t { Method, Accessor, Number, Text, Object, Computed };

  const char* name; ///< ASCII. "@@iterator" names a well-known symbol.
  Kind kind;
  Attributes attributes;
  std::uint8_t length = 0;
  Native function = nullptr; ///< A method or a getter.
  union {
    Native setter;
    Factory factory;
  };
  union {
    double number;
    const void* data; ///< A text, a Builtin, or what a factory needs.
  };

  /// The same member with other attributes.
  [[nodiscard]] constexpr Member with(Attributes others) const {
    Member changed = *this;
    changed.attributes = others;
    return changed;
  }
};

/// A built-in object, identified by the address of this description. `VM::intrinsic` gives the object.
struct Builtin {
  const Builtin* prototype = nullptr; ///< Its [[Prototype]].
  std::span<const Member> members;
  /// For a function: its behaviour, name and length, and whether `new` may call it.
  Native function = nullptr;
  const char* name = "";
  std::uint8_t length = 0;
  bool is_constructor = false;
  /// For an object of another class, such as Array.prototype.
  Object* (*create)(VM& vm, Object* prototype) = nullptr;
};

constexpr Member method(const char* name, std::uint8_t length, Native function) {
  return {name, Member::Kind::Method, attribute::hidden, length, function, {nullptr}, {.data = nullptr}};
}
constexpr Member accessor(const char* name, Native getter, Native setter = nullptr) {
  return {name, Member::Kind::Accessor, attribute::configurable, 0, getter, {setter}, {.data = nullptr}};
}
/// A number that cannot be changed.
constexpr Member constant(const char* name, double number) {
  return {name, Member::Kind::Number, attribute::none, 0, nullptr, {nullptr}, {.number = number}};
}
constexpr Member text(const char* name, const char* content) {
  return {name, Member::Kind::Text, attribute::hidden, 0, nullptr, {nullptr}, {.data = content}};
}
/// The Symbol.toStringTag property.
constexpr Member tag(const char* content) {
  return text("@@toStringTag", content).with(attribute::configurable);
}
/// Another built-in object, such as a prototype's "constructor".
constexpr Member link(const char* name, const Builtin& target) {
  return {name, Member::Kind::Object, attribute::hidden, 0, nullptr, {nullptr}, {.data = &target}};
}
/// A constructor's "prototype".
constexpr Member prototype_link(const Builtin& target) {
  return link("prototype", target).with(attribute::none);
}
/// A data property whose value `factory` makes on first read.
constexpr Member computed(const char* name, Factory factory, const void* data = nullptr, std::uint8_t length = 0) {
  return {name, Member::Kind::Computed, attribute::hidden, length, nullptr, {.factory = factory}, {.data = data}};
}

/// Adds `members` to `object`. They must outlive the VM.
void add_members(VM& vm, Object* object, std::span<const Member> members);

/// The member whose address a lazy slot holds. An address reads as a tiny double, which the collector leaves alone.
inline const Member& member_at(Value slot) {
  return *reinterpret_cast<const Member*>(static_cast<std::uintptr_t>(slot.bits()));
}

/// The slot value of a member: its value, or an Accessor.
Result<Value> make_member(VM& vm, const Member& member);

} // namespace loopline::js
