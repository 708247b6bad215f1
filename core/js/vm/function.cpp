#include "js/vm/function.hpp"

#include "js/builtins/intrinsics.hpp"
#include "js/unicode/utf.hpp"
#include "js/vm/linked_code.hpp"
#include "js/vm/operations.hpp"
#include "js/vm/realm.hpp"
#include "js/vm/shape.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

constexpr std::size_t most_inline_captures = 1024;

bool is_plain_function(const Code& code) {
  return code.kind == CodeKind::Function && !code.is_async && !code.is_generator;
}

bool shows_its_call(const Code& code) {
  return is_plain_function(code) && !code.is_strict;
}

/// The legacy `caller` or `arguments` of a function, which tell of its innermost call.
Result<Value> inspect_call(VM& vm, const Closure* function, PropertyKey key) {
  const std::vector<StackFrame> frames = vm.stack(std::numeric_limits<std::size_t>::max());
  TRY(vm.charge(static_cast<std::int64_t>(frames.size()) * 8));
  auto frame = std::ranges::find(frames, function, &StackFrame::function);
  if (frame == frames.end()) return Value::null();
  if (key == vm.names.arguments) return vm.refuse("function.arguments", "arguments");
  if (++frame == frames.end()) return Value::null();
  // Of the top levels, only that of a CommonJS file is a function.
  const Code& caller = frame->function->code();
  const bool is_function = caller.kind != CodeKind::TopLevel || caller.parameter_count > 0;
  return is_function && !caller.is_strict ? Value(frame->function) : Value::null();
}

Shape* closure_shape(VM& vm, const Code& code) {
  if (!code.is_async && !code.is_generator) return vm.realm().closure_shape;
  const Builtin& generator = code.is_async ? async_generator_function_prototype : generator_function_prototype;
  return Shape::root(vm, vm.intrinsic(code.is_generator ? generator : async_function_prototype), ObjectKind::Closure);
}

} // namespace

Function::Function(Shape* shape, ObjectKind kind, bool is_constructor) : Object(shape, kind) {
  make_exotic();
  make_callable(is_constructor);
}

void Function::ensure_properties(VM& vm) {
  if (!std::exchange(has_properties_, true)) make_properties(vm);
}

bool Function::intercepts(VM& vm, PropertyKey key) {
  const VM::Names& names = vm.names;
  if (key == names.arguments || key == names.caller) return true;
  return !has_properties_ && (key == names.length || key == names.name || key == names.prototype);
}

Result<bool> Function::prevent_extensions(VM& vm) {
  ensure_properties(vm);
  return Object::prevent_extensions(vm);
}

Result<OwnProperty> Function::get_own_property(VM& vm, PropertyKey key) {
  if (intercepts(vm, key)) ensure_properties(vm);
  OwnProperty property = TRY(Object::get_own_property(vm, key));
  const Closure* closure = as<Closure>();
  if (property && closure && shows_its_call(closure->code()) && (key == vm.names.caller || key == vm.names.arguments)) {
    property->value = TRY(inspect_call(vm, closure, key));
  }
  return property;
}

Result<bool> Function::define_own_property(VM& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  ensure_properties(vm);
  return Object::define_own_property(vm, key, descriptor);
}

Result<bool> Function::delete_property(VM& vm, PropertyKey key) {
  ensure_properties(vm);
  return Object::delete_property(vm, key);
}

Result<std::vector<PropertyKey>> Function::own_property_keys(VM& vm) {
  ensure_properties(vm);
  return Object::own_property_keys(vm);
}

Closure* Closure::create(VM& vm, LinkedCode* linked) {
  const Code& code = linked->code;
  const std::size_t bytes = code.captures.size() * sizeof(Box*);
  const bool is_inline = code.captures.size() <= most_inline_captures;
  Box** apart = is_inline ? nullptr : static_cast<Box**>(vm.heap.allocate(bytes));
  return vm.heap.make_with_extra<Closure>(is_inline ? bytes : 0, closure_shape(vm, code), linked,
                                          is_plain_function(code) || is_class(code), apart);
}

Closure::Closure(Shape* shape, LinkedCode* linked, bool is_constructor, Box** captures)
    : Function(shape, ObjectKind::Closure, is_constructor),
      capture_count_(static_cast<std::uint32_t>(linked->code.captures.size())), linked_(linked),
      captures_(captures ? captures : reinterpret_cast<Box**>(this + 1)) {
  std::fill_n(captures_, capture_count_, nullptr);
}

const Code& Closure::code() const {
  return linked_->code;
}

// A class gets its `prototype` from the instruction that makes it.
void Closure::make_properties(VM& vm) {
  const Code& code = linked_->code;
  put(vm, vm.names.length, Value::number(code.length), attribute::configurable);
  put(vm, vm.names.name, vm.string(code.name), attribute::configurable);
  if (code.is_generator) {
    Object* inherited = vm.intrinsic(code.is_async ? async_generator_prototype : generator_prototype);
    put(vm, vm.names.prototype, vm.make<Object>(vm, inherited), attribute::writable);
  } else if (is_plain_function(code)) {
    if (!code.is_strict) {
      put(vm, vm.names.arguments, Value::null(), attribute::none);
      put(vm, vm.names.caller, Value::null(), attribute::none);
    }
    Object* prototype = vm.object();
    prototype->put(vm, vm.names.constructor, this, attribute::hidden);
    put(vm, vm.names.prototype, prototype, attribute::writable);
  }
}

void Closure::scan(Marker& marker) {
  Object::scan(marker);
  marker.mark(linked_);
  for (Box* box : std::span(captures_, capture_count_))
    marker.mark(box);
}

void Closure::release(Heap& heap) {
  Object::release(heap);
  if (capture_count_ > most_inline_captures)
    heap.deallocate(static_cast<void*>(captures_), capture_count_ * sizeof(Box*));
}

NativeFunction::NativeFunction(Shape* shape, Native function, String* name, std::uint8_t length, bool is_constructor)
    : Function(shape, ObjectKind::NativeFunction, is_constructor), function(function), name(name), length_(length) {}

void NativeFunction::make_properties(VM& vm) {
  put(vm, vm.names.length, Value::integer(length_), attribute::configurable);
  put(vm, vm.names.name, name, attribute::configurable);
}

void NativeFunction::scan(Marker& marker) {
  Object::scan(marker);
  marker.mark(name);
  marker.mark_values(data);
}

String* function_name(VM& vm, PropertyKey key, std::string_view prefix) {
  std::u16string name = to_utf16(prefix);
  if (!prefix.empty()) name += u' ';
  if (!key.is_symbol()) {
    name += key_to_value(vm, key).as_string()->view();
  } else if (String* description = key.as_symbol()->description) {
    const std::u16string text(description->view());
    name += key.is_private() ? text : u"[" + text + u"]";
  }
  return vm.string(name);
}

} // namespace loopline::js
