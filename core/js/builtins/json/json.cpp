#include "js/builtins/json/json.hpp"

#include "js/builtins/globals.hpp"
#include "js/builtins/intrinsics.hpp"
#include "js/builtins/json/visit.hpp"

namespace loopline::js {
namespace {

/// https://tc39.es/ecma262/#sec-internalizejsonproperty
class Reviver {
public:
  Reviver(VM& vm, Value function, const JsonSources& sources) : vm_(vm), function_(function), sources_(sources) {}

  /// Gives each value to the function, members before their container.
  Result<Value> revive(Value root) {
    const PropertyKey root_key = vm_.key("");
    Object* holder = vm_.object();
    holder->put(vm_, root_key, root);
    if (root.is_object()) TRY(JsonVisit::enter(vm_, path_, root.as_object(), root_key));
    while (!path_.empty()) {
      TRY(path_.back().is_done() ? leave_container() : visit_member());
    }
    return call(holder, root_key, root, {Value().bits(), PropertyKey().bits()});
  }

private:
  Result<void> visit_member() {
    const PropertyKey key = path_.back().next_key(vm_);
    const Value value = TRY(get(vm_, path_.back().object, key));
    return value.is_object() ? JsonVisit::enter(vm_, path_, value.as_object(), key) : revise(key, value);
  }

  Result<void> leave_container() {
    const JsonVisit left = std::move(path_.back());
    path_.pop_back();
    return path_.empty() ? Result<void>() : revise(left.key, left.object);
  }

  /// Replaces a member of the innermost container. One that refuses the change stays as it is.
  Result<void> revise(PropertyKey key, Value value) {
    Object* holder = path_.back().object;
    const Value revived = TRY(call(holder, key, value, {Value(holder).bits(), key.bits()}));
    TRY(revived.is_undefined() ? holder->delete_property(vm_, key)
                               : holder->define_own_property(vm_, key, PropertyDescriptor::data(revived)));
    return {};
  }

  Result<Value> call(Object* holder, PropertyKey key, Value value, JsonSources::key_type parsed_at) {
    TRY(vm_.charge());
    Object* context = vm_.object();
    const auto source = sources_.find(parsed_at);
    if (source != sources_.end() && same_value(source->second.value, value)) {
      context->put(vm_, vm_.key("source"), vm_.string(source->second.text));
    }
    return vm_.call(function_, holder, {key_to_value(vm_, key), value, context});
  }

  VM& vm_;
  Value function_;
  const JsonSources& sources_;
  std::vector<JsonVisit> path_;
};

Result<Value> parse(VM& vm, const Arguments& arguments) {
  const std::u16string_view text = TRY(to_string(vm, arguments[0]))->view();
  if (!is_callable(arguments[1])) return json_parse(vm, text);
  JsonSources sources;
  const Value root = TRY(json_parse(vm, text, &sources));
  return Reviver(vm, arguments[1], sources).revive(root);
}

Result<Value> stringify(VM& vm, const Arguments& arguments) {
  return json_stringify(vm, arguments[0], arguments[1], arguments[2]);
}

/// https://tc39.es/proposal-json-parse-with-source/#sec-json.rawjson
Result<Value> raw_json(VM& vm, const Arguments& arguments) {
  String* string = TRY(to_string(vm, arguments[0]));
  const std::u16string_view text = string->view();
  if (text.find_first_of(u"[{ \t\n\r") == 0) return throw_unexpected_json(vm, text, 0);
  if (text.empty() || std::u16string_view(u" \t\n\r").contains(text.back())) {
    return vm.raise(ErrorKind::Syntax, "Invalid value for JSON.rawJSON");
  }
  TRY(json_parse(vm, text));
  Object* raw = vm.make<RawJson>(vm, nullptr);
  raw->put(vm, vm.key("rawJSON"), string);
  TRY(set_integrity_level(vm, raw, IntegrityLevel::Frozen));
  return raw;
}

Result<Value> is_raw_json(VM&, const Arguments& arguments) {
  return Value::boolean(arguments[0].as<RawJson>() != nullptr);
}

constexpr Member members[] = {
    method("parse", 2, parse),
    method("stringify", 3, stringify),
    method("rawJSON", 1, raw_json),
    method("isRawJSON", 1, is_raw_json),
    tag("JSON"),
};

} // namespace

constinit const Builtin json_object = {.prototype = &object_prototype, .members = members};

} // namespace loopline::js
