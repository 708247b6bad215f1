#pragma once

#include "node/modules/module_graph.hpp"

#include <map>
#include <vector>

namespace loopline::node {

/// When ES modules run: as the entry, for `import()` and for `require`. https://nodejs.org/api/esm.html
class EsModuleLoader final : public js::RootSource {
public:
  explicit EsModuleLoader(Environment& environment);

  /// Loads the entry's graph. It runs later, inside a microtask.
  Result<void> start_entry(const Source& source);
  /// Whether the entry is an ES module that has not finished.
  [[nodiscard]] bool entry_is_pending() const { return entry_is_pending_; }

  /// `import(specifier)`
  Result<Value> import_dynamically(js::Script* referrer, js::String* specifier, Object* attributes);
  /// What `require` gives for an ES module, which it evaluates at once. `requirer` is the new `module` object.
  Task<Value> require(Source source, Object* requirer);
  Result<void> initialize_import_meta(const js::Module& module, Object* meta);

  void scan(js::Marker& marker) override;

  ModuleGraph graph;

  /// The entry or one `import()`, on its way through the loader.
  struct Import;
  /// Takes the next step of an import. `outcome` is the reason if its evaluation has just failed.
  Task<void> advance(Import& import, Value outcome, bool has_failed);

private:
  Result<void> begin(Import& import, Value specifier, const std::string& importer, Object* attributes);
  /// Rejects with the pending exception, after so many rounds.
  Result<void> fail(Import& import, int rounds);
  /// Takes the next step after so many rounds, and any trips that are left.
  void proceed(Import& import, int rounds);
  void join(Import& import);
  Result<void> link(Import& import);
  Task<void> evaluate(Import& import);
  Result<void> add_advice(const ModuleRecord& record, Value error);
  Task<Value> exports_for_require(js::Module& module);

  Environment& environment_;
  VM& vm_;
  bool entry_is_pending_ = false;
  /// Whether the older loader has compiled the code that finds the exports of CommonJS.
  bool has_scanner_ = false;
  /// The imports of CommonJS files that wait for that. The first makes the trips that stand for the wait.
  std::vector<Import*> awaiting_scanner_;
  /// For each graph that an import is about to link, the other imports that wait for it.
  std::map<const ModuleRecord*, std::vector<Import*>> waiting_;
};

/// Whether `callback` is the loader's own. Its jobs only pass the time, and are not shown.
bool is_loader_callback(Value callback);

} // namespace loopline::node
