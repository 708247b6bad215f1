// Linking and evaluating modules. https://tc39.es/ecma262/#sec-cyclic-module-records
// Finding and loading them is the host's work: it creates each module and fills `dependencies` before linking.
#pragma once

#include "js/vm/promise.hpp"
#include "js/vm/script.hpp"

namespace loopline::js {

class Module final : public Cell {
public:
  enum class Status : std::uint8_t { Unlinked, Linking, Linked, Evaluating, EvaluatingAsync, Evaluated };

  /// A module of source text, compiled with Goal::Module.
  static Module* create(VM& vm, std::shared_ptr<const Unit> unit);
  /// A module with these exports, undefined at first. Evaluating it calls `body`, which uses `set_export`.
  static Module* create_synthetic(VM& vm, const std::vector<std::u16string>& export_names, Value body);

  /// What it imports from; nothing for a synthetic module.
  [[nodiscard]] std::span<const ModuleRequest> requests() const;
  /// Null for a synthetic module.
  [[nodiscard]] const Unit* unit() const { return script_ ? script_->unit.get() : nullptr; }
  [[nodiscard]] Status status() const { return status_; }
  /// What its evaluation threw, or the hole.
  [[nodiscard]] Value evaluation_error() const { return evaluation_error_; }
  [[nodiscard]] bool has_top_level_await() const;
  /// Whether any module of its loaded graph has a top-level await.
  bool is_graph_async();

  /// The import or re-export that made `link` throw its SyntaxError.
  struct LinkFailure {
    Module* importer = nullptr;
    std::uint32_t request = 0;
    std::u16string name;
    Span span;
  };
  Result<void> link(VM& vm, LinkFailure* failure = nullptr);
  /// Evaluates the linked graph. Without a top-level await, the promise has settled when the task ends.
  Task<Promise*> evaluate(VM& vm);

  Object* namespace_object(VM& vm);
  Result<Object*> import_meta(VM& vm);
  void set_export(std::u16string_view name, Value value);

  void scan(Marker& marker) override;

  std::vector<Module*> dependencies; ///< One for each request.
  Value host_data;

private:
  friend class ModuleLinker;
  friend class ModuleEvaluator;

  Script* script_ = nullptr;
  Value body_;                 ///< A closure, or the function of a synthetic module.
  ModuleInfo synthetic_info_;  ///< The exports of a synthetic module.
  std::vector<Box*> bindings_; ///< The captures of the body.
  Box* namespace_ = nullptr;   ///< Boxed, so that it can be exported like any binding.
  Object* meta_ = nullptr;

  Status status_ = Status::Unlinked;
  Value evaluation_error_ = Value::hole();
  std::uint32_t dfs_index_ = 0;
  std::uint32_t dfs_ancestor_index_ = 0;
  Module* cycle_root_ = nullptr;
  std::uint32_t async_order_ = 0; ///< Not 0 while it is evaluated asynchronously.
  std::uint32_t pending_dependencies_ = 0;
  std::vector<Module*> async_parents_;
  Promise* top_level_promise_ = nullptr;
};

} // namespace loopline::js
