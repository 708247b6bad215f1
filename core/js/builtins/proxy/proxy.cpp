#include "js/builtins/proxy/proxy.hpp"

#include "js/builtins/constructor.hpp"
#include "js/builtins/globals.hpp"
#include "js/builtins/object/descriptor.hpp"
#include "js/vm/task.hpp"

#include <unordered_set>

namespace loopline::js {
namespace {

constexpr int trap_work = 20;

/// One operation on a proxy. It holds the target and handler, which the trap may revoke, and a level of recursion.
class Operation {
public:
  Operation(VM& vm, const Proxy& proxy, const char* name, PropertyKey key = {})
      : target(proxy.target()), vm_(vm), descent_(vm, 2), handler_(proxy.handler()), name_(name), key_(key) {}

  /// Looks the trap up, and tells whether there is one.
  Result<bool> find_trap() {
    TRY(descent_.check());
    TRY(vm_.charge(trap_work));
    if (!handler_)
      return vm_.type_error(std::string("Cannot perform '") + name_ + "' on a proxy that has been revoked");
    trap = TRY(get_method(vm_, handler_, vm_.key(name_)));
    return !trap.is_undefined();
  }
  Result<Value> call(ValueList arguments) { return vm_.call(trap, handler_, arguments); }
  Result<bool> ask(ValueList arguments) { return to_boolean(TRY(call(arguments))); }
  Value key() { return key_to_value(vm_, key_); }
  Result<OwnProperty> target_property() { return target->get_own_property(vm_, key_); }

  /// The TypeError for a broken invariant. A "%" in `complaint` stands for the key.
  Thrown violation(std::string complaint) { return violation(std::move(complaint), key_); }
  Thrown violation(std::string complaint, PropertyKey key) {
    const std::size_t place = complaint.find('%');
    if (place != std::string::npos && key != PropertyKey()) complaint.replace(place, 1, "'" + describe(vm_, key) + "'");
    return vm_.type_error(std::string("'") + name_ + "' on proxy: " + complaint);
  }

  Object* const target;
  Value trap;

private:
  VM& vm_;
  VM::Descent descent_;
  Object* handler_;
  const char* name_;
  PropertyKey key_;
};

/// https://tc39.es/ecma262/#sec-completepropertydescriptor
PropertyDescriptor complete(const PropertyDescriptor& descriptor) {
  const auto or_undefined = [](Value value) { return value.is_hole() ? Value() : value; };
  if (!descriptor.is_accessor()) return PropertyDescriptor::data(or_undefined(descriptor.value), descriptor.attributes);
  return PropertyDescriptor::accessor(or_undefined(descriptor.getter), or_undefined(descriptor.setter),
                                      descriptor.attributes);
}

Result<void> check_own_keys(VM& vm, Operation& operation, const std::vector<PropertyKey>& keys) {
  std::unordered_set<std::uint64_t> unchecked;
  for (const PropertyKey key : keys) {
    if (!unchecked.insert(key.bits()).second) return operation.violation("trap returned duplicate entries: %", key);
  }
  const bool is_extensible = TRY(operation.target->is_extensible(vm));
  std::vector<PropertyKey> required;
  for (const PropertyKey key : TRY(operation.target->own_property_keys(vm))) {
    const OwnProperty property = TRY(operation.target->get_own_property(vm, key));
    if (!is_extensible || (property && !property->configurable())) required.push_back(key);
  }
  for (const PropertyKey key : required) {
    if (unchecked.erase(key.bits()) == 0) return operation.violation("trap result did not include %", key);
  }
  if (is_extensible || unchecked.empty()) return {};
  return operation.violation("trap returned extra keys but proxy target is non-extensible");
}

Task<Value> call_construct_trap(VM& vm, Value trap, Value handler, Value target, Value list, Value new_target) {
  const Value result = co_await invoke(trap, handler, {target, list, new_target});
  if (!result.is_object()) co_await fail(vm.type_error("proxy [[Construct]] must return an object"));
  co_return result;
}

Result<Proxy*> proxy_create(VM& vm, const Arguments& arguments) {
  if (!arguments[0].is_object() || !arguments[1].is_object()) {
    return vm.type_error("Cannot create proxy with a non-object as target or handler");
  }
  return vm.make<Proxy>(vm, arguments[0].as_object(), arguments[1].as_object());
}

Result<Value> construct_proxy(VM& vm, const Arguments& arguments) {
  TRY(require_new(vm, arguments));
  return proxy_create(vm, arguments);
}

Result<Value> revoke_proxy(VM&, const Arguments& arguments) {
  NativeFunction::data_of(arguments)[0].as<Proxy>()->revoke();
  return Value::undefined();
}

Result<Value> proxy_revocable(VM& vm, const Arguments& arguments) {
  Proxy* proxy = TRY(proxy_create(vm, arguments));
  Object* result = vm.object();
  result->put(vm, vm.key("proxy"), proxy);
  result->put(vm, vm.key("revoke"), vm.function(revoke_proxy, "", 0, {proxy}));
  return result;
}

constexpr Member members[] = {method("revocable", 2, proxy_revocable)};

} // namespace

constinit const Builtin proxy_constructor = constructor("Proxy", 2, construct_proxy, members);

Proxy::Proxy(VM& vm, Object* target, Object* handler)
    : Object(vm, nullptr, ObjectKind::Proxy), target_(target), handler_(handler) {
  make_exotic();
  if (target->is_callable()) make_callable(target->is_constructor());
}

Result<Object*> Proxy::get_prototype_of(VM& vm) {
  Operation operation(vm, *this, "getPrototypeOf");
  Object* target = operation.target;
  if (!TRY(operation.find_trap())) return target->get_prototype_of(vm);
  const Value result = TRY(operation.call({target}));
  if (!result.is_object() && !result.is_null()) return operation.violation("trap returned neither object nor null");
  auto* prototype = result.as<Object>();
  if (TRY(target->is_extensible(vm)) || prototype == TRY(target->get_prototype_of(vm))) return prototype;
  return operation.violation("proxy target is non-extensible but the trap did not return its actual prototype");
}

Result<bool> Proxy::set_prototype_of(VM& vm, Object* prototype) {
  Operation operation(vm, *this, "setPrototypeOf");
  Object* target = operation.target;
  if (!TRY(operation.find_trap())) return target->set_prototype_of(vm, prototype);
  if (!TRY(operation.ask({target, Value::object_or_null(prototype)}))) return false;
  if (TRY(target->is_extensible(vm)) || prototype == TRY(target->get_prototype_of(vm))) return true;
  return operation.violation("trap returned truish for setting a new prototype on the non-extensible proxy target");
}

Result<bool> Proxy::is_extensible(VM& vm) {
  Operation operation(vm, *this, "isExtensible");
  if (!TRY(operation.find_trap())) return operation.target->is_extensible(vm);
  const bool answer = TRY(operation.ask({operation.target}));
  if (answer == TRY(operation.target->is_extensible(vm))) return answer;
  return operation.violation(std::string("trap result does not reflect extensibility of proxy target (which is '") +
                             (answer ? "false" : "true") + "')");
}

Result<bool> Proxy::prevent_extensions(VM& vm) {
  Operation operation(vm, *this, "preventExtensions");
  if (!TRY(operation.find_trap())) return operation.target->prevent_extensions(vm);
  const bool answer = TRY(operation.ask({operation.target}));
  if (!answer || !TRY(operation.target->is_extensible(vm))) return answer;
  return operation.violation("trap returned truish but the proxy target is extensible");
}

Result<OwnProperty> Proxy::get_own_property(VM& vm, PropertyKey key) {
  Operation operation(vm, *this, "getOwnPropertyDescriptor", key);
  if (!TRY(operation.find_trap())) return operation.target_property();
  const Value result = TRY(operation.call({operation.target, operation.key()}));
  if (!result.is_object() && !result.is_undefined()) {
    return operation.violation("trap returned neither object nor undefined for property %");
  }
  const OwnProperty actual = TRY(operation.target_property());
  if (result.is_undefined()) {
    if (actual && !actual->configurable()) {
      return operation.violation(
          "trap returned undefined for property % which is non-configurable in the proxy target");
    }
    if (!actual || TRY(operation.target->is_extensible(vm))) return OwnProperty();
    return operation.violation(
        "trap returned undefined for property % which exists in the non-extensible proxy target");
  }

  const bool is_extensible = TRY(operation.target->is_extensible(vm));
  const PropertyDescriptor reported = complete(TRY(to_property_descriptor(vm, result)));
  if (!is_compatible_property_descriptor(is_extensible, reported, actual)) {
    return operation.violation("trap returned descriptor for property % that is incompatible with the existing "
                               "property in the proxy target");
  }
  if (reported.configurable()) return reported;
  if (!actual || actual->configurable()) {
    return operation.violation("trap reported non-configurability for property % which is either non-existent or "
                               "configurable in the proxy target");
  }
  if (reported.writable() || !actual->writable()) return reported;
  return operation.violation("trap reported non-configurable and writable for property % which is non-configurable, "
                             "non-writable in the proxy target");
}

Result<bool> Proxy::define_own_property(VM& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  Operation operation(vm, *this, "defineProperty", key);
  if (!TRY(operation.find_trap())) return operation.target->define_own_property(vm, key, descriptor);
  if (!TRY(operation.ask({operation.target, operation.key(), from_property_descriptor(vm, descriptor)}))) return false;

  const OwnProperty actual = TRY(operation.target_property());
  const bool is_extensible = TRY(operation.target->is_extensible(vm));
  if (!is_compatible_property_descriptor(is_extensible, descriptor, actual)) {
    return operation.violation(actual
                                   ? "trap returned truish for adding property %  that is incompatible with the "
                                     "existing property in the proxy target"
                                   : "trap returned truish for adding property %  to the non-extensible proxy target");
  }
  const bool is_fixed = actual && !actual->configurable();
  if (!is_fixed && descriptor.has(attribute::configurable) && !descriptor.configurable()) {
    return operation.violation("trap returned truish for defining non-configurable property % which is either "
                               "non-existent or configurable in the proxy target");
  }
  if (is_fixed && actual->writable() && descriptor.has(attribute::writable) && !descriptor.writable()) {
    return operation.violation("trap returned truish for defining non-configurable property % which cannot be "
                               "non-writable, unless there exists a corresponding non-configurable, non-writable own "
                               "property of the target object.");
  }
  return true;
}

Result<bool> Proxy::has_property(VM& vm, PropertyKey key) {
  Operation operation(vm, *this, "has", key);
  if (!TRY(operation.find_trap())) return operation.target->has_property(vm, key);
  if (TRY(operation.ask({operation.target, operation.key()}))) return true;
  const OwnProperty actual = TRY(operation.target_property());
  if (actual && !actual->configurable()) {
    return operation.violation(
        "trap returned falsish for property % which exists in the proxy target as non-configurable");
  }
  if (!actual || TRY(operation.target->is_extensible(vm))) return false;
  return operation.violation("trap returned falsish for property % but the proxy target is not extensible");
}

Result<Value> Proxy::get(VM& vm, PropertyKey key, Value receiver) {
  Operation operation(vm, *this, "get", key);
  if (!TRY(operation.find_trap())) return operation.target->get(vm, key, receiver);
  const Value result = TRY(operation.call({operation.target, operation.key(), receiver}));
  const OwnProperty actual = TRY(operation.target_property());
  if (!actual || actual->configurable()) return result;
  if (actual->is_data() && !actual->writable() && !same_value(result, actual->value)) {
    return operation.violation("property % is a read-only and non-configurable data property on the proxy target but "
                               "the proxy did not return its actual value (expected '" +
                               describe(vm, actual->value) + "' but got '" + describe(vm, result) + "')");
  }
  if (!actual->getter.is_undefined() || result.is_undefined()) return result;
  return operation.violation("property % is a non-configurable accessor property on the proxy target and does not have "
                             "a getter function, but the trap did not return 'undefined' (got '" +
                             describe(vm, result) + "')");
}

Result<bool> Proxy::set(VM& vm, PropertyKey key, Value value, Value receiver) {
  Operation operation(vm, *this, "set", key);
  if (!TRY(operation.find_trap())) return operation.target->set(vm, key, value, receiver);
  if (!TRY(operation.ask({operation.target, operation.key(), value, receiver}))) return false;
  const OwnProperty actual = TRY(operation.target_property());
  if (!actual || actual->configurable()) return true;
  if (actual->is_data() && !actual->writable() && !same_value(value, actual->value)) {
    return operation.violation("trap returned truish for property % which exists in the proxy target as a "
                               "non-configurable and non-writable data property with a different value");
  }
  if (!actual->setter.is_undefined()) return true;
  return operation.violation("trap returned truish for property % which exists in the proxy target as a "
                             "non-configurable and non-writable accessor property without a setter");
}

Result<bool> Proxy::delete_property(VM& vm, PropertyKey key) {
  Operation operation(vm, *this, "deleteProperty", key);
  if (!TRY(operation.find_trap())) return operation.target->delete_property(vm, key);
  if (!TRY(operation.ask({operation.target, operation.key()}))) return false;
  const OwnProperty actual = TRY(operation.target_property());
  if (actual && !actual->configurable()) {
    return operation.violation("trap returned truish for property % which is non-configurable in the proxy target");
  }
  if (!actual || TRY(operation.target->is_extensible(vm))) return true;
  return operation.violation("trap returned truish for property % but the proxy target is non-extensible");
}

Result<std::vector<PropertyKey>> Proxy::own_property_keys(VM& vm) {
  Operation operation(vm, *this, "ownKeys");
  if (!TRY(operation.find_trap())) return operation.target->own_property_keys(vm);
  std::vector<PropertyKey> keys;
  for (const Value key : TRY(create_list_from_array_like(vm, TRY(operation.call({operation.target}))))) {
    if (!key.is_string() && !key.is_symbol()) return vm.type_error(describe(vm, key) + " is not a valid property name");
    TRY(vm.charge(trap_work));
    keys.push_back(TRY(to_property_key(vm, key)));
  }
  TRY(check_own_keys(vm, operation, keys));
  return keys;
}

Result<Value> Proxy::call(VM& vm, const Arguments& arguments) {
  Object* new_target = arguments.new_target();
  Object* handler = handler_;
  Operation operation(vm, *this, new_target ? "construct" : "apply");
  Object* target = operation.target;
  if (!TRY(operation.find_trap())) {
    if (new_target) return vm.tail_construct(target, arguments.from(0), new_target);
    return vm.tail_call(target, arguments.this_value(), arguments.from(0));
  }
  Array* list = vm.array(arguments.from(0));
  if (new_target) return vm.tail_task(call_construct_trap(vm, operation.trap, handler, target, list, new_target));
  return vm.tail_call(operation.trap, handler, {target, arguments.this_value(), list});
}

void Proxy::scan(Marker& marker) {
  Object::scan(marker);
  marker.mark(target_);
  marker.mark(handler_);
}

} // namespace loopline::js
