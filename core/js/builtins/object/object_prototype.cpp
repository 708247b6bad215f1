// https://tc39.es/ecma262/#sec-properties-of-the-object-prototype-object
#include "js/builtins/constructor.hpp"
#include "js/builtins/globals.hpp"
#include "js/builtins/object/object.hpp"
#include "js/vm/wrapper.hpp"

namespace loopline::js {
namespace {

Result<Value> define_accessor(VM& vm, const Arguments& arguments, Value PropertyDescriptor::* half,
                              std::string_view method) {
  Object* object = TRY(to_object(vm, arguments.this_value()));
  if (!is_callable(arguments[1])) {
    return vm.type_error("Object.prototype." + std::string(method) + ": Expecting function");
  }
  auto descriptor =
      PropertyDescriptor::accessor(Value::hole(), Value::hole(), attribute::enumerable | attribute::configurable);
  descriptor.*half = arguments[1];
  TRY(define_property_or_throw(vm, object, TRY(to_property_key(vm, arguments[0])), descriptor));
  return Value::undefined();
}

Result<Value> object_define_getter(VM& vm, const Arguments& arguments) {
  return define_accessor(vm, arguments, &PropertyDescriptor::getter, "__defineGetter__");
}

Result<Value> object_define_setter(VM& vm, const Arguments& arguments) {
  return define_accessor(vm, arguments, &PropertyDescriptor::setter, "__defineSetter__");
}

template <Value PropertyDescriptor::* half>
Result<Value> object_lookup_accessor(VM& vm, const Arguments& arguments) {
  Object* object = TRY(to_object(vm, arguments.this_value()));
  const PropertyKey key = TRY(to_property_key(vm, arguments[0]));
  for (; object; object = TRY(object->get_prototype_of(vm))) {
    TRY(vm.charge());
    const OwnProperty property = TRY(object->get_own_property(vm, key));
    if (property) return property->is_accessor() ? (*property).*half : Value::undefined();
  }
  return Value::undefined();
}

Result<Value> object_has_own_property(VM& vm, const Arguments& arguments) {
  const PropertyKey key = TRY(to_property_key(vm, arguments[0]));
  return Value::boolean(TRY(has_own_property(vm, TRY(to_object(vm, arguments.this_value())), key)));
}

Result<Value> object_is_prototype_of(VM& vm, const Arguments& arguments) {
  if (!arguments[0].is_object()) return Value::boolean(false);
  const Object* sought = TRY(to_object(vm, arguments.this_value()));
  Object* object = arguments[0].as_object();
  do {
    TRY(vm.charge());
    object = TRY(object->get_prototype_of(vm));
  } while (object && object != sought);
  return Value::boolean(object != nullptr);
}

Result<Value> object_property_is_enumerable(VM& vm, const Arguments& arguments) {
  const PropertyKey key = TRY(to_property_key(vm, arguments[0]));
  Object* object = TRY(to_object(vm, arguments.this_value()));
  return Value::boolean(TRY(has_enumerable_own_property(vm, object, key)));
}

Result<Value> object_value_of(VM& vm, const Arguments& arguments) {
  return to_object(vm, arguments.this_value());
}

Result<Value> object_get_proto(VM& vm, const Arguments& arguments) {
  Object* object = TRY(to_object(vm, arguments.this_value()));
  return Value::object_or_null(TRY(object->get_prototype_of(vm)));
}

Result<Value> object_set_proto(VM& vm, const Arguments& arguments) {
  const Value receiver = arguments.this_value();
  if (receiver.is_nullish()) return vm.type_error("set Object.prototype.__proto__ called on null or undefined");
  if (receiver.is_object() && (arguments[0].is_object() || arguments[0].is_null())) {
    TRY(set_prototype_or_throw(vm, receiver.as_object(), arguments[0].as<Object>()));
  }
  return Value::undefined();
}

Result<Value> object_to_locale_string(VM& vm, const Arguments& arguments) {
  TRY(this_object(vm, arguments, "Object", "toLocaleString"));
  return call_method(vm, arguments.this_value(), vm.names.to_string);
}

constexpr Member members[] = {
    link("constructor", object_constructor),
    method("__defineGetter__", 2, object_define_getter),
    method("__defineSetter__", 2, object_define_setter),
    method("hasOwnProperty", 1, object_has_own_property),
    method("__lookupGetter__", 1, object_lookup_accessor<&PropertyDescriptor::getter>),
    method("__lookupSetter__", 1, object_lookup_accessor<&PropertyDescriptor::setter>),
    method("isPrototypeOf", 1, object_is_prototype_of),
    method("propertyIsEnumerable", 1, object_property_is_enumerable),
    method("toString", 0, object_to_string),
    method("valueOf", 0, object_value_of),
    accessor("__proto__", object_get_proto, object_set_proto),
    method("toLocaleString", 0, object_to_locale_string),
};

} // namespace

constinit const Builtin object_prototype = {.members = members};

std::string_view builtin_tag(Object* object) {
  if (object->is_callable()) return "Function";
  switch (object->kind()) {
  case ObjectKind::Array: return "Array";
  case ObjectKind::Arguments: return "Arguments";
  case ObjectKind::Error: return "Error";
  case ObjectKind::Date: return "Date";
  case ObjectKind::RegExp: return "RegExp";
  default: break;
  }
  const Value primitive = unwrap(object);
  if (primitive.is_boolean()) return "Boolean";
  if (primitive.is_number()) return "Number";
  return primitive.is_string() ? "String" : "Object";
}

Result<Value> object_to_string(VM& vm, const Arguments& arguments) {
  if (arguments.this_value().is_undefined()) return vm.string("[object Undefined]");
  if (arguments.this_value().is_null()) return vm.string("[object Null]");
  Object* object = TRY(to_object(vm, arguments.this_value()));
  const std::string_view fallback = TRY(is_array(vm, object)) ? "Array" : builtin_tag(object);
  const Value own_tag = TRY(object->get(vm, vm.symbol(WellKnown::ToStringTag), object));
  if (!own_tag.is_string()) return vm.string("[object " + std::string(fallback) + "]");
  return vm.concat(TRY(vm.concat(vm.string("[object "), own_tag.as_string())), vm.character(u']'));
}

Result<Object*> this_object(VM& vm, const Arguments& arguments, std::string_view owner, std::string_view method) {
  if (!arguments.this_value().is_nullish()) return to_object(vm, arguments.this_value());
  return vm.type_error(std::string(owner) + ".prototype." + std::string(method) + " called on null or undefined");
}

Result<Object*> to_prototype(VM& vm, Value value) {
  if (value.is_object() || value.is_null()) return value.as<Object>();
  return vm.type_error("Object prototype may only be an Object or null: " + describe(vm, value));
}

Result<void> set_prototype_or_throw(VM& vm, Object* object, Object* prototype) {
  if (TRY(object->set_prototype_of(vm, prototype))) return {};
  if (object->kind() == ObjectKind::Proxy) {
    return vm.type_error("'setPrototypeOf' on proxy: trap returned falsish for property 'undefined'");
  }
  if (object == vm.intrinsic(object_prototype)) {
    return vm.type_error("Immutable prototype object 'Object.prototype' cannot have their prototype set");
  }
  if (!TRY(object->is_extensible(vm))) return vm.type_error(describe(vm, object) + " is not extensible");
  return vm.type_error("Cyclic __proto__ value");
}

} // namespace loopline::js
