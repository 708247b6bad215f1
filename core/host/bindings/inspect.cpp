// What `util.inspect` must know of an object and the language cannot tell it. Nothing here runs guest code.
#include "host/bindings.hpp"
#include "js/builtins/binary/array_buffer.hpp"
#include "js/builtins/collection/collection.hpp"
#include "js/builtins/proxy/proxy.hpp"
#include "js/bytecode/code.hpp"
#include "js/vm/operations.hpp"
#include "js/vm/promise.hpp"
#include "js/vm/wrapper.hpp"

namespace loopline::host {
namespace {

using js::ObjectKind;

std::string_view boxed_kind(js::Value primitive) {
  if (primitive.is_number()) return "Number";
  if (primitive.is_string()) return "String";
  if (primitive.is_symbol()) return "Symbol";
  return primitive.is_bigint() ? "BigInt" : "Boolean";
}

constexpr std::pair<ObjectKind, std::string_view> kind_names[] = {
    {ObjectKind::Ordinary, "Object"},
    {ObjectKind::Array, "Array"},
    {ObjectKind::Proxy, "Proxy"},
    {ObjectKind::Arguments, "Arguments"},
    {ObjectKind::Error, "Error"},
    {ObjectKind::Date, "Date"},
    {ObjectKind::RegExp, "RegExp"},
    {ObjectKind::Map, "Map"},
    {ObjectKind::Set, "Set"},
    {ObjectKind::WeakMap, "WeakMap"},
    {ObjectKind::WeakSet, "WeakSet"},
    {ObjectKind::WeakRef, "WeakRef"},
    {ObjectKind::FinalizationRegistry, "FinalizationRegistry"},
    {ObjectKind::ArrayBuffer, "ArrayBuffer"},
    {ObjectKind::TypedArray, "TypedArray"},
    {ObjectKind::DataView, "DataView"},
    {ObjectKind::Promise, "Promise"},
    {ObjectKind::Generator, "Generator"},
    {ObjectKind::AsyncGenerator, "Generator"},
    {ObjectKind::NativeIterator, "Iterator"},
    {ObjectKind::ModuleNamespace, "Module"},
};

std::string_view kind_name(js::Object& object) {
  if (const auto* box = object.as<js::Wrapper>()) return boxed_kind(box->primitive);
  if (const auto* buffer = object.as<js::ArrayBuffer>(); buffer && buffer->is_shared()) return "SharedArrayBuffer";
  if (const auto* iterator = object.as<js::CollectionIterator>())
    return iterator->is_of_map() ? "Map Iterator" : "Set Iterator";
  for (const auto& [kind, name] : kind_names)
    if (kind == object.kind()) return name;
  return object.is_callable() ? "Function" : "Object";
}

js::Result<js::Value> kind_of(js::VM& vm, const js::Arguments& arguments) {
  return vm.string(arguments[0].is_object() ? kind_name(*arguments[0].as_object()) : "");
}

js::Result<js::Value> function_kind(js::VM& vm, const js::Arguments& arguments) {
  const auto* closure = arguments[0].as<js::Closure>();
  if (closure == nullptr) return vm.string("Function");
  const js::Code& code = closure->code();
  if (code.kind == js::CodeKind::BaseConstructor || code.kind == js::CodeKind::DerivedConstructor)
    return vm.string("class");
  return vm.string(std::string(code.is_async ? "Async" : "") + (code.is_generator ? "Generator" : "") + "Function");
}

js::Result<js::Value> named_keys(js::VM& vm, const js::Arguments& arguments) {
  js::Object* object = TRY(js::to_object(vm, arguments[0]));
  // A typed array would first list every index.
  const std::vector<js::PropertyKey> keys = TRY(
      object->kind() == ObjectKind::TypedArray ? object->Object::own_property_keys(vm) : object->own_property_keys(vm));
  js::Array* named = vm.array();
  for (const js::PropertyKey key : keys)
    if (!key.is_index()) named->append(vm.heap, js::key_to_value(vm, key));
  return named;
}

/// A weak collection shows nothing.
js::Result<js::Value> peek_entries(js::VM& vm, const js::Arguments& arguments) {
  js::Array* keys = vm.array();
  js::Array* values = nullptr;
  if (const auto* collection = arguments[0].as<js::Collection>()) {
    if (collection->kind() == ObjectKind::Map) values = vm.array();
    js::Collection::Cursor cursor;
    while (const js::Collection::Entry* entry = collection->advance(cursor)) {
      keys->append(vm.heap, entry->key);
      if (values != nullptr) values->append(vm.heap, entry->value);
    }
  } else if (const auto* iterator = arguments[0].as<js::CollectionIterator>()) {
    js::Array* upcoming = iterator->preview(vm);
    if (iterator->yields == js::IterationKind::Entries)
      values = vm.array();
    else
      keys = upcoming;
    for (std::uint32_t index = 0; values != nullptr && index < upcoming->length(); ++index) {
      js::ValueBuffer& pair = upcoming->elements()[index].as_object()->elements();
      keys->append(vm.heap, pair[0]);
      values->append(vm.heap, pair[1]);
    }
  }
  TRY(vm.charge(keys->length()));
  js::Object* entries = vm.object();
  entries->put(vm, vm.key("keys"), keys);
  if (values != nullptr) entries->put(vm, vm.key("values"), values);
  return entries;
}

js::Result<js::Value> promise_state(js::VM& vm, const js::Arguments& arguments) {
  constexpr std::string_view state_names[] = {"pending", "fulfilled", "rejected"};
  const auto* promise = arguments[0].as<js::Promise>();
  if (promise == nullptr) return js::Value();
  js::Object* details = vm.object();
  details->put(vm, vm.key("state"), vm.string(state_names[static_cast<std::size_t>(promise->state())]));
  details->put(vm, vm.key("result"), promise->result());
  return details;
}

js::Result<js::Value> proxy_parts(js::VM& vm, const js::Arguments& arguments) {
  const auto* proxy = arguments[0].as<js::Proxy>();
  if (proxy == nullptr) return js::Value();
  if (proxy->target() == nullptr) return vm.array({js::Value::null(), js::Value::null()});
  return vm.array({proxy->target(), proxy->handler()});
}

/// The source of the call that the program is making, which a failed `assert` quotes.
js::Result<js::Value> call_text(js::VM& vm, const js::Arguments& /*arguments*/) {
  const js::SourceLocation call = vm.program_location();
  if (call.unit == nullptr) return vm.string("");
  return vm.string(std::u16string_view(call.unit->source).substr(call.begin, call.end - call.begin));
}

constexpr js::Member members[] = {
    js::method("callText", 0, call_text),         js::method("kindOf", 1, kind_of),
    js::method("functionKind", 1, function_kind), js::method("namedKeys", 1, named_keys),
    js::method("peekEntries", 1, peek_entries),   js::method("promiseState", 1, promise_state),
    js::method("proxyParts", 1, proxy_parts),
};

} // namespace

constinit const js::Builtin inspect_binding = {.members = members};

} // namespace loopline::host
