// Evaluation: depth first, with the importers of an asynchronous module left waiting for it.
// https://tc39.es/ecma262/#sec-moduleevaluation
#include "js/vm/module.hpp"
#include "js/vm/realm.hpp"

#include <algorithm>

namespace loopline::js {

class ModuleEvaluator {
public:
  using Status = Module::Status;

  explicit ModuleEvaluator(VM& vm) : vm_(vm) {}

  Task<Promise*> evaluate(Module* module) {
    if (module->cycle_root_) module = module->cycle_root_;
    if (module->top_level_promise_) co_return module->top_level_promise_;
    const auto alive = vm_.root(module);
    Promise* promise = module->top_level_promise_ = Promise::create(vm_);
    if ((co_await attempt(inner_module_evaluation(*module))).ok()) {
      if (module->async_order_ == 0) co_await promise->resolve(vm_, {});
      co_return promise;
    }
    const Value error = co_await vm_.take_exception();
    for (Module* unfinished : stack_) {
      unfinished->status_ = Status::Evaluated;
      unfinished->evaluation_error_ = error;
    }
    promise->reject(vm_, error);
    co_return promise;
  }

private:
  Result<void> rethrow_failure(const Module& module) {
    return module.evaluation_error_.is_hole() ? Result<void>() : vm_.raise(module.evaluation_error_);
  }

  // https://tc39.es/ecma262/#sec-innermoduleevaluation
  Task<void> inner_module_evaluation(Module& module) {
    if (module.status_ != Status::Linked) co_return co_await rethrow_failure(module);
    module.status_ = Status::Evaluating;
    module.dfs_index_ = module.dfs_ancestor_index_ = next_index_++;
    stack_.push_back(&module);

    for (Module* required : module.dependencies) {
      co_await inner_module_evaluation(*required);
      if (required->status_ != Status::Evaluating) {
        required = required->cycle_root_;
        co_await rethrow_failure(*required);
      } else if (std::ranges::find(stack_, required) != stack_.end()) { // Else `require` began this evaluation.
        module.dfs_ancestor_index_ = std::min(module.dfs_ancestor_index_, required->dfs_ancestor_index_);
      }
      if (required->async_order_ != 0) {
        ++module.pending_dependencies_;
        required->async_parents_.push_back(&module);
      }
    }

    if (module.pending_dependencies_ > 0 || module.has_top_level_await()) {
      module.async_order_ = ++vm_.realm().last_async_module;
    }
    if (module.pending_dependencies_ == 0) co_await execute(vm_, module);
    if (module.dfs_ancestor_index_ == module.dfs_index_) close_cycle(module);
  }

  void close_cycle(Module& root) {
    for (Module* member = nullptr; member != &root; stack_.pop_back()) {
      member = stack_.back();
      member->status_ = member->async_order_ != 0 ? Status::EvaluatingAsync : Status::Evaluated;
      member->cycle_root_ = &root;
    }
  }

  /// Runs the body, to its end or to its first await.
  static Task<void> execute(VM& vm, Module& module) {
    const Value result = co_await invoke(module.body_);
    if (!module.has_top_level_await()) co_return;
    const std::array data{Value::internal(&module)};
    const std::string& path = module.unit()->name;
    const std::string name = "finish " + path.substr(path.rfind('/') + 1);
    perform_promise_then(vm, result.as<Promise>(), vm.function(as_native<on_fulfilled>, name, 0, data),
                         vm.function(on_rejected, "", 1, data));
  }

  static Module& module_of(const Arguments& arguments) {
    return *NativeFunction::data_of(arguments)[0].as_internal<Module>();
  }

  static bool has_failed(const Module& module) {
    const Module* root = module.cycle_root_ ? module.cycle_root_ : &module;
    return !module.evaluation_error_.is_hole() || !root->evaluation_error_.is_hole();
  }

  // https://tc39.es/ecma262/#sec-gather-available-ancestors
  static std::vector<Module*> gather_available_ancestors(Module& finished) {
    std::vector<Module*> available;
    std::vector<Module*> unblocking{&finished};
    while (!unblocking.empty()) {
      const Module* module = unblocking.back();
      unblocking.pop_back();
      for (Module* parent : module->async_parents_) {
        if (has_failed(*parent) || --parent->pending_dependencies_ != 0) continue;
        available.push_back(parent);
        if (!parent->has_top_level_await()) unblocking.push_back(parent);
      }
    }
    std::ranges::sort(available, {}, &Module::async_order_);
    return available;
  }

  static Result<void> succeed(VM& vm, Module& module) {
    module.async_order_ = 0;
    module.status_ = Status::Evaluated;
    return module.top_level_promise_ ? module.top_level_promise_->resolve(vm, {}) : Result<void>();
  }

  // https://tc39.es/ecma262/#sec-async-module-execution-fulfilled
  static Task<Value> on_fulfilled(VM& vm, Arguments arguments) {
    Module& module = module_of(arguments);
    if (module.status_ == Status::Evaluated) co_return Value();
    co_await succeed(vm, module);
    for (Module* ready : gather_available_ancestors(module)) {
      if (ready->status_ == Status::Evaluated) continue;
      if (!(co_await attempt(execute(vm, *ready))).ok()) {
        const Value error = co_await vm.take_exception();
        reject(vm, *ready, error);
      } else if (!ready->has_top_level_await()) {
        co_await succeed(vm, *ready);
      }
    }
    co_return Value();
  }

  static Result<Value> on_rejected(VM& vm, const Arguments& arguments) {
    reject(vm, module_of(arguments), arguments[0]);
    return Value();
  }

  // https://tc39.es/ecma262/#sec-async-module-execution-rejected, with importers first as in Node 22's V8.
  static void reject(VM& vm, Module& module, Value error) {
    if (module.status_ == Status::Evaluated) return;
    module.status_ = Status::Evaluated;
    module.evaluation_error_ = error;
    module.async_order_ = 0;
    for (Module* parent : module.async_parents_)
      reject(vm, *parent, error);
    if (module.top_level_promise_) module.top_level_promise_->reject(vm, error);
  }

  VM& vm_;
  std::vector<Module*> stack_;
  std::uint32_t next_index_ = 0;
};

Task<Promise*> Module::evaluate(VM& vm) {
  ModuleEvaluator evaluator(vm);
  co_return co_await evaluator.evaluate(this);
}

} // namespace loopline::js
