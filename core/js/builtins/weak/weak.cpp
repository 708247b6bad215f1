// Weak collections and references. A program cannot tell when anything is collected, since a run must depend on its
// inputs alone: a WeakRef keeps its target, and a FinalizationRegistry never calls back, as the language allows.
// https://tc39.es/ecma262/#sec-weakmap-objects
#include "js/builtins/collection/collection.hpp"
#include "js/builtins/collection/filling.hpp"
#include "js/builtins/constructor.hpp"
#include "js/builtins/globals.hpp"
#include "js/builtins/receiver.hpp"
#include "js/vm/host.hpp"

namespace loopline::js {
namespace {

using ObjectKind::WeakMap;
using ObjectKind::WeakSet;

/// https://tc39.es/ecma262/#sec-canbeheldweakly
bool can_be_held_weakly(Value value) {
  return value.is_object() || (value.is_symbol() && value.as_symbol()->kind != Symbol::Kind::Registered);
}

/// Each value is kept on its key, under the table's private symbol, and so lives no longer than the key does.
class WeakTable final : public Object {
public:
  WeakTable(VM& vm, Object* prototype, ObjectKind kind)
      : Object(vm, prototype, kind), slot_(vm.make<Symbol>(nullptr, Symbol::Kind::Private)) {}

  /// The hole if there is no such key.
  [[nodiscard]] Value find(Value key) const {
    if (key.is_object()) return key.as_object()->peek(slot_);
    return by_symbol_ ? by_symbol_->find(key) : Value::hole();
  }

  void insert(VM& vm, Value key, Value value) {
    if (key.is_object()) return key.as_object()->put(vm, slot_, value);
    if (!by_symbol_) by_symbol_ = Collection::create(vm, ObjectKind::Map);
    by_symbol_->insert(vm, key, value);
  }

  bool erase(VM& vm, Value key) {
    if (find(key).is_hole()) return false;
    if (!key.is_object()) return by_symbol_->erase(key);
    key.as_object()->remove(vm, slot_);
    return true;
  }

  void scan(Marker& marker) override {
    Object::scan(marker);
    marker.mark(slot_);
    marker.mark(by_symbol_);
  }

private:
  Symbol* slot_;
  Collection* by_symbol_ = nullptr; ///< Symbols have no room for a value, so these entries are strong.
};

Result<WeakTable*> this_table(VM& vm, const Arguments& arguments, ObjectKind kind) {
  const char* owner = kind == WeakMap ? "WeakMap" : kind == WeakSet ? "WeakSet" : "FinalizationRegistry";
  return static_cast<WeakTable*>(TRY(this_of_kind(vm, arguments, kind, owner)));
}

template <ObjectKind kind>
Result<Value> has(VM& vm, const Arguments& arguments) {
  return Value::boolean(!TRY(this_table(vm, arguments, kind))->find(arguments[0]).is_hole());
}

template <ObjectKind kind>
Result<Value> erase(VM& vm, const Arguments& arguments) {
  return Value::boolean(TRY(this_table(vm, arguments, kind))->erase(vm, arguments[0]));
}

template <ObjectKind kind>
Result<Value> insert(VM& vm, const Arguments& arguments) {
  WeakTable* table = TRY(this_table(vm, arguments, kind));
  if (!can_be_held_weakly(arguments[0])) {
    return vm.type_error(kind == WeakMap ? "Invalid value used as weak map key" : "Invalid value used in weak set");
  }
  table->insert(vm, arguments[0], kind == WeakMap ? arguments[1] : Value());
  return table;
}

Result<Value> weak_map_get(VM& vm, const Arguments& arguments) {
  const Value value = TRY(this_table(vm, arguments, WeakMap))->find(arguments[0]);
  return value.is_hole() ? Value::undefined() : value;
}

constexpr Member weak_map_members[] = {
    link("constructor", weak_map_constructor), method("delete", 1, erase<WeakMap>), method("get", 1, weak_map_get),
    method("set", 2, insert<WeakMap>),         method("has", 1, has<WeakMap>),      tag("WeakMap"),
};
constinit const Builtin weak_map_prototype = {.prototype = &object_prototype, .members = weak_map_members};

constexpr Member weak_set_members[] = {
    link("constructor", weak_set_constructor),
    method("delete", 1, erase<WeakSet>),
    method("has", 1, has<WeakSet>),
    method("add", 1, insert<WeakSet>),
    tag("WeakSet"),
};
constinit const Builtin weak_set_prototype = {.prototype = &object_prototype, .members = weak_set_members};

template <ObjectKind kind>
Result<Value> construct_table(VM& vm, const Arguments& arguments) {
  Object* prototype = TRY(prototype_for_new(vm, arguments, kind == WeakMap ? weak_map_prototype : weak_set_prototype));
  return fill_collection(vm, vm.make<WeakTable>(vm, prototype, kind), arguments[0]);
}

class WeakRef final : public Object {
public:
  WeakRef(VM& vm, Object* prototype, Value target) : Object(vm, prototype, ObjectKind::WeakRef), target(target) {}
  void scan(Marker& marker) override {
    Object::scan(marker);
    marker.mark_value(target);
  }

  const Value target;
};

/// Nothing weak is collected here, but in V8 that is a matter of chance, so the host has to know that chance had a say.
void consult_chance(VM& vm) {
  static_cast<void>(vm.host.random());
}

Result<Value> weak_ref_deref(VM& vm, const Arguments& arguments) {
  consult_chance(vm);
  return static_cast<WeakRef*>(TRY(this_of_kind(vm, arguments, ObjectKind::WeakRef, "WeakRef")))->target;
}

constexpr Member weak_ref_members[] = {link("constructor", weak_ref_constructor), method("deref", 0, weak_ref_deref),
                                       tag("WeakRef")};
constinit const Builtin weak_ref_prototype = {.prototype = &object_prototype, .members = weak_ref_members};

Result<Value> construct_weak_ref(VM& vm, const Arguments& arguments) {
  TRY(require_new(vm, arguments));
  if (!can_be_held_weakly(arguments[0])) {
    return vm.type_error("WeakRef: invalid target");
  }
  return vm.make<WeakRef>(vm, TRY(prototype_for_new(vm, arguments, weak_ref_prototype)), arguments[0]);
}

Result<Value> require_token(VM& vm, Value token) {
  if (can_be_held_weakly(token)) return token;
  return vm.type_error("Invalid unregisterToken ('" + describe(vm, token) + "')");
}

/// A registry is a table of its tokens, which is all that `unregister` can show of it.
Result<Value> registry_register(VM& vm, const Arguments& arguments) {
  WeakTable* tokens = TRY(this_table(vm, arguments, ObjectKind::FinalizationRegistry));
  if (!can_be_held_weakly(arguments[0]))
    return vm.type_error("FinalizationRegistry.prototype.register: invalid target");
  if (arguments[0] == arguments[1]) {
    return vm.type_error("FinalizationRegistry.prototype.register: target and holdings must not be same");
  }
  consult_chance(vm);
  if (!arguments[2].is_undefined()) tokens->insert(vm, TRY(require_token(vm, arguments[2])), {});
  return Value::undefined();
}

Result<Value> registry_unregister(VM& vm, const Arguments& arguments) {
  WeakTable* tokens = TRY(this_table(vm, arguments, ObjectKind::FinalizationRegistry));
  return Value::boolean(tokens->erase(vm, TRY(require_token(vm, arguments[0]))));
}

constexpr Member registry_members[] = {
    link("constructor", finalization_registry_constructor),
    method("register", 2, registry_register),
    method("unregister", 1, registry_unregister),
    tag("FinalizationRegistry"),
};
constinit const Builtin registry_prototype = {.prototype = &object_prototype, .members = registry_members};

Result<Value> construct_registry(VM& vm, const Arguments& arguments) {
  TRY(require_new(vm, arguments));
  if (!is_callable(arguments[0])) return vm.type_error("FinalizationRegistry: cleanup must be callable");
  Object* prototype = TRY(prototype_for_new(vm, arguments, registry_prototype));
  return vm.make<WeakTable>(vm, prototype, ObjectKind::FinalizationRegistry);
}

constexpr Member weak_map_statics[] = {prototype_link(weak_map_prototype)};
constexpr Member weak_set_statics[] = {prototype_link(weak_set_prototype)};
constexpr Member weak_ref_statics[] = {prototype_link(weak_ref_prototype)};
constexpr Member registry_statics[] = {prototype_link(registry_prototype)};

} // namespace

constinit const Builtin weak_map_constructor = constructor("WeakMap", 0, construct_table<WeakMap>, weak_map_statics);
constinit const Builtin weak_set_constructor = constructor("WeakSet", 0, construct_table<WeakSet>, weak_set_statics);
constinit const Builtin weak_ref_constructor = constructor("WeakRef", 1, construct_weak_ref, weak_ref_statics);
constinit const Builtin finalization_registry_constructor =
    constructor("FinalizationRegistry", 1, construct_registry, registry_statics);

} // namespace loopline::js
