// https://tc39.es/ecma262/#sec-symbol-objects
#include "js/builtins/symbol/symbol.hpp"

#include "js/builtins/constructor.hpp"
#include "js/builtins/globals.hpp"
#include "js/vm/wrapper.hpp"

namespace loopline::js {
namespace {

constexpr char registry_slot = 0;

Result<Value> construct_symbol(VM& vm, const Arguments& arguments) {
  if (arguments.new_target()) return vm.type_error("Symbol is not a constructor");
  return vm.make<Symbol>(arguments[0].is_undefined() ? nullptr : TRY(to_string(vm, arguments[0])));
}

Result<Value> symbol_for_key(VM& vm, const Arguments& arguments) {
  return symbol_for(vm, TRY(to_string(vm, arguments[0])));
}

Result<Value> symbol_key_for(VM& vm, const Arguments& arguments) {
  if (!arguments[0].is_symbol()) return vm.type_error(describe(vm, arguments[0]) + " is not a symbol");
  const Symbol* symbol = arguments[0].as_symbol();
  return symbol->kind == Symbol::Kind::Registered ? Value(symbol->description) : Value::undefined();
}

Result<Value> make_registered_symbol(VM& vm, const Member& member) {
  return symbol_for(vm, vm.string(static_cast<const char*>(member.data)));
}

Result<Symbol*> this_symbol_value(VM& vm, const Arguments& arguments, std::string_view method) {
  const Value value = unwrap(arguments.this_value());
  if (value.is_symbol()) return value.as_symbol();
  return vm.type_error("Symbol.prototype" + std::string(method) + " requires that 'this' be a Symbol");
}

Result<Value> symbol_to_string(VM& vm, const Arguments& arguments) {
  return symbol_descriptive_string(vm, *TRY(this_symbol_value(vm, arguments, ".toString")));
}

Result<Value> symbol_value_of(VM& vm, const Arguments& arguments) {
  return this_symbol_value(vm, arguments, ".valueOf");
}

Result<Value> symbol_to_primitive(VM& vm, const Arguments& arguments) {
  return this_symbol_value(vm, arguments, " [ @@toPrimitive ]");
}

Result<Value> symbol_description(VM& vm, const Arguments& arguments) {
  String* description = TRY(this_symbol_value(vm, arguments, ".description"))->description;
  return description ? Value(description) : Value::undefined();
}

constexpr Member constructor_members[] = {
    prototype_link(symbol_prototype),
    method("for", 1, symbol_for_key),
    method("keyFor", 1, symbol_key_for),
#define LOOPLINE_MEMBER(name, text) well_known_member(text, WellKnown::name),
    LOOPLINE_WELL_KNOWN_SYMBOLS(LOOPLINE_MEMBER)
#undef LOOPLINE_MEMBER
    // Node 22 adds these two ahead of the language.
    computed("dispose", make_registered_symbol, "nodejs.dispose")
        .with(attribute::none),
    computed("asyncDispose", make_registered_symbol, "nodejs.asyncDispose").with(attribute::none),
};

constexpr Member prototype_members[] = {
    link("constructor", symbol_constructor),
    method("toString", 0, symbol_to_string),
    method("valueOf", 0, symbol_value_of),
    accessor("description", symbol_description),
    tag("Symbol"),
    method("@@toPrimitive", 1, symbol_to_primitive).with(attribute::configurable),
};

} // namespace

constinit const Builtin symbol_constructor = constructor("Symbol", 0, construct_symbol, constructor_members);
constinit const Builtin symbol_prototype = {.prototype = &object_prototype, .members = prototype_members};

Result<Value> make_well_known_symbol(VM& vm, const Member& member) {
  return vm.symbol(static_cast<WellKnown>(member.length));
}

Symbol* symbol_for(VM& vm, String* key) {
  if (vm.realm_slot(&registry_slot).is_undefined()) vm.realm_slot(&registry_slot) = vm.make<Object>(vm, nullptr);
  Object* registry = vm.realm_slot(&registry_slot).as_object();
  const PropertyKey name = vm.key(key);
  if (const Value known = registry->peek(name); known.is_symbol()) return known.as_symbol();

  auto* symbol = vm.make<Symbol>(key, Symbol::Kind::Registered);
  registry->put(vm, name, symbol);
  return symbol;
}

Symbol* private_symbol(VM& vm, const void* address) {
  Value& slot = vm.realm_slot(address);
  if (slot.is_undefined()) slot = vm.make<Symbol>(nullptr, Symbol::Kind::Private);
  return slot.as_symbol();
}

Result<String*> symbol_descriptive_string(VM& vm, const Symbol& symbol) {
  if (!symbol.description) return vm.string("Symbol()");
  return vm.concat(TRY(vm.concat(vm.string("Symbol("), symbol.description)), vm.character(u')'));
}

} // namespace loopline::js
