#include "js/builtins/json/json.hpp"

#include "js/builtins/intrinsics.hpp"
#include "js/builtins/text_globals.hpp"

namespace loopline::js {
namespace {

/// https://tc39.es/ecma262/#sec-internalizejsonproperty
class Reviver {
public:
  Reviver(VM& vm, Value function, const JsonSources& sources) : vm_(vm), function_(function), sources_(sources) {}

  /// `parsed` tells where the parser put the value, which for the root is not `holder`.
  Result<Value> internalize(Object* holder, PropertyKey key, JsonSources::key_type parsed) {
    const VM::Descent descent(vm_);
    TRY(descent.check());
    TRY(vm_.charge());
    const Value value = TRY(get(vm_, holder, key));
    if (value.is_object()) TRY(revise_members(value.as_object()));

    Object* context = vm_.object();
    if (const auto source = sources_.find(parsed);
        source != sources_.end() && same_value(source->second.value, value)) {
      context->put(vm_, vm_.key("source"), vm_.string(source->second.text));
    }
    return vm_.call(function_, holder, {key_to_value(vm_, key), value, context});
  }

private:
  Result<void> revise_members(Object* object) {
    if (TRY(is_array(vm_, object))) {
      const std::uint64_t length = TRY(length_of_array_like(vm_, object));
      for (std::uint64_t index = 0; index < length; ++index) {
        TRY(revise(object, vm_.index_key(index)));
      }
      return {};
    }
    const std::vector<PropertyKey> keys = TRY(enumerable_own_keys(vm_, object));
    for (const PropertyKey key : keys) {
      TRY(revise(object, key));
    }
    return {};
  }

  Result<bool> revise(Object* object, PropertyKey key) {
    const Value revived = TRY(internalize(object, key, {Value(object).bits(), key.bits()}));
    if (revived.is_undefined()) return object->delete_property(vm_, key);
    return object->define_own_property(vm_, key, PropertyDescriptor::data(revived));
  }

  VM& vm_;
  Value function_;
  const JsonSources& sources_;
};

Result<Value> parse(VM& vm, const Arguments& arguments) {
  const std::u16string_view text = TRY(to_string(vm, arguments[0]))->view();
  if (!is_callable(arguments[1])) return json_parse(vm, text);
  JsonSources sources;
  Object* holder = vm.object();
  holder->put(vm, vm.key(""), TRY(json_parse(vm, text, &sources)));
  return Reviver(vm, arguments[1], sources).internalize(holder, vm.key(""), {Value().bits(), PropertyKey().bits()});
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
