#include "node/surface.hpp"

#include "js/builtins/intrinsics.hpp"

#include <algorithm>
#include <deque>
#include <utility>

namespace loopline::node {

namespace {

using Kind = RealMember::Kind;

struct Owner {
  std::string_view name;
  std::string_view members;
};

constexpr std::string_view global_owner = "globalThis";

constexpr Owner owners[] = {
#include "node/generated/surface.inc"
};

/// What to use instead, by the beginning of a name. The first match counts.
constexpr std::pair<std::string_view, std::string_view> alternatives[] = {
    {"fs/promises.", "fs.promises.readFile, writeFile, readdir and stat"},
    {"fs.", "fs.readFile, writeFile, readdir and stat"},
    {"crypto.", "crypto.pbkdf2, scrypt, randomBytes and createHash"},
    {"zlib.", "zlib.gzip and gunzip"},
    {"https", "http"},
    {"http2", "http"},
    {"tls", "net"},
    {"dgram", "net"},
    {"domain", "process.on('uncaughtException') and AsyncLocalStorage"},
    {"async_hooks.", "AsyncLocalStorage and AsyncResource"},
    {"vm", "eval and new Function"},
    {"node:test", "assert"},
    {"ReadableStreamBYOB", "getReader()"},
    {"WebSocket", "net"},
    {"process._tickCallback", "process.nextTick"},
    {"require.extensions", "require of .js, .cjs, .mjs and .json files"},
};

const Owner* find_owner(std::string_view name) {
  const auto* const found = std::ranges::find(owners, name, &Owner::name);
  return found != std::end(owners) ? found : nullptr;
}

class StandIn final : public Object {
public:
  StandIn(VM& vm, std::string name, Kind kind)
      : Object(vm, vm.intrinsic(kind == Kind::Function ? js::function_prototype : js::object_prototype),
               js::ObjectKind::Tagged),
        name_(std::move(name)) {
    if (kind == Kind::Function) {
      make_callable(true);
      put(vm, vm.names.name, vm.string(name_.substr(name_.rfind('.') + 1)), js::attribute::configurable);
      put(vm, vm.names.prototype, vm.object(), js::attribute::writable);
    }
    make_exotic();
  }

  Result<Value> call(VM& vm, const Arguments& /*arguments*/) override { return refuse(vm, name_); }

  bool intercepts(VM& /*vm*/, js::PropertyKey key) override { return key.is_string(); }

  // Wrapping, binding and awaiting a stand-in are not yet uses of it, nor is looking for a mark such as `__esModule`.
  Result<js::OwnProperty> get_own_property(VM& vm, js::PropertyKey key) override {
    const bool is_harmless = !key.is_string() || !peek(key).is_hole() || key == vm.names.then ||
                             key.as_string()->view().starts_with(u"__") || TRY(prototype()->has_property(vm, key));
    if (is_harmless) return Object::get_own_property(vm, key);
    return refuse(vm, name_ + "." + key.as_string()->utf8());
  }

  Result<std::vector<js::PropertyKey>> own_property_keys(VM& vm) override {
    if (is_callable()) return Object::own_property_keys(vm);
    return refuse(vm, name_);
  }

private:
  std::string name_;
};

Result<Value> refuse_access(VM& vm, const Arguments& arguments) {
  return refuse(vm, js::NativeFunction::data_of(arguments)[0].as_string()->utf8());
}

} // namespace

std::vector<std::string_view> real_modules() {
  std::vector<std::string_view> names;
  for (const Owner& owner : owners) {
    if (owner.name != global_owner) names.push_back(owner.name);
  }
  return names;
}

bool is_real_module(std::string_view name) {
  return name != global_owner && find_owner(name) != nullptr;
}

std::vector<RealMember> real_members(std::string_view owner) {
  std::vector<RealMember> members;
  for (std::string_view rest = find_owner(owner)->members; !rest.empty();) {
    const std::string_view entry = rest.substr(0, rest.find(' '));
    rest.remove_prefix(entry.size() + 1);
    const Kind kind = entry.ends_with("()") ? Kind::Function : entry.ends_with("{}") ? Kind::Object : Kind::Primitive;
    if (!entry.empty()) members.push_back({entry.substr(0, entry.find_first_of("({")), kind});
  }
  return members;
}

std::vector<js::Member> other_members(std::string_view owner, std::span<const js::Member> native, js::Factory factory) {
  // A member does not own its name.
  static std::deque<std::string> names;
  std::vector<js::Member> members;
  for (const RealMember& real : real_members(owner)) {
    const auto is_namesake = [&](const js::Member& own) { return own.name == real.name; };
    if (real.name.starts_with("_events") || std::ranges::any_of(native, is_namesake)) continue;
    const char* const name = names.emplace_back(real.name).c_str();
    members.push_back(js::computed(name, factory, nullptr, std::to_underlying(real.kind)));
  }
  return members;
}

Object* make_stand_in(VM& vm, std::string name, Kind kind) {
  return vm.make<StandIn>(vm, std::move(name), kind);
}

// None is enumerable, so printing or copying the object does not touch them.
Result<void> add_stand_ins(VM& vm, Object* object, std::string_view owner) {
  for (const RealMember& member : real_members(owner)) {
    const js::PropertyKey key = vm.key(member.name);
    if (TRY(object->has_property(vm, key))) continue;
    std::string name = std::string(owner) + "." + std::string(member.name);
    js::PropertyDescriptor descriptor;
    if (member.kind == Kind::Primitive) {
      const Value refusal = vm.function(refuse_access, "", 0, {vm.string(name)});
      descriptor = js::PropertyDescriptor::accessor(refusal, refusal);
    } else {
      descriptor = js::PropertyDescriptor::data(make_stand_in(vm, std::move(name), member.kind), js::attribute::hidden);
    }
    TRY(object->define_own_property(vm, key, descriptor));
  }
  return {};
}

Result<Value> read_or_stand_in(VM& vm, Object* exports, std::string_view owner, const RealMember& member) {
  const js::OwnProperty property = TRY(exports->get_own_property(vm, vm.key(member.name)));
  if (!property || !js::is_native(property->getter, refuse_access)) return js::get(vm, exports, member.name);
  return make_stand_in(vm, std::string(owner) + "." + std::string(member.name), Kind::Object);
}

Thrown refuse(VM& vm, std::string_view name) {
  for (const auto& [beginning, alternative] : alternatives) {
    if (name.starts_with(beginning)) return vm.refuse(name, alternative);
  }
  return vm.refuse(name);
}

bool has_library(std::string_view name) {
  // The build lists the files under lib/, with a comma on either side of each.
  return std::string_view(LOOPLINE_NODE_LIBRARIES).contains("," + std::string(name) + ",");
}

} // namespace loopline::node
