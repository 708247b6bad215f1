// https://tc39.es/ecma262/#sec-error-objects
#include "js/vm/error.hpp"

#include "js/builtins/constructor.hpp"
#include "js/builtins/error/stack_trace.hpp"
#include "js/builtins/globals.hpp"
#include "js/vm/iterator.hpp"

namespace loopline::js {
namespace {

Object* create_error(VM& vm, Object* prototype, const Closure* skipped = nullptr) {
  auto* error = vm.make<Object>(vm, prototype, ObjectKind::Error);
  install_stack(vm, error, skipped);
  return error;
}

Object* create_error(VM& vm, const Builtin& constructor, std::string_view message) {
  Object* error = create_error(vm, vm.intrinsic(prototype_of(constructor)));
  error->put(vm, vm.names.message, vm.string(message), attribute::hidden);
  return error;
}

/// Makes an error of the message at `first` among the arguments and the options after it.
Result<Object*> construct_error(VM& vm, const Arguments& arguments, const Builtin& constructor, std::uint32_t first) {
  Object* new_target = arguments.new_target();
  Object* prototype = TRY(get_prototype_from_constructor(vm, new_target, prototype_of(constructor)));
  Object* error = create_error(vm, prototype, new_target ? new_target->as<Closure>() : nullptr);
  if (!arguments[first].is_undefined()) {
    error->put(vm, vm.names.message, TRY(to_string(vm, arguments[first])), attribute::hidden);
  }
  if (auto* options = arguments[first + 1].as<Object>()) {
    const PropertyKey cause = vm.key("cause");
    if (TRY(options->has_property(vm, cause))) error->put(vm, cause, TRY(get(vm, options, cause)), attribute::hidden);
  }
  return error;
}

template <const Builtin& constructor>
Result<Value> construct_plain_error(VM& vm, const Arguments& arguments) {
  return construct_error(vm, arguments, constructor, 0);
}

Result<Value> construct_aggregate_error(VM& vm, const Arguments& arguments) {
  Object* error = TRY(construct_error(vm, arguments, aggregate_error_constructor, 1));
  const std::vector<Value> errors = TRY(iterator_to_list(vm, TRY(get_iterator(vm, arguments[0]))));
  error->put(vm, vm.key("errors"), vm.array(errors), attribute::hidden);
  return error;
}

Result<Value> error_prototype_to_string(VM& vm, const Arguments& arguments) {
  return error_to_string(vm, arguments.this_value());
}

Result<String*> string_property(VM& vm, Value object, PropertyKey key, std::string_view if_undefined) {
  const Value value = TRY(get(vm, object, key));
  if (value.is_undefined()) return vm.string(if_undefined);
  return to_string(vm, value);
}

constexpr Member error_prototype_members[] = {
    link("constructor", error_constructor),
    text("name", "Error"),
    text("message", ""),
    method("toString", 0, error_prototype_to_string),
};
constinit const Builtin error_prototype = {.prototype = &object_prototype, .members = error_prototype_members};

constinit const Builtin default_prepare_function =
    shared_function("ErrorPrepareStackTrace", 2, default_prepare_stack_trace);

constexpr Member error_members[] = {
    prototype_link(error_prototype),
    method("captureStackTrace", 2, capture_stack_trace),
    constant("stackTraceLimit", 10).with(attribute::all),
    link("prepareStackTrace", default_prepare_function),
};

/// A name that can be a template argument.
struct ErrorName {
  char text[16];
};

/// The tables of a class that extends Error.
template <const Builtin& constructor, ErrorName name>
struct NativeError {
  static constexpr Member prototype_members[] = {link("constructor", constructor), text("name", name.text),
                                                 text("message", "")};
  static constexpr Builtin prototype = {.prototype = &error_prototype, .members = prototype_members};
  static constexpr Member members[] = {prototype_link(prototype)};
};

template <const Builtin& self, ErrorName name>
constexpr Builtin native_error(std::uint8_t length = 1, Native function = construct_plain_error<self>) {
  return constructor(name.text, length, function, NativeError<self, name>::members, error_constructor);
}

/// In the order of ErrorKind.
constexpr const Builtin* constructors[] = {
    &error_constructor,        &type_error_constructor, &range_error_constructor, &reference_error_constructor,
    &syntax_error_constructor, &uri_error_constructor,  &eval_error_constructor,
};

} // namespace

constinit const Builtin error_constructor =
    constructor("Error", 1, construct_plain_error<error_constructor>, error_members);
constinit const Builtin eval_error_constructor = native_error<eval_error_constructor, ErrorName{"EvalError"}>();
constinit const Builtin range_error_constructor = native_error<range_error_constructor, ErrorName{"RangeError"}>();
constinit const Builtin reference_error_constructor =
    native_error<reference_error_constructor, ErrorName{"ReferenceError"}>();
constinit const Builtin syntax_error_constructor = native_error<syntax_error_constructor, ErrorName{"SyntaxError"}>();
constinit const Builtin type_error_constructor = native_error<type_error_constructor, ErrorName{"TypeError"}>();
constinit const Builtin uri_error_constructor = native_error<uri_error_constructor, ErrorName{"URIError"}>();
constinit const Builtin aggregate_error_constructor =
    native_error<aggregate_error_constructor, ErrorName{"AggregateError"}>(2, construct_aggregate_error);

Object* make_error(VM& vm, ErrorKind kind, std::string_view message) {
  return create_error(vm, *constructors[static_cast<int>(kind)], message);
}

Object* make_aggregate_error(VM& vm, Value errors, std::string_view message) {
  Object* error = create_error(vm, aggregate_error_constructor, message);
  error->put(vm, vm.key("errors"), errors, attribute::hidden);
  return error;
}

Result<String*> error_to_string(VM& vm, Value error) {
  if (!error.is_object()) return throw_incompatible_receiver(vm, "Error.prototype.toString", error);
  String* name = TRY(string_property(vm, error, vm.names.name, "Error"));
  String* message = TRY(string_property(vm, error, vm.names.message, ""));
  if (name->length() == 0) return message;
  if (message->length() == 0) return name;
  return vm.concat(TRY(vm.concat(name, vm.string(": "))), message);
}

} // namespace loopline::js
