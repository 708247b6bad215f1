#include "execution.hpp"

#include "js/builtins/binary/array_buffer.hpp"
#include "js/builtins/intrinsics.hpp"
#include "js/unicode/utf.hpp"
#include "js/vm/host.hpp"
#include "js/vm/operations.hpp"
#include "module_loader.hpp"

#include <cmath>
#include <deque>

namespace loopline::test262 {

using namespace js;

namespace {

/// The heaviest tests, which walk all of Unicode, take about a tenth of this.
constexpr std::int64_t work_limit = 4'000'000'000;

/// One run of one test.
class Run final : public Host {
public:
  Run(Executor& executor, const TestCase& test) : executor_(executor), test_(test), vm_(*this, executor.vm_options()) {}
  ~Run() override { vm_.abandon(); }
  static Run& of(VM& vm) { return static_cast<Run&>(vm.host); }

  /// Why the test fails; empty if it passes.
  std::string judge(bool is_strict);
  Task<Value> import_module(std::string specifier);

  void enqueue_job(Job* job) override { jobs_.push_back(vm_.root(job)); }
  Result<Value> import_dynamically(VM& vm, Script* referrer, String* specifier, Object* attributes) override;
  double date_now(VM& vm) override { return 1.7e12 + std::floor(static_cast<double>(vm.work()) / 300'000); }
  double random() override { return static_cast<double>(++draws_ * 37 % 101) / 101; }
  Result<std::string_view> resource(VM&, std::string_view name) override {
    return executor_.resource(std::string(name));
  }

  std::string printed;

private:
  Task<void> execute(std::shared_ptr<const Unit> unit);
  Task<void> drain_jobs();
  std::string judge_exception(std::string_view phase, const std::string& type, const std::string& message) const;

  Executor& executor_;
  const TestCase& test_;
  VM vm_;
  ModuleLoader loader_{vm_};
  std::deque<Root<Job*>> jobs_;
  std::string_view phase_ = "runtime";
  unsigned draws_ = 0;
};

Result<Value> print(VM& vm, const Arguments& arguments) {
  Run::of(vm).printed += TRY(to_text(vm, arguments[0]));
  return Value::undefined();
}

Result<Value> eval_script(VM& vm, const Arguments& arguments) {
  const CompileResult compiled = compile(std::u16string(TRY(to_string(vm, arguments[0]))->view()), {});
  if (!compiled) return throw_compile_error(vm, compiled.error());
  return vm.tail_call(instantiate(vm, *compiled), vm.global(), {});
}

Result<Value> detach_array_buffer(VM& vm, const Arguments& arguments) {
  auto* buffer = arguments[0].as<ArrayBuffer>();
  if (!buffer || buffer->is_shared()) return vm.type_error("Only an ArrayBuffer can be detached");
  buffer->detach();
  return Value::undefined();
}

Result<Value> make_global(VM& vm, const Member&) {
  return vm.global();
}

constexpr Member hook_members[] = {
    computed("global", make_global),
    method("evalScript", 1, eval_script),
    method("detachArrayBuffer", 1, detach_array_buffer),
};
constinit const Builtin hooks = {.prototype = &object_prototype, .members = hook_members};
constexpr Member globals[] = {method("print", 1, print), link("$262", hooks)};

Result<Value> return_data(VM&, const Arguments& arguments) {
  return NativeFunction::data_of(arguments)[0];
}

Task<Value> start_import(VM& vm, Arguments arguments) {
  return Run::of(vm).import_module(arguments[0].as_string()->utf8());
}

Result<Value> Run::import_dynamically(VM& vm, Script*, String* specifier, Object*) {
  Promise* asked = TRY(promise_resolve(vm, specifier));
  return promise_then(vm, asked, vm.function(as_native<start_import>, "", 1));
}

Task<Value> Run::import_module(std::string specifier) {
  Module* module = co_await loader_.load(test_.path.parent_path() / specifier);
  co_await module->link(vm_);
  Promise* evaluated = co_await module->evaluate(vm_);
  co_return promise_then(vm_, evaluated, vm_.function(return_data, "", 0, {module->namespace_object(vm_)}));
}

Task<void> Run::drain_jobs() {
  for (; !jobs_.empty(); jobs_.pop_front()) {
    co_await run_job(vm_, *jobs_.front());
  }
}

Task<void> Run::execute(std::shared_ptr<const Unit> unit) {
  std::vector<std::string> includes = {"assert.js", "sta.js"};
  if (test_.has_flag("async")) includes.emplace_back("doneprintHandle.js");
  includes.insert(includes.end(), test_.includes.begin(), test_.includes.end());
  if (test_.has_flag("raw")) includes.clear();
  for (const std::string& name : includes) {
    const std::shared_ptr<const Unit> include = executor_.harness(name);
    if (!include) co_await fail(vm_.type_error("Cannot compile harness/" + name));
    co_await invoke(instantiate(vm_, include), vm_.global());
  }

  if (!unit->module) {
    co_await invoke(instantiate(vm_, unit), vm_.global());
    co_return co_await drain_jobs();
  }
  phase_ = "resolution";
  Module* module = co_await loader_.add(test_.path, unit);
  co_await module->link(vm_);
  phase_ = "runtime";
  const Root<Promise*> evaluated = vm_.root(co_await module->evaluate(vm_));
  co_await drain_jobs();
  if (evaluated->state() == Promise::State::Rejected) co_await fail(vm_.raise(evaluated->result()));
}

/// The exception that ends `task`, as "Type" and "message", is left in `thrown`.
Task<void> catch_into(VM& vm, Task<void> task, std::optional<std::pair<std::string, std::string>>& thrown) {
  if ((co_await attempt(std::move(task))).ok()) co_return;
  const Value error = co_await vm.take_exception();
  thrown.emplace("", describe(vm, error));
  if (!error.is_object()) co_return;
  thrown->first = co_await to_text(vm, co_await get(vm, co_await get(vm, error, "constructor"), "name"));
  thrown->second = co_await to_text(vm, co_await get(vm, error, "message"));
}

std::string Run::judge_exception(std::string_view phase, const std::string& type, const std::string& message) const {
  return phase == test_.error_phase && type == test_.error_type ? "" : type + ": " + message;
}

std::string Run::judge(bool is_strict) {
  const CompileOptions options = {.name = test_.name, .goal = test_.has_flag("module") ? Goal::Module : Goal::Script};
  const CompileResult compiled = compile(to_utf16((is_strict ? "'use strict';" : "") + test_.source), options);
  if (!compiled) return judge_exception("parse", "SyntaxError", compiled.error().message);
  if (test_.error_phase == "parse") return "expected an early error";

  add_members(vm_, vm_.global(), globals);
  std::optional<std::pair<std::string, std::string>> thrown;
  vm_.start(catch_into(vm_, execute(*compiled), thrown));
  vm_.run();
  if (const Stop* stop = vm_.stopped()) {
    return stop->reason == Stop::Reason::Unsupported ? "refused " + stop->subject : "stopped at a limit";
  }
  if (thrown) return judge_exception(phase_, thrown->first, thrown->second);
  if (!test_.error_type.empty()) return "expected a " + test_.error_type;
  if (!test_.has_flag("async") || printed == "Test262:AsyncTestComplete") return "";
  return printed.empty() ? "never finished" : printed;
}

} // namespace

std::string Executor::run(const TestCase& test) {
  if (!test.has_flag("onlyStrict")) {
    if (std::string failure = Run(*this, test).judge(false); !failure.empty()) return failure;
  }
  if (test.has_flag("noStrict") || test.has_flag("raw") || test.has_flag("module")) return "";
  const std::string failure = Run(*this, test).judge(true);
  return failure.empty() ? "" : "(strict) " + failure;
}

std::shared_ptr<const Unit> Executor::harness(const std::string& name) {
  if (!code_.contains(name)) {
    const std::optional<std::string> source = read_file(checkout_ / "harness" / name);
    code_[name] = source ? compile(to_utf16(*source), {.name = name}).value_or(nullptr) : nullptr;
  }
  return code_[name];
}

std::string_view Executor::resource(const std::string& name) {
  if (!resources_.contains(name)) {
    resources_[name] = read_file(LOOPLINE_SOURCE_DIR "/core/js/resources/" + name + ".txt").value_or("");
  }
  return resources_[name];
}

VMOptions Executor::vm_options() {
  return {.work_limit = work_limit, .collects_eagerly = collects_eagerly_, .code_cache = &code_};
}

} // namespace loopline::test262
