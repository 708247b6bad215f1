// https://tc39.es/ecma262/#sec-iterator-objects
#include "js/builtins/constructor.hpp"
#include "js/builtins/embedded_script.hpp"
#include "js/builtins/globals.hpp"

namespace loopline::js {

extern const char iterator_consumers_js[];
extern const char iterator_adapters_js[];

namespace {

extern const Builtin helper_prototype;
extern const Builtin wrapper_prototype;

/// An iterator whose state a script keeps: the result of `map` and its kin, or of `Iterator.from`.
class Adapter final : public TaggedObject<Adapter> {
public:
  Adapter(VM& vm, const Builtin& family, Value state)
      : TaggedObject(vm, vm.intrinsic(family)), family(family), state(state) {}
  void scan(Marker& marker) override {
    Object::scan(marker);
    marker.mark_value(state);
  }

  const Builtin& family; ///< The prototype that it was made with.
  const Value state;
};

template <const Builtin& family>
Result<Value> create_adapter(VM& vm, const Arguments& arguments) {
  return vm.make<Adapter>(vm, family, arguments[0]);
}

/// Given a receiver and the name of the method.
template <const Builtin& family>
Result<Value> adapter_state(VM& vm, const Arguments& arguments) {
  const auto* adapter = arguments[0].as<Adapter>();
  if (adapter && &adapter->family == &family) return adapter->state;
  return throw_incompatible_receiver(vm, arguments[1].as_string()->utf8(), arguments[0]);
}

Result<Value> native_is_iterator(VM& vm, const Arguments& arguments) {
  return Value::boolean(TRY(ordinary_has_instance(vm, vm.intrinsic(iterator_constructor), arguments[0])));
}

constexpr Member adapter_natives[] = {
    method("createHelper", 1, create_adapter<helper_prototype>),
    method("helperState", 2, adapter_state<helper_prototype>),
    method("createWrapper", 1, create_adapter<wrapper_prototype>),
    method("wrapperState", 2, adapter_state<wrapper_prototype>),
    method("isIterator", 1, native_is_iterator),
};
constexpr EmbeddedScript adapters = {"iterator/adapters", iterator_adapters_js, adapter_natives};
constexpr EmbeddedScript consumers = {"iterator/consumers", iterator_consumers_js};

/// A method of the object that the script of adapters exports as `member.data`.
Result<Value> load_adapter_method(VM& vm, const Member& member) {
  const Value methods = TRY(load_scripted_member(vm, scripted(static_cast<const char*>(member.data), adapters)));
  return get(vm, methods, member.name);
}

constexpr Member helper_members[] = {
    computed("next", load_adapter_method, "helper"),
    computed("return", load_adapter_method, "helper"),
    tag("Iterator Helper"),
};
constinit const Builtin helper_prototype = {.prototype = &iterator_prototype, .members = helper_members};

constexpr Member wrapper_members[] = {
    computed("next", load_adapter_method, "wrapper"),
    computed("return", load_adapter_method, "wrapper"),
};
constinit const Builtin wrapper_prototype = {.prototype = &iterator_prototype, .members = wrapper_members};

Result<Value> construct_iterator(VM& vm, const Arguments& arguments) {
  if (arguments.new_target() == arguments.callee()) {
    return vm.type_error("Abstract class Iterator not directly constructable");
  }
  return vm.make<Object>(vm, TRY(prototype_for_new(vm, arguments, iterator_prototype)));
}

/// https://tc39.es/ecma262/#sec-SetterThatIgnoresPrototypeProperties
Result<Value> set_ignoring_prototype(VM& vm, const Arguments& arguments, PropertyKey key) {
  auto* object = arguments.this_value().as<Object>();
  if (!object) return vm.type_error("Iterator.prototype." + describe(vm, key) + " called on non-object");
  if (object == vm.intrinsic(iterator_prototype)) {
    return vm.type_error("Cannot assign to read only property '" + describe(vm, key) + "' of object '#<Object>'");
  }
  const bool is_own = TRY(has_own_property(vm, object, key));
  TRY(is_own ? set(vm, object, key, arguments[0]) : create_data_property(vm, object, key, arguments[0]));
  return Value::undefined();
}

Result<Value> get_constructor(VM& vm, const Arguments&) {
  return vm.intrinsic(iterator_constructor);
}

Result<Value> set_constructor(VM& vm, const Arguments& arguments) {
  return set_ignoring_prototype(vm, arguments, vm.names.constructor);
}

Result<Value> get_tag(VM& vm, const Arguments&) {
  return vm.string("Iterator");
}

Result<Value> set_tag(VM& vm, const Arguments& arguments) {
  return set_ignoring_prototype(vm, arguments, vm.symbol(WellKnown::ToStringTag));
}

constexpr Member constructor_members[] = {prototype_link(iterator_prototype), scripted("from", adapters)};

constexpr Member prototype_members[] = {
    accessor("constructor", get_constructor, set_constructor),
    scripted("reduce", consumers),
    scripted("toArray", consumers),
    scripted("forEach", consumers),
    scripted("some", consumers),
    scripted("every", consumers),
    scripted("find", consumers),
    scripted("map", adapters),
    scripted("filter", adapters),
    scripted("take", adapters),
    scripted("drop", adapters),
    scripted("flatMap", adapters),
    method("@@iterator", 0, return_this),
    accessor("@@toStringTag", get_tag, set_tag),
};

} // namespace

constinit const Builtin iterator_constructor = constructor("Iterator", 0, construct_iterator, constructor_members);
constinit const Builtin iterator_prototype = {.prototype = &object_prototype, .members = prototype_members};

} // namespace loopline::js
