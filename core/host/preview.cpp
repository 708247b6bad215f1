#include "host/preview.hpp"

#include "js/bytecode/code.hpp"
#include "js/unicode/utf.hpp"
#include "js/vm/bigint.hpp"
#include "js/vm/operations.hpp"
#include "js/vm/promise.hpp"

namespace loopline::host {
namespace {

using js::ObjectKind;

constexpr std::size_t longest_string = 40;
constexpr std::size_t most_items = 5;
/// Listing an object's keys takes time in proportion to them.
constexpr std::uint32_t most_keys = 1000;

/// Puts the count of work back as it was, so that looking at a run does not change it.
class Uncounted {
public:
  explicit Uncounted(js::VM& vm) : vm_(vm), meter_(vm.heap.meter) {}
  Uncounted(const Uncounted&) = delete;
  Uncounted& operator=(const Uncounted&) = delete;
  ~Uncounted() { vm_.heap.meter = meter_; }

private:
  js::VM& vm_;
  js::WorkMeter meter_;
};

std::string describe(js::VM& vm, js::Value value, bool is_nested);

std::string quote(std::u16string_view text) {
  std::u16string shown;
  for (const char16_t unit : text.substr(0, longest_string))
    shown += unit == u'\n' ? u"\\n" : std::u16string(1, unit);
  return "'" + js::to_utf8(shown) + (text.size() > longest_string ? "…'" : "'");
}

/// The name of an object's class, or nothing for a plain object.
std::string class_of(js::VM& vm, js::Object* object) {
  js::Object* prototype = object->prototype();
  if (prototype == nullptr || prototype->kind() == ObjectKind::Proxy) return "";
  const js::OwnProperty constructor = prototype->get_own_property(vm, vm.names.constructor).take();
  const std::string name = constructor ? own_name(constructor->value) : "";
  return name == "Object" ? "" : name;
}

std::string describe_array(js::VM& vm, js::Array& array) {
  std::string text = "[";
  const std::size_t shown = std::min<std::size_t>(array.elements().size(), most_items);
  for (std::uint32_t index = 0; index < shown; ++index)
    text += (index > 0 ? ", " : "") + describe(vm, array.elements()[index], true);
  if (array.length() > shown) text += (shown > 0 ? ", … " : "… ") + std::to_string(array.length() - shown) + " more";
  return text + "]";
}

std::string describe_promise(js::VM& vm, const js::Promise& promise) {
  if (promise.state() != js::Promise::State::Pending) {
    const bool is_rejected = promise.state() == js::Promise::State::Rejected;
    return (is_rejected ? "Promise { <rejected> " : "Promise { ") + describe(vm, promise.result(), true) + " }";
  }
  std::size_t reactions = 0;
  for (const js::Job* job = promise.first_reaction(); job != nullptr; job = job->next)
    ++reactions;
  return reactions == 0 ? "Promise { <pending> }" : "Promise { <pending>, " + std::to_string(reactions) + " waiting }";
}

/// Functions and getters are only named, which keeps a module such as `fs` short.
std::string describe_properties(js::VM& vm, js::Object* object) {
  if (object->slots().size() + object->elements().size() > most_keys) return "{…}";
  std::string text;
  std::size_t shown = 0;
  for (const js::PropertyKey key : object->own_property_keys(vm).take()) {
    if (key.is_symbol()) continue;
    if (shown++ == most_items) return "{ " + text + ", … }";
    text += (text.empty() ? "" : ", ") + js::key_to_value(vm, key).as_string()->utf8();
    if (const js::Value value = object->peek(key); !value.is_hole() && !js::is_callable(value))
      text += ": " + describe(vm, value, true);
  }
  return text.empty() ? "{}" : "{ " + text + " }";
}

std::string describe_object(js::VM& vm, js::Object* object, bool is_nested) {
  if (object->kind() == ObjectKind::Proxy) return "Proxy";
  if (object->is_callable()) return own_name(object).empty() ? "ƒ" : "ƒ " + own_name(object);
  if (js::Array* array = object->as<js::Array>())
    return is_nested ? "Array(" + std::to_string(array->length()) + ")" : describe_array(vm, *array);
  if (object->kind() == ObjectKind::ModuleNamespace) return "Module";

  std::string name = class_of(vm, object);
  if (object->kind() == ObjectKind::Error) {
    const js::Value message = object->peek(vm.names.message);
    return message.is_string() ? name + "(" + quote(message.as_string()->view()) + ")" : name;
  }
  if (is_nested) return name.empty() ? "{…}" : name;
  if (const js::Promise* promise = object->as<js::Promise>()) return describe_promise(vm, *promise);
  if (object->kind() != ObjectKind::Ordinary) return name.empty() ? "{…}" : name;
  return (name.empty() ? "" : name + " ") + describe_properties(vm, object);
}

std::string describe(js::VM& vm, js::Value value, bool is_nested) {
  constexpr std::size_t most_limbs = 4;
  if (value.is_hole()) return "<empty>";
  if (value.is_object()) return describe_object(vm, value.as_object(), is_nested);
  if (value.is_string()) return quote(value.as_string()->view());
  if (value.is_bigint()) return value.as_bigint()->limbs.size() > most_limbs ? "BigInt" : js::describe(vm, value) + "n";
  return js::describe(vm, value);
}

} // namespace

std::string preview(js::VM& vm, js::Value value) {
  const Uncounted uncounted(vm);
  return describe(vm, value, false);
}

std::string preview_store(js::VM& vm) {
  const Uncounted uncounted(vm);
  const js::Value store = vm.context.is_object() ? vm.context.as_object()->peek(vm.key("store")) : js::Value();
  return store.is_hole() || store.is_undefined() ? "" : describe(vm, store, false);
}

std::string own_name(js::Value function) {
  if (const js::Closure* closure = function.as<js::Closure>()) return js::to_utf8(closure->code().name);
  const js::NativeFunction* native = function.as<js::NativeFunction>();
  return native != nullptr && native->name != nullptr ? native->name->utf8() : "";
}

} // namespace loopline::host
