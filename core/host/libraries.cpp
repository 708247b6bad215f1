#include "host/libraries.hpp"

#include "host/bindings.hpp"
#include "host/thread.hpp"
#include "js/unicode/utf.hpp"
#include "js/vm/operations.hpp"

namespace loopline::host {
namespace {

js::Result<js::Value> require_library(js::VM& vm, const js::Arguments& arguments) {
  return Thread::of(vm).require(TRY(js::to_text(vm, arguments[0])));
}

js::Result<js::Value> find_binding(js::VM& vm, const js::Arguments& arguments) {
  const std::string name = TRY(js::to_text(vm, arguments[0]));
  const js::Builtin* binding = Thread::of(vm).binding(name);
  if (binding == nullptr) binding = shared_binding(name);
  if (binding == nullptr) return vm.refuse(name);
  return vm.intrinsic(*binding);
}

constinit const js::Builtin require_function = {.function = require_library, .name = "require", .length = 1};
constinit const js::Builtin binding_function = {.function = find_binding, .name = "binding", .length = 1};

} // namespace

Libraries::Libraries(Thread& thread) : thread_(thread), modules_(thread.vm.heap, nullptr) {}

js::Result<js::Value> Libraries::require(std::string_view name) {
  js::VM& vm = thread_.vm;
  if (*modules_ == nullptr) *modules_ = vm.object();
  js::Value module = modules_->peek(vm.key(name));
  if (module.is_hole()) {
    // The real runtime has loaded this before the program starts, so it takes no time and makes no step.
    const std::int64_t untimed = vm.work() - std::exchange(thread_.timed_work_, vm.work());
    js::Observer* const observer = std::exchange(vm.observer, nullptr);
    js::Result<js::Object*> loaded = load(name);
    vm.observer = observer;
    thread_.timed_work_ = vm.work() - untimed;
    module = TRY(loaded);
  }
  return js::get(vm, module, "exports");
}

js::Result<js::Object*> Libraries::load(std::string_view name) {
  js::VM& vm = thread_.vm;
  js::Closure* body = js::instantiate(vm, TRY(compile(std::string(name) + ".js")));
  js::Object* module = vm.object();
  module->put(vm, vm.key("exports"), vm.object());

  // It is listed before it runs, so that libraries may require each other.
  const js::PropertyKey key = vm.key(name);
  modules_->put(vm, key, module);
  if (vm.call(body, {}, {vm.intrinsic(require_function), module, vm.intrinsic(binding_function)}).ok()) return module;
  modules_->remove(vm, key);
  return js::Thrown{};
}

js::Result<std::shared_ptr<const js::Unit>> Libraries::compile(const std::string& file) {
  js::CodeCache& cache = thread_.session.store.libraries();
  if (const auto known = cache.find(file); known != cache.end()) return known->second;

  const js::CompileOptions options{.name = "node:" + file.substr(0, file.rfind('.')),
                                   .goal = js::Goal::FunctionBody,
                                   .origin = js::Origin::Library,
                                   .parameters = {u"require", u"module", u"binding"}};
  js::CompileResult compiled = js::compile(js::to_utf16(TRY(resource(file))), options);
  if (!compiled) return thread_.vm.refuse(file + ": " + compiled.error().message);
  return cache[file] = *compiled;
}

js::Result<std::string_view> Libraries::resource(const std::string& name) {
  if (const std::string* content = thread_.session.store.resource(name)) return std::string_view(*content);
  return thread_.end_run({.kind = Ending::Kind::Needs, .name = name});
}

} // namespace loopline::host
