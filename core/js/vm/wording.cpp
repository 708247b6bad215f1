// How V8 names values in its messages.
#include "js/builtins/intrinsics.hpp"
#include "js/builtins/object/object.hpp"
#include "js/bytecode/code.hpp"
#include "js/unicode/utf.hpp"
#include "js/vm/operations.hpp"
#include "js/vm/shape.hpp"

namespace loopline::js {
namespace {

std::string text_property(VM& vm, Object* object, PropertyKey key) {
  const Value value = peek_inherited(vm, object, key);
  return value.is_string() ? value.as_string()->utf8() : "";
}

std::string describe_function(VM& vm, Object* function) {
  const Closure* closure = function->as<Closure>();
  if (!closure || closure->code().unit->origin == Origin::Builtin) {
    const std::string name = function->as<Function>() ? text_property(vm, function, vm.names.name) : "";
    return "function " + name + "() { [native code] }";
  }
  const Code& code = closure->code();
  const auto source = std::u16string_view(code.unit->source).substr(code.span.begin, code.span.end - code.span.begin);
  constexpr std::size_t longest = 128;
  constexpr std::size_t kept = 111;
  if (source.size() <= longest) return to_utf8(source);
  return to_utf8(source.substr(0, kept)) + "...<omitted>..." + to_utf8(source.substr(source.size() - 2));
}

std::string describe_error(VM& vm, Object* error) {
  const std::string name = text_property(vm, error, vm.names.name);
  const std::string message = text_property(vm, error, vm.names.message);
  return name + (name.empty() || message.empty() ? "" : ": ") + message;
}

bool has_default_to_string(VM& vm, Object* object) {
  while (object && object->shape()->find(vm.names.to_string) == Shape::absent)
    object = object->prototype();
  return object == vm.intrinsic(object_prototype);
}

std::string describe_object(VM& vm, Object* object) {
  if (object->is_callable()) return describe_function(vm, object);
  if (object->kind() == ObjectKind::Error) return describe_error(vm, object);
  if (object->kind() == ObjectKind::Proxy) return "#<Object>";
  const Value constructor = peek_inherited(vm, object, vm.names.constructor);
  const std::string name = is_callable(constructor) ? text_property(vm, constructor.as_object(), vm.names.name) : "";
  if (!name.empty() && has_default_to_string(vm, object)) return "#<" + name + ">";
  const bool is_typed_array = object->kind() == ObjectKind::TypedArray;
  const std::string tag = is_typed_array ? name : text_property(vm, object, vm.symbol(WellKnown::ToStringTag));
  return "[object " + (tag.empty() ? std::string(builtin_tag(object)) : tag) + "]";
}

} // namespace

std::string describe(VM& vm, Value value) {
  if (value.is_object()) return describe_object(vm, value.as_object());
  if (value.is_symbol()) {
    const Symbol* symbol = value.as_symbol();
    const std::string description = symbol->description ? symbol->description->utf8() : "";
    return symbol->kind == Symbol::Kind::Private ? description.substr(0, description.find(' '))
                                                 : "Symbol(" + description + ")";
  }
  Result<std::string> text = to_text(vm, value);
  return text.ok() ? text.take() : "";
}

std::string describe(VM& vm, PropertyKey key) {
  return describe(vm, key_to_value(vm, key));
}

std::string describe_with_type(VM& vm, Value value) {
  const std::string type(type_of(value));
  if (value.is_string()) return type + " \"" + describe(vm, value) + "\"";
  if (value.is_null() || value.is_boolean() || value.is_number()) return type + " " + describe(vm, value);
  return type;
}

Result<Object*> require_callable(VM& vm, Value value) {
  if (is_callable(value)) return value.as_object();
  return vm.type_error(describe_with_type(vm, value) + " is not a function");
}

Thrown throw_incompatible_receiver(VM& vm, std::string_view method, Value receiver) {
  return vm.type_error("Method " + std::string(method) + " called on incompatible receiver " + describe(vm, receiver));
}

} // namespace loopline::js
