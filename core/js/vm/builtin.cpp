#include "js/vm/builtin.hpp"

#include "js/vm/function.hpp"
#include "js/vm/shape.hpp"
#include "js/vm/vm.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

PropertyKey key_of(VM& vm, const Member& member) {
  const std::string_view name = member.name;
  if (!name.starts_with("@@")) return vm.key(name);
  const auto* known = std::ranges::find(well_known_names, name.substr(2));
  return vm.symbol(static_cast<WellKnown>(known - std::begin(well_known_names)));
}

Value make_function(VM& vm, const Member& member, Native function, std::string_view prefix, std::uint8_t length) {
  if (!function) return {};
  return vm.function(function, function_name(vm, key_of(vm, member), prefix)->utf8(), length);
}

} // namespace

void add_members(VM& vm, Object* object, std::span<const Member> members) {
  if (members.empty()) return;
  if (auto* function = object->as<Function>()) function->ensure_properties(vm);
  object->slots().reserve(vm.heap, object->slots().size() + static_cast<std::uint32_t>(members.size()));
  for (const Member& member : members) {
    const Attributes shape = member.kind == Member::Kind::Accessor ? attribute::accessor : attribute::none;
    const Value address = Value::from_bits(reinterpret_cast<std::uintptr_t>(&member));
    object->put(vm, key_of(vm, member), address, member.attributes | shape | attribute::lazy);
  }
}

Result<Value> make_member(VM& vm, const Member& member) {
  switch (member.kind) {
  case Member::Kind::Method: return make_function(vm, member, member.function, "", member.length);
  case Member::Kind::Accessor:
    return Value::internal(vm.make<Accessor>(make_function(vm, member, member.function, "get", 0),
                                             make_function(vm, member, member.setter, "set", 1)));
  case Member::Kind::Number: return Value::number(member.number);
  case Member::Kind::Text: return vm.string(static_cast<const char*>(member.data));
  case Member::Kind::Object: return vm.intrinsic(*static_cast<const Builtin*>(member.data));
  case Member::Kind::Computed: return member.factory(vm, member);
  }
  std::unreachable();
}

} // namespace loopline::js
