// https://tc39.es/ecma262/#sec-keyed-collections
#include "js/builtins/collection/collection.hpp"
#include "js/builtins/collection/filling.hpp"
#include "js/builtins/collection/set_algebra.hpp"
#include "js/builtins/constructor.hpp"
#include "js/builtins/embedded_script.hpp"
#include "js/builtins/globals.hpp"
#include "js/builtins/receiver.hpp"

namespace loopline::js {

extern const char collection_callbacks_js[];

namespace {

using ObjectKind::Map;
using ObjectKind::Set;

template <ObjectKind kind>
Result<Collection*> this_collection(VM& vm, const Arguments& arguments) {
  return TRY(this_of_kind(vm, arguments, kind, kind == Map ? "Map" : "Set"))->template as<Collection>();
}

template <ObjectKind kind>
Result<Value> construct(VM& vm, const Arguments& arguments) {
  Object* prototype = TRY(prototype_for_new(vm, arguments, kind == Map ? map_prototype : set_prototype));
  return fill_collection(vm, vm.make<Collection>(vm, prototype, kind), arguments[0]);
}

Result<Value> map_get(VM& vm, const Arguments& arguments) {
  const Value value = TRY(this_collection<Map>(vm, arguments))->find(arguments[0]);
  return value.is_hole() ? Value::undefined() : value;
}

template <ObjectKind kind>
Result<Value> insert(VM& vm, const Arguments& arguments) {
  TRY(this_collection<kind>(vm, arguments))->insert(vm, arguments[0], arguments[1]);
  return arguments.this_value();
}

template <ObjectKind kind>
Result<Value> has(VM& vm, const Arguments& arguments) {
  return Value::boolean(TRY(this_collection<kind>(vm, arguments))->contains(arguments[0]));
}

template <ObjectKind kind>
Result<Value> erase(VM& vm, const Arguments& arguments) {
  return Value::boolean(TRY(this_collection<kind>(vm, arguments))->erase(arguments[0]));
}

template <ObjectKind kind>
Result<Value> clear(VM& vm, const Arguments& arguments) {
  TRY(this_collection<kind>(vm, arguments))->clear();
  return Value::undefined();
}

template <ObjectKind kind>
Result<Value> size(VM& vm, const Arguments& arguments) {
  return Value::number(TRY(this_collection<kind>(vm, arguments))->size());
}

template <ObjectKind kind, IterationKind yields>
Result<Value> iterate(VM& vm, const Arguments& arguments) {
  return vm.make<CollectionIterator>(vm, TRY(this_collection<kind>(vm, arguments)), yields);
}

constinit const Builtin map_entries = shared_function("entries", 0, iterate<Map, IterationKind::Entries>);
constinit const Builtin set_values = shared_function("values", 0, iterate<Set, IterationKind::Values>);

/// An iterator of the keys, for `forEach`.
template <ObjectKind kind>
Result<Value> native_open(VM& vm, const Arguments& arguments) {
  auto* collection = arguments[0].as<Collection>();
  if (collection && collection->kind() == kind) return vm.make<CollectionIterator>(vm, collection, IterationKind::Keys);
  return throw_incompatible_receiver(vm, kind == Map ? "Map.prototype.forEach" : "Set.prototype.forEach", arguments[0]);
}

/// The next key, or at the end the iterator itself.
Result<Value> native_step(VM& vm, const Arguments& arguments) {
  const Value key = TRY(arguments[0].as<CollectionIterator>()->step(vm));
  return key.is_hole() ? arguments[0] : key;
}

constexpr Member script_natives[] = {
    link("Map", map_constructor),           method("mapGet", 1, map_get),           method("mapSet", 2, insert<Map>),
    method("openMap", 1, native_open<Map>), method("openSet", 1, native_open<Set>), method("step", 1, native_step),
};
constexpr EmbeddedScript callbacks = {"collection/callbacks", collection_callbacks_js, script_natives};

Result<Value> load_set_for_each(VM& vm, const Member& member) {
  return get(vm, TRY(load_scripted_member(vm, scripted("set", callbacks))), member.name);
}

constexpr Member map_constructor_members[] = {
    prototype_link(map_prototype),
    scripted("groupBy", callbacks),
    accessor("@@species", return_this),
};

constexpr Member map_members[] = {
    link("constructor", map_constructor),
    method("get", 1, map_get),
    method("set", 2, insert<Map>),
    method("has", 1, has<Map>),
    method("delete", 1, erase<Map>),
    method("clear", 0, clear<Map>),
    link("entries", map_entries),
    scripted("forEach", callbacks),
    method("keys", 0, iterate<Map, IterationKind::Keys>),
    accessor("size", size<Map>),
    method("values", 0, iterate<Map, IterationKind::Values>),
    tag("Map"),
    link("@@iterator", map_entries),
};

constexpr Member set_constructor_members[] = {prototype_link(set_prototype), accessor("@@species", return_this)};

constexpr Member set_members[] = {
    link("constructor", set_constructor),
    method("has", 1, has<Set>),
    method("add", 1, insert<Set>),
    method("delete", 1, erase<Set>),
    method("clear", 0, clear<Set>),
    method("entries", 0, iterate<Set, IterationKind::Entries>),
    computed("forEach", load_set_for_each),
    accessor("size", size<Set>),
    link("values", set_values),
    link("keys", set_values),
    method("union", 1, set_union),
    method("intersection", 1, set_intersection),
    method("difference", 1, set_difference),
    method("symmetricDifference", 1, set_symmetric_difference),
    method("isSubsetOf", 1, set_is_subset_of),
    method("isSupersetOf", 1, set_is_superset_of),
    method("isDisjointFrom", 1, set_is_disjoint_from),
    tag("Set"),
    link("@@iterator", set_values),
};

} // namespace

constinit const Builtin map_constructor = constructor("Map", 0, construct<Map>, map_constructor_members);
constinit const Builtin map_prototype = {.prototype = &object_prototype, .members = map_members};
constinit const Builtin set_constructor = constructor("Set", 0, construct<Set>, set_constructor_members);
constinit const Builtin set_prototype = {.prototype = &object_prototype, .members = set_members};

} // namespace loopline::js
