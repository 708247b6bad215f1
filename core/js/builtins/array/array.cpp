// https://tc39.es/ecma262/#sec-array-objects
#include "js/builtins/array/array_iterator.hpp"
#include "js/builtins/array/array_methods.hpp"
#include "js/builtins/constructor.hpp"
#include "js/builtins/globals.hpp"
#include "js/vm/iterator.hpp"

namespace loopline::js {

extern const char array_callbacks_js[];
extern const char array_from_js[];
extern const char array_traversal_js[];

namespace {

Result<Value> construct_array(VM& vm, const Arguments& arguments) {
  Object* prototype = TRY(get_prototype_from_constructor(vm, arguments.new_target(), array_prototype));
  if (arguments.size() == 1 && arguments[0].is_number()) {
    const std::uint32_t length = TRY(to_uint32(vm, arguments[0]));
    if (length != arguments[0].as_number()) return vm.range_error("Invalid array length");
    return array_create(vm, length, prototype);
  }
  auto* array = vm.make<Array>(vm, prototype);
  for (const Value item : arguments.from(0)) {
    array->append(vm.heap, item);
  }
  return array;
}

Result<Value> array_is_array(VM& vm, const Arguments& arguments) {
  return Value::boolean(TRY(is_array(vm, arguments[0])));
}

Result<Value> array_of(VM& vm, const Arguments& arguments) {
  if (!is_constructor(arguments.this_value())) return vm.array(arguments.from(0));
  Object* array = TRY(vm.construct(arguments.this_value(), {index_value(arguments.size())}));
  for (std::uint32_t index = 0; index < arguments.size(); ++index) {
    TRY(define_index(vm, array, index, arguments[index]));
  }
  TRY(set_length(vm, array, arguments.size()));
  return array;
}

template <ArrayReader read>
Result<Value> on_array(VM& vm, const Arguments& arguments) {
  return read(vm, TRY(ArrayLike::of_this(vm, arguments)), arguments);
}

Result<Value> array_index_of(VM& vm, const Arguments& arguments) {
  return read_index_of(vm, TRY(ArrayLike::of_this(vm, arguments, "indexOf")), arguments);
}

template <IterationKind kind>
Result<Value> array_iterate(VM& vm, const Arguments& arguments) {
  return create_array_iterator(vm, TRY(to_object(vm, arguments.this_value())), kind);
}

Result<Value> make_unscopables(VM& vm, const Member&) {
  auto* unscopables = vm.make<Object>(vm, nullptr);
  for (const char* name : {"at", "copyWithin", "entries", "fill", "find", "findIndex", "findLast", "findLastIndex",
                           "flat", "flatMap", "includes", "keys", "toReversed", "toSorted", "toSpliced", "values"}) {
    unscopables->put(vm, vm.key(name), Value::boolean(true));
  }
  return unscopables;
}

Object* create_prototype(VM& vm, Object* prototype) {
  return vm.make<Array>(vm, prototype);
}

Result<Value> native_species_create(VM& vm, const Arguments& arguments) {
  return array_species_create(vm, arguments[0].as_object(), static_cast<std::uint64_t>(arguments[1].as_number()));
}

Result<Value> native_flatten(VM& vm, const Arguments& arguments) {
  const auto next = static_cast<std::uint64_t>(arguments[1].as_number());
  return index_value(TRY(flatten_into_array(vm, arguments[0].as_object(), next, arguments[2], 1)));
}

constexpr Member callback_natives[] = {
    method("arraySpeciesCreate", 2, native_species_create),
    method("flattenIntoArray", 3, native_flatten),
    scripted("anyGives", array_traversal_script),
    scripted("findViaPredicate", array_traversal_script),
    scripted("fold", array_traversal_script),
};
constexpr EmbeddedScript callbacks = {"array/callbacks", array_callbacks_js, callback_natives};

/// openAsAsync(items, method): an asynchronous iterator over the synchronous one that the method gives.
Result<Value> native_open_as_async(VM& vm, const Arguments& arguments) {
  const IteratorRecord inner = TRY(get_iterator_from_method(vm, arguments[0], arguments[1]));
  return TRY(create_async_from_sync_iterator(vm, inner)).iterator;
}

constexpr Member from_natives[] = {link("Array", array_constructor), method("openAsAsync", 2, native_open_as_async)};
constexpr EmbeddedScript from_script = {"array/from", array_from_js, from_natives};

constexpr Member constructor_members[] = {
    prototype_link(array_prototype), method("isArray", 1, array_is_array), scripted("from", from_script),
    method("of", 0, array_of),       scripted("fromAsync", from_script),   accessor("@@species", return_this),
};

constexpr Member prototype_members[] = {
    link("constructor", array_constructor),
    method("at", 1, on_array<read_at>),
    method("concat", 1, array_concat),
    method("copyWithin", 2, array_copy_within),
    method("fill", 1, array_fill),
    scripted("find", callbacks),
    scripted("findIndex", callbacks),
    scripted("findLast", callbacks),
    scripted("findLastIndex", callbacks),
    method("lastIndexOf", 1, on_array<read_last_index_of>),
    method("pop", 0, array_pop),
    method("push", 1, array_push),
    method("reverse", 0, array_reverse),
    method("shift", 0, array_shift),
    method("unshift", 1, array_unshift),
    method("slice", 2, array_slice),
    scripted("sort", array_sort_script),
    method("splice", 2, array_splice),
    method("includes", 1, on_array<read_includes>),
    method("indexOf", 1, array_index_of),
    method("join", 1, on_array<read_join>),
    method("keys", 0, array_iterate<IterationKind::Keys>),
    method("entries", 0, array_iterate<IterationKind::Entries>),
    link("values", array_values_function),
    scripted("forEach", callbacks),
    scripted("filter", callbacks),
    method("flat", 0, array_flat),
    scripted("flatMap", callbacks),
    scripted("map", callbacks),
    scripted("every", callbacks),
    scripted("some", callbacks),
    scripted("reduce", callbacks),
    scripted("reduceRight", callbacks),
    method("toReversed", 0, array_to_reversed),
    scripted("toSorted", array_sort_script),
    method("toSpliced", 2, array_to_spliced),
    method("with", 2, array_with),
    method("toLocaleString", 0, on_array<read_to_locale_string>),
    link("toString", array_to_string_function),
    link("@@iterator", array_values_function),
    computed("@@unscopables", make_unscopables).with(attribute::configurable),
};

} // namespace

constinit const EmbeddedScript array_traversal_script = {"array/traversal", array_traversal_js};
constinit const Builtin array_constructor = constructor("Array", 1, construct_array, constructor_members);
constinit const Builtin array_prototype = {
    .prototype = &object_prototype, .members = prototype_members, .create = create_prototype};
constinit const Builtin array_values_function = shared_function("values", 0, array_iterate<IterationKind::Values>);

} // namespace loopline::js
