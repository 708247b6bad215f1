// What real Node has, so that whatever Loopline lacks is refused by name and is never silently undefined.
#pragma once

#include "node/guest.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace loopline::node {

/// A member of a module or of the global object in real Node.
struct RealMember {
  enum class Kind : std::uint8_t { Primitive, Object, Function };
  std::string_view name;
  Kind kind;
};

/// The names of Node's modules. One that must be written with "node:" has that prefix.
std::vector<std::string_view> real_modules();

/// Whether `name` is one of those.
bool is_real_module(std::string_view name);

/// The members of a module, or of "globalThis".
std::vector<RealMember> real_members(std::string_view owner);

/// A member for each that `owner` has in real Node and `native` lacks, apart from an emitter's own fields. `factory`
/// makes its value, and finds its kind in `length`.
std::vector<js::Member> other_members(std::string_view owner, std::span<const js::Member> native, js::Factory factory);

/// Something that can be passed around and tested with `typeof`, and that stops the run once it is used.
Object* make_stand_in(VM& vm, std::string name, RealMember::Kind kind);

/// Gives `object` a stand-in for each member that `owner` has in real Node and `object` lacks.
Result<void> add_stand_ins(VM& vm, Object* object, std::string_view owner);

/// The value of a member of the module `owner`, or a stand-in where reading it would stop the run.
Result<Value> read_or_stand_in(VM& vm, Object* exports, std::string_view owner, const RealMember& member);

/// Stops the run at `name`, such as "fs.watch", with the nearest thing that is simulated.
Thrown refuse(VM& vm, std::string_view name);

/// Whether a guest library of that name exists.
bool has_library(std::string_view name);

} // namespace loopline::node
