// The methods of generators, plain and async. https://tc39.es/ecma262/#sec-generator-objects
#include "js/builtins/intrinsics.hpp"
#include "js/vm/coroutine.hpp"
#include "js/vm/interpreter/interpreter.hpp"
#include "js/vm/iterator.hpp"
#include "js/vm/operations.hpp"

namespace loopline::js {
namespace {

constexpr const char* method_names[] = {"next", "throw", "return"}; // By ResumeMode.

Result<Coroutine*> this_coroutine(VM& vm, const Arguments& arguments, ObjectKind kind, ResumeMode mode) {
  const Generator* generator = arguments.this_value().as<Generator>();
  if (generator && generator->kind() == kind) return generator->coroutine;
  return vm.type_error(std::string(method_names[static_cast<int>(mode)]) + " method called on incompatible receiver " +
                       describe(vm, arguments.this_value()));
}

template <ResumeMode mode>
Result<Value> generator_resume(VM& vm, const Arguments& arguments) {
  using enum Coroutine::State;
  Coroutine* coroutine = TRY(this_coroutine(vm, arguments, ObjectKind::Generator, mode));
  if (coroutine->state == Running) return vm.type_error("Generator is already running");
  if (coroutine->state == Unstarted && mode != ResumeMode::Next) coroutine->state = Completed;
  if (coroutine->state != Completed) {
    return vm.interpreter().tail({.this_value = arguments[0], .resumed = coroutine, .mode = mode});
  }
  if (mode == ResumeMode::Throw) return vm.raise(arguments[0]);
  return create_iterator_result(vm, mode == ResumeMode::Return ? arguments[0] : Value(), true);
}

template <ResumeMode mode>
Result<Value> async_generator_resume(VM& vm, const Arguments& arguments) {
  Result<Coroutine*> found = this_coroutine(vm, arguments, ObjectKind::AsyncGenerator, mode);
  if (!found.ok()) return promise_from_exception(vm);
  Coroutine* coroutine = found.take();
  Promise* promise = Promise::create(vm);
  coroutine->enqueue(vm.make<Coroutine::Request>(mode, arguments[0], promise));
  if (!TRY(coroutine->drain(vm))) return promise;
  coroutine->promise = promise;
  return vm.interpreter().tail({.this_value = arguments[0], .resumed = coroutine, .mode = mode});
}

constexpr Member generator_members[] = {
    link("constructor", generator_function_prototype).with(attribute::configurable),
    method("next", 1, generator_resume<ResumeMode::Next>),
    method("return", 1, generator_resume<ResumeMode::Return>),
    method("throw", 1, generator_resume<ResumeMode::Throw>),
    tag("Generator"),
};

constexpr Member async_generator_members[] = {
    link("constructor", async_generator_function_prototype).with(attribute::configurable),
    method("next", 1, async_generator_resume<ResumeMode::Next>),
    method("return", 1, async_generator_resume<ResumeMode::Return>),
    method("throw", 1, async_generator_resume<ResumeMode::Throw>),
    tag("AsyncGenerator"),
};

constexpr Member async_iterator_members[] = {method("@@asyncIterator", 0, return_this)};

} // namespace

constinit const Builtin generator_prototype = {.prototype = &iterator_prototype, .members = generator_members};
constinit const Builtin async_iterator_prototype = {.prototype = &object_prototype, .members = async_iterator_members};
constinit const Builtin async_generator_prototype = {.prototype = &async_iterator_prototype,
                                                     .members = async_generator_members};

} // namespace loopline::js
