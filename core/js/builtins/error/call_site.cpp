#include "js/builtins/error/call_site.hpp"

#include "js/builtins/error/inferred_name.hpp"
#include "js/builtins/intrinsics.hpp"
#include "js/bytecode/code.hpp"
#include "js/vm/coroutine.hpp"
#include "js/vm/operations.hpp"
#include "js/vm/wrapper.hpp"

#include <tuple>

namespace loopline::js {
namespace {

/// How far the search for a frame's names goes, along prototypes and among an object's properties.
constexpr int deepest_prototype = 32;
constexpr std::uint32_t most_properties = 256;

/// Null for a function that has no source to show.
const Code* code_of(const CallSite& site) {
  const Closure* closure = site.function ? site.function->as<Closure>() : nullptr;
  return closure && closure->code().unit->origin != Origin::Builtin ? &closure->code() : nullptr;
}

bool is_eval(const CallSite& site) {
  return code_of(site) && code_of(site)->unit->is_eval;
}

std::string name_of(VM& vm, Object* function) {
  const Value name = peek_inherited(vm, function, vm.names.name);
  return name.is_string() ? name.as_string()->utf8() : "";
}

std::string function_name_of(VM& vm, const CallSite& site) {
  if (site.combinator) return site.combinator;
  std::string name = name_of(vm, site.function);
  if (name.empty() && code_of(site)) name = inferred_name(*code_of(site));
  return is_eval(site) && (name.empty() || name == "anonymous") ? "eval" : name;
}

bool is_top_level(VM& vm, const CallSite& site) {
  return site.this_value.is_nullish() || site.this_value == Value(vm.global());
}

/// The receiver of a method call, or null for any other frame.
Object* receiver_of(VM& vm, const CallSite& site) {
  if (site.is_construct || is_top_level(vm, site)) return nullptr;
  return site.this_value.is_object() ? site.this_value.as_object() : primitive_prototype(vm, site.this_value);
}

std::string type_name_of(VM& vm, const CallSite& site) {
  Object* receiver = receiver_of(vm, site);
  if (!receiver) return "";
  if (receiver->kind() == ObjectKind::Proxy) return "Proxy";
  if (const Closure* closure = receiver->as<Closure>(); closure && closure->code().kind >= CodeKind::BaseConstructor) {
    return name_of(vm, receiver);
  }
  if (const auto* generator = receiver->as<Generator>()) return name_of(vm, generator->coroutine->function);
  const Value constructor = peek_inherited(vm, receiver, vm.names.constructor);
  std::string name = constructor.is_object() ? name_of(vm, constructor.as_object()) : "";
  if (!name.empty() && name != "Object") return name;
  const Value tag = peek_inherited(vm, receiver, vm.symbol(WellKnown::ToStringTag));
  return tag.is_string() ? tag.as_string()->utf8() : "Object";
}

/// The field in which a host's object keeps `function`, such as a timer's "_onTimeout". It is a native getter.
std::string field_name_of(VM& vm, Object* object, Value function) {
  Object* prototype = object->prototype();
  if (object->kind() != ObjectKind::Tagged || !prototype || prototype->kind() != ObjectKind::Ordinary) return "";
  for (const PropertyKey key : prototype->own_property_keys(vm).take()) {
    if (!key.is_string() || !key.as_string()->view().starts_with(u'_')) continue;
    Result<OwnProperty> found = prototype->get_own_property(vm, key);
    const OwnProperty field = found.ok() ? found.take() : OwnProperty();
    if (!field || !field->getter.as<NativeFunction>()) continue;
    Result<Value> value = vm.call(field->getter, object);
    if (value.ok() && value.take() == function) return key.as_string()->utf8();
  }
  return "";
}

/// The one property of the receiver that holds the function.
std::string method_name_of(VM& vm, const CallSite& site) {
  Object* object = receiver_of(vm, site);
  if (!object) return "";
  std::string own_name = name_of(vm, site.function);
  if (own_name.starts_with("get ") || own_name.starts_with("set ")) return own_name.substr(4);
  if (peek_inherited(vm, object, vm.key(own_name)) == Value(site.function)) return own_name;

  std::string found = field_name_of(vm, object, site.function);
  for (int depth = 0; object && depth < deepest_prototype; ++depth, object = object->prototype()) {
    const bool is_plain = object->kind() == ObjectKind::Ordinary || object->as<Function>();
    if (!is_plain || object->slots().size() + object->elements().size() > most_properties) continue;
    for (const PropertyKey key : object->own_property_keys(vm).take()) {
      if (!key.is_string() || object->peek(key) != Value(site.function)) continue;
      if (!found.empty() && found != key.as_string()->utf8()) return "";
      found = key.as_string()->utf8();
    }
  }
  return found;
}

std::string location_of(const CallSite& site) {
  if (site.combinator) return "index " + std::to_string(site.position);
  if (!code_of(site)) return "<anonymous>";
  const Unit& unit = *code_of(site)->unit;
  const LineColumn place = unit.locate(site.position);
  const std::string file = unit.is_eval ? "eval at <anonymous>, <anonymous>" : unit.name;
  return file + ":" + std::to_string(place.line) + ":" + std::to_string(place.column);
}

/// How a frame is named, before its location. Empty for an anonymous function with no receiver.
std::string label_of(VM& vm, const CallSite& site) {
  std::string name = function_name_of(vm, site);
  if (site.combinator) return "Promise." + name;
  if (site.is_construct) return "new " + (name.empty() ? "<anonymous>" : name);
  if (!receiver_of(vm, site)) return name;

  const std::string type = type_name_of(vm, site);
  const std::string method = method_name_of(vm, site);
  const std::string prefix = type.empty() ? "" : type + ".";
  if (name.empty()) return prefix + (method.empty() ? "<anonymous>" : method);

  const bool is_identifier = name.find_first_of(" .[#") == std::string::npos;
  const bool names_method = name == method || name.ends_with("." + method) || name.ends_with(" " + method);
  const std::string alias = method.empty() || names_method ? "" : " [as " + method + "]";
  return (is_identifier && name != type ? prefix : "") + name + alias;
}

class CallSiteObject final : public TaggedObject<CallSiteObject> {
public:
  CallSiteObject(VM& vm, Object* prototype, const CallSite& site) : TaggedObject(vm, prototype), site(site) {}
  void scan(Marker& marker) override {
    Object::scan(marker);
    site.scan(marker);
  }

  const CallSite site;
};

Value text_or_null(VM& vm, std::string_view text) {
  return text.empty() ? Value::null() : vm.string(text);
}

Value place_part(const CallSite& site, std::uint32_t position, std::uint32_t LineColumn::* part) {
  return code_of(site) ? Value::number(code_of(site)->unit->locate(position).*part) : Value::null();
}

Value file_name(VM& vm, const CallSite& site) {
  if (is_eval(site)) return Value::undefined();
  return code_of(site) ? vm.string(code_of(site)->unit->name) : Value::null();
}

/// Strict code keeps its function and receiver to itself.
Value if_sloppy(const CallSite& site, Value value) {
  return code_of(site) && !code_of(site)->is_strict ? value : Value::undefined();
}

Value always_false(VM&, const CallSite&) {
  return Value::boolean(false);
}

using Query = Value (*)(VM& vm, const CallSite& site);

template <Query query>
Result<Value> ask(VM& vm, const Arguments& arguments) {
  if (const auto* object = arguments.this_value().as<CallSiteObject>()) return query(vm, object->site);
  return vm.type_error("CallSite method expects CallSite as receiver");
}

template <Query query>
constexpr Member getter(const char* name) {
  return method(name, 0, ask<query>).with(attribute::none);
}

Value column_number(VM&, const CallSite& site) {
  return place_part(site, site.position, &LineColumn::column);
}

Value line_number(VM&, const CallSite& site) {
  return place_part(site, site.position, &LineColumn::line);
}

template <std::uint32_t LineColumn::* part>
Value enclosing(VM&, const CallSite& site) {
  return place_part(site, code_of(site) ? code_of(site)->span.begin : 0, part);
}

template <std::string (*name)(VM&, const CallSite&)>
Value name_or_null(VM& vm, const CallSite& site) {
  return text_or_null(vm, name(vm, site));
}

Value eval_origin(VM& vm, const CallSite& site) {
  return is_eval(site) ? vm.string("eval at <anonymous>") : Value::undefined();
}

Value site_function(VM&, const CallSite& site) {
  return site.function ? if_sloppy(site, site.function) : Value::undefined();
}

Value site_this(VM& vm, const CallSite& site) {
  return if_sloppy(site, site.this_value.is_nullish() ? vm.global() : site.this_value);
}

Value site_position(VM&, const CallSite& site) {
  return Value::number(site.position);
}

Value promise_index(VM&, const CallSite& site) {
  return site.combinator ? Value::number(site.position) : Value::null();
}

Value site_is_async(VM&, const CallSite& site) {
  return Value::boolean(site.is_async);
}

Value site_is_promise_all(VM&, const CallSite& site) {
  return Value::boolean(site.combinator && std::string_view(site.combinator) == "all");
}

Value site_is_constructor(VM&, const CallSite& site) {
  return Value::boolean(site.is_construct);
}

Value site_is_eval(VM&, const CallSite& site) {
  return Value::boolean(is_eval(site));
}

Value site_is_top_level(VM& vm, const CallSite& site) {
  return Value::boolean(!site.is_construct && is_top_level(vm, site));
}

Value site_to_string(VM& vm, const CallSite& site) {
  return vm.string(site.to_text(vm));
}

Result<Value> construct_call_site(VM& vm, const Arguments&) {
  return vm.type_error("Not supported");
}

constinit const Builtin call_site_constructor = {
    .prototype = &function_prototype, .function = construct_call_site, .name = "CallSite", .is_constructor = true};

constexpr Member members[] = {
    link("constructor", call_site_constructor),
    getter<column_number>("getColumnNumber"),
    getter<enclosing<&LineColumn::column>>("getEnclosingColumnNumber"),
    getter<enclosing<&LineColumn::line>>("getEnclosingLineNumber"),
    getter<eval_origin>("getEvalOrigin"),
    getter<file_name>("getFileName"),
    getter<site_function>("getFunction"),
    getter<name_or_null<function_name_of>>("getFunctionName"),
    getter<line_number>("getLineNumber"),
    getter<name_or_null<method_name_of>>("getMethodName"),
    getter<site_position>("getPosition"),
    getter<promise_index>("getPromiseIndex"),
    getter<file_name>("getScriptNameOrSourceURL"),
    getter<site_this>("getThis"),
    getter<name_or_null<type_name_of>>("getTypeName"),
    getter<site_is_async>("isAsync"),
    getter<site_is_constructor>("isConstructor"),
    getter<site_is_eval>("isEval"),
    getter<always_false>("isNative"),
    getter<site_is_promise_all>("isPromiseAll"),
    getter<site_is_top_level>("isToplevel"),
    getter<site_to_string>("toString"),
};
constinit const Builtin call_site_prototype = {.prototype = &object_prototype, .members = members};

} // namespace

std::string CallSite::to_text(VM& vm) const {
  const std::string label = label_of(vm, *this);
  return (is_async ? "async " : "") + (label.empty() ? location_of(*this) : label + " (" + location_of(*this) + ")");
}

Object* CallSite::to_object(VM& vm) const {
  return vm.make<CallSiteObject>(vm, vm.intrinsic(call_site_prototype), *this);
}

void CallSite::scan(Marker& marker) const {
  marker.mark(function);
  marker.mark_value(this_value);
}

} // namespace loopline::js
