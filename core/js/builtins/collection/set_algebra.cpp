#include "js/builtins/collection/set_algebra.hpp"

#include "js/builtins/collection/collection.hpp"
#include "js/builtins/constructor.hpp"
#include "js/builtins/receiver.hpp"

#include <cmath>

namespace loopline::js {
namespace {

/// The receiver, and the argument as a Set Record. https://tc39.es/ecma262/#sec-getsetrecord
struct Operands {
  static Result<Operands> of(VM& vm, const Arguments& arguments);

  [[nodiscard]] bool own_is_smaller() const { return own->size() <= other_size; }
  Result<bool> other_has(VM& vm, Value key) const {
    TRY(vm.charge());
    return to_boolean(TRY(vm.call(has, other, {key})));
  }
  Result<IteratorRecord> other_keys(VM& vm) const { return get_iterator_from_method(vm, other, keys); }

  Collection* own = nullptr;
  Value other;
  double other_size = 0;
  Value has;
  Value keys;
};

Result<Value> required_method(VM& vm, Value object, std::string_view name) {
  const Value method = TRY(get(vm, object, name));
  if (is_callable(method)) return method;
  return vm.type_error("string \"" + std::string(name) + "\" is not a function");
}

Result<Operands> Operands::of(VM& vm, const Arguments& arguments) {
  auto* own = TRY(this_of_kind(vm, arguments, ObjectKind::Set, "Set"))->as<Collection>();
  const Value other = arguments[0];
  if (!other.is_object()) return vm.type_error(method_name(arguments, "Set") + " argument must be an object");
  const double size = std::trunc(TRY(to_number(vm, TRY(get(vm, other, "size")))));
  if (std::isnan(size)) return vm.type_error("The .size property is NaN");
  if (size < 0) return vm.range_error("'" + describe(vm, Value::number(size)) + "' is an invalid size");
  const Value has = TRY(required_method(vm, other, "has"));
  return Operands{own, other, size, has, TRY(required_method(vm, other, "keys"))};
}

Result<Collection*> copy_of(VM& vm, const Collection& set) {
  Collection* copy = Collection::create(vm, ObjectKind::Set);
  for (Collection::Cursor cursor; const Collection::Entry* entry = set.advance(cursor);) {
    TRY(vm.charge());
    copy->insert(vm, entry->key);
  }
  return copy;
}

/// Calls `visit` with each key that the iterator gives.
template <typename Visitor>
Result<void> for_each_key(VM& vm, const IteratorRecord& keys, Visitor visit) {
  for (Value key = TRY(keys.step(vm)); !key.is_hole(); key = TRY(keys.step(vm))) {
    TRY(vm.charge());
    visit(key);
  }
  return {};
}

/// Whether the other set answers `expected` for every key of the receiver.
Result<Value> other_has_all(VM& vm, const Operands& sets, bool expected) {
  for (Collection::Cursor cursor; const Collection::Entry* entry = sets.own->advance(cursor);) {
    if (TRY(sets.other_has(vm, entry->key)) != expected) return Value::boolean(false);
  }
  return Value::boolean(true);
}

/// Whether the receiver answers `expected` for every key of the other set.
Result<Value> own_has_all(VM& vm, const Operands& sets, bool expected) {
  const IteratorRecord keys = TRY(sets.other_keys(vm));
  for (Value key = TRY(keys.step(vm)); !key.is_hole(); key = TRY(keys.step(vm))) {
    TRY(vm.charge());
    if (sets.own->contains(key) == expected) continue;
    TRY(keys.close(vm));
    return Value::boolean(false);
  }
  return Value::boolean(true);
}

} // namespace

Result<Value> set_union(VM& vm, const Arguments& arguments) {
  const Operands sets = TRY(Operands::of(vm, arguments));
  const IteratorRecord keys = TRY(sets.other_keys(vm));
  Collection* result = TRY(copy_of(vm, *sets.own));
  TRY(for_each_key(vm, keys, [&](Value key) { result->insert(vm, key); }));
  return result;
}

Result<Value> set_intersection(VM& vm, const Arguments& arguments) {
  const Operands sets = TRY(Operands::of(vm, arguments));
  Collection* result = Collection::create(vm, ObjectKind::Set);
  if (!sets.own_is_smaller()) {
    TRY(for_each_key(vm, TRY(sets.other_keys(vm)), [&](Value key) {
      if (sets.own->contains(key)) result->insert(vm, key);
    }));
    return result;
  }
  for (Collection::Cursor cursor; const Collection::Entry* entry = sets.own->advance(cursor);) {
    const Value key = entry->key;
    if (TRY(sets.other_has(vm, key))) result->insert(vm, key);
  }
  return result;
}

Result<Value> set_difference(VM& vm, const Arguments& arguments) {
  const Operands sets = TRY(Operands::of(vm, arguments));
  Collection* result = TRY(copy_of(vm, *sets.own));
  if (!sets.own_is_smaller()) {
    TRY(for_each_key(vm, TRY(sets.other_keys(vm)), [&](Value key) { result->erase(key); }));
    return result;
  }
  for (Collection::Cursor cursor; const Collection::Entry* entry = result->advance(cursor);) {
    if (TRY(sets.other_has(vm, entry->key))) result->erase(entry->key);
  }
  return result;
}

Result<Value> set_symmetric_difference(VM& vm, const Arguments& arguments) {
  const Operands sets = TRY(Operands::of(vm, arguments));
  const IteratorRecord keys = TRY(sets.other_keys(vm));
  Collection* result = TRY(copy_of(vm, *sets.own));
  TRY(for_each_key(vm, keys, [&](Value key) {
    if (sets.own->contains(key)) {
      result->erase(key);
    } else {
      result->insert(vm, key);
    }
  }));
  return result;
}

Result<Value> set_is_subset_of(VM& vm, const Arguments& arguments) {
  const Operands sets = TRY(Operands::of(vm, arguments));
  return sets.own_is_smaller() ? other_has_all(vm, sets, true) : Value::boolean(false);
}

Result<Value> set_is_superset_of(VM& vm, const Arguments& arguments) {
  const Operands sets = TRY(Operands::of(vm, arguments));
  return sets.own->size() >= sets.other_size ? own_has_all(vm, sets, true) : Value::boolean(false);
}

Result<Value> set_is_disjoint_from(VM& vm, const Arguments& arguments) {
  const Operands sets = TRY(Operands::of(vm, arguments));
  return sets.own_is_smaller() ? other_has_all(vm, sets, false) : own_has_all(vm, sets, false);
}

} // namespace loopline::js
