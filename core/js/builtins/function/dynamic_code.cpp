// Code made from text at run time: `Function` and indirect `eval`.
#include "js/builtins/constructor.hpp"
#include "js/builtins/function/function.hpp"
#include "js/vm/script.hpp"

namespace loopline::js {
namespace {

/// The work of compiling one code unit of source, and the memory that it takes meanwhile.
constexpr std::int64_t compile_work = 32;
constexpr double compile_bytes = 64;

Result<Value> construct_function(VM& vm, const Arguments& arguments) {
  return create_dynamic_function(vm, arguments, u"function", function_prototype);
}

/// https://tc39.es/ecma262/#sec-eval-x
Result<Value> indirect_eval(VM& vm, const Arguments& arguments) {
  if (!arguments[0].is_string()) return arguments[0];
  std::u16string source(TRY(to_source(vm, arguments[0])));
  Closure* code = TRY(instantiate_eval(vm, compile(std::move(source), {.goal = Goal::Eval})));
  return vm.tail_call(code, vm.global(), {});
}

constexpr Member members[] = {prototype_link(function_prototype)};

} // namespace

constinit const Builtin function_constructor = constructor("Function", 1, construct_function, members);
constinit const Builtin eval_function = shared_function("eval", 1, indirect_eval);

Result<std::u16string_view> to_source(VM& vm, Value value) {
  const std::u16string_view source = TRY(to_string(vm, value))->view();
  TRY(vm.check_memory(compile_bytes * static_cast<double>(source.size())));
  TRY(vm.charge(compile_work * static_cast<std::int64_t>(source.size() + 1)));
  return source;
}

Result<Value> create_dynamic_function(VM& vm, const Arguments& arguments, std::u16string_view prefix,
                                      const Builtin& prototype) {
  std::u16string parameters;
  for (std::uint32_t index = 0; index + 1 < arguments.size(); ++index) {
    if (index > 0) parameters += u',';
    parameters += TRY(to_source(vm, arguments[index]));
    TRY(vm.check_memory(compile_bytes * static_cast<double>(parameters.size())));
  }
  const std::u16string_view body = arguments.size() > 0 ? TRY(to_source(vm, arguments[arguments.size() - 1])) : u"";

  Closure* code = TRY(instantiate_eval(vm, compile_dynamic_function(prefix, parameters, body)));
  Object* function = TRY(vm.call(code, vm.global())).as_object();
  TRY(function->set_prototype_of(vm, TRY(get_prototype_from_constructor(vm, arguments.new_target(), prototype))));
  return function;
}

} // namespace loopline::js
