#include "js/builtins/receiver.hpp"

#include "js/vm/wrapper.hpp"

namespace loopline::js {

std::string method_name(const Arguments& arguments, std::string_view owner) {
  constexpr std::string_view getter = "get ";
  std::string name = static_cast<NativeFunction*>(arguments.callee())->name->utf8();
  const std::string prototype = std::string(owner) + (name.starts_with('[') ? ".prototype" : ".prototype.");
  return name.insert(name.starts_with(getter) ? getter.size() : 0, prototype);
}

Result<Object*> this_of_kind(VM& vm, const Arguments& arguments, ObjectKind kind, std::string_view owner) {
  if (auto* object = arguments.this_value().as<Object>(); object && object->kind() == kind) return object;
  return throw_incompatible_receiver(vm, method_name(arguments, owner), arguments.this_value());
}

Result<Value> this_primitive(VM& vm, const Arguments& arguments, bool (Value::*is_type)() const,
                             std::string_view owner) {
  const Value primitive = unwrap(arguments.this_value());
  if ((primitive.*is_type)()) return primitive;
  return vm.type_error(method_name(arguments, owner) + " requires that 'this' be a " + std::string(owner));
}

Result<Value> wrap_if_constructed(VM& vm, const Arguments& arguments, Value primitive, const Builtin& prototype) {
  if (!arguments.new_target()) return primitive;
  return vm.make<Wrapper>(vm, TRY(get_prototype_from_constructor(vm, arguments.new_target(), prototype)), primitive);
}

} // namespace loopline::js
