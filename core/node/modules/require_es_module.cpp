// `require` of an ES module. https://nodejs.org/api/modules.html#loading-ecmascript-modules-using-require
#include "node/environment.hpp"
#include "node/modules/commonjs.hpp"
#include "node/modules/es_modules.hpp"

namespace loopline::node {

namespace {

/// Compilers to CommonJS look for `__esModule` to tell a default export from the module itself.
constexpr std::string_view marked_namespace =
    "export * from 'module'; export { default } from 'module'; export const __esModule = true;";

/// A module of the graph of `root` that is in the middle of running, or null.
const ModuleRecord* find_running(Environment& environment, ModuleGraph& graph, js::Module* root) {
  std::vector<bool> is_seen(graph.size());
  for (std::vector<js::Module*> ahead = {root}; !ahead.empty();) {
    const js::Module* module = ahead.back();
    ahead.pop_back();
    const ModuleRecord& record = graph.record_of(*module);
    if (is_seen[record.number] || module->status() == js::Module::Status::Evaluated) continue;
    is_seen[record.number] = true;
    if (module->status() == js::Module::Status::Evaluating) return &record;
    if (record.kind == ModuleRecord::Kind::CommonJs && environment.commonjs->is_loading(record.path)) return &record;
    ahead.insert(ahead.end(), module->dependencies.begin(), module->dependencies.end());
  }
  return nullptr;
}

} // namespace

Task<Value> EsModuleLoader::require(Source source, Object* requirer) {
  const Value parent = co_await js::get(vm_, requirer, "parent");
  const std::string from =
      parent.is_object() ? co_await js::to_text(vm_, co_await js::get(vm_, parent, "filename")) : "";
  if (!environment_.profile.requires_es_modules) {
    co_await js::fail(throw_coded(vm_, "ERR_REQUIRE_ESM",
                                  "require() of ES Module " + source.path +
                                      " not supported.\nInstead change the require of " + source.path +
                                      " to a dynamic import() which is available in all CommonJS modules."));
  }

  ModuleRecord& record = graph.load(source);
  int depth = 0;
  co_await graph.load_dependencies(record, depth);
  if (const ModuleRecord* running = find_running(environment_, graph, record.module)) {
    const char* const what = running->kind == ModuleRecord::Kind::CommonJs ? "import CommonJS" : "require() ES";
    co_await js::fail(
        throw_coded(vm_, "ERR_REQUIRE_CYCLE_MODULE",
                    std::string("Cannot ") + what + " Module " + running->path + " in a cycle. (from " + from + ")"));
  }
  co_await graph.link(record);
  if (record.module->is_graph_async()) {
    co_await js::fail(
        throw_coded(vm_, "ERR_REQUIRE_ASYNC_MODULE",
                    "require() cannot be used on an ESM graph with top-level await. Use import() instead. To "
                    "see where the top-level await comes from, use --experimental-print-required-tla.\n  From " +
                        from + " \n  Requiring " + source.path + " "));
  }

  js::Promise* const evaluation = co_await record.module->evaluate(vm_);
  if (evaluation->state() == js::Promise::State::Rejected) {
    evaluation->is_handled = true;
    co_await add_advice(record, evaluation->result());
    co_await js::fail(vm_.raise(evaluation->result()));
  }
  co_return co_await exports_for_require(*record.module);
}

Task<Value> EsModuleLoader::exports_for_require(js::Module& module) {
  Object* const exports = module.namespace_object(vm_);
  if (co_await exports->has_property(vm_, vm_.key("module.exports"))) {
    co_return co_await js::get(vm_, exports, "module.exports");
  }
  const bool has_default = co_await exports->has_property(vm_, vm_.key("default"));
  if (!has_default || co_await exports->has_property(vm_, vm_.key("__esModule"))) co_return exports;

  const js::CompileOptions options{.name = "node:module", .goal = js::Goal::Module, .origin = js::Origin::Library};
  const js::Root<js::Module*> marked =
      vm_.root(js::Module::create(vm_, *environment_.session.store.compile(marked_namespace, options)));
  marked->dependencies = {&module};
  co_await marked->link(vm_);
  co_await marked->evaluate(vm_);
  co_return marked->namespace_object(vm_);
}

} // namespace loopline::node
