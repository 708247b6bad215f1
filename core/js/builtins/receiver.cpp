#include "js/builtins/receiver.hpp"

#include "js/vm/wrapper.hpp"

namespace loopline::js {

std::string method_name(const Arguments& arguments, std::string_view owner) {
  const std::string name = static_cast<NativeFunction*>(arguments.callee())->name->utf8();
  return std::string(owner) + (name.starts_with('[') ? ".prototype" : ".prototype.") + name;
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
