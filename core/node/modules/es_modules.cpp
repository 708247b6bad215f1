// The entry and `import()`.
#include "node/modules/es_modules.hpp"

#include "host/tracer.hpp"
#include "node/environment.hpp"
#include "node/modules/commonjs.hpp"
#include "node/modules/import_rounds.hpp"
#include "sim/path.hpp"

#include <algorithm>
#include <utility>

namespace loopline::node {

struct EsModuleLoader::Import final : js::Cell {
  enum class Step : std::uint8_t { Join, Link, Evaluate, AwaitEvaluation, Fulfil, Reject };

  void scan(js::Marker& marker) override {
    marker.mark(promise);
    marker.mark_value(reason);
  }

  /// What `import()` returned. The entry has none.
  js::Promise* promise = nullptr;
  ModuleRecord* record = nullptr;
  Value reason;
  Step step = Step::Join;
  /// How many rounds of microtasks are to pass before that step.
  int rounds_left = 0;
  /// How many trips through the pool are to come before those rounds.
  int trips_left = 0;
  bool needs_scanner = false;
  trace::CallbackId id = 0;
};

namespace {

using Import = EsModuleLoader::Import;
using Step = Import::Step;

constexpr std::string_view reading_trips[] = {"open", "fstat", "read", "close"};
constexpr int trips_per_file = std::size(reading_trips);

Task<Value> continue_import(VM& vm, Arguments arguments) {
  const auto& data = js::NativeFunction::data_of(arguments);
  co_await Environment::of(vm).es_modules->advance(*data[0].as_internal<Import>(), arguments[0], data[1].as_boolean());
  co_return Value();
}

Value continuation(VM& vm, Import& import, bool has_failed = false) {
  return vm.function(js::as_native<continue_import>, "", 0, {Value::internal(&import), Value::boolean(has_failed)});
}

/// How many levels of a graph hold files that were read just now. CommonJS is read at once, but waits about as
/// long for the scanner of its exports, if there is none yet.
int levels_read(ModuleGraph& graph, js::Module* root, std::int32_t first_new, bool has_scanner) {
  std::vector<bool> is_seen(graph.size());
  int levels = 0;
  for (std::vector<js::Module*> level = {root};; ++levels) {
    bool has_read = false;
    for (js::Module* module : std::exchange(level, {})) {
      const ModuleRecord& record = graph.record_of(*module);
      if (record.number < first_new || record.kind == ModuleRecord::Kind::Builtin || is_seen[record.number]) continue;
      is_seen[record.number] = true;
      has_read |= record.kind != ModuleRecord::Kind::CommonJs || !has_scanner;
      level.insert(level.end(), module->dependencies.begin(), module->dependencies.end());
    }
    if (!has_read) return levels;
  }
}

} // namespace

bool is_loader_callback(Value callback) {
  return js::is_native(callback, js::as_native<continue_import>);
}

EsModuleLoader::EsModuleLoader(Environment& environment)
    : js::RootSource(environment.vm.heap), graph(environment), environment_(environment), vm_(environment.vm) {}

Result<void> EsModuleLoader::start_entry(const Source& source) {
  Import& import = *vm_.make<Import>();
  import.record = &graph.load(source);
  entry_is_pending_ = true;
  int depth = 0;
  TRY(graph.load_dependencies(*import.record, depth));
  if (environment_.profile.reads_modules_on_pool) {
    import.trips_left = trips_per_file * levels_read(graph, import.record->module, 0, false);
    import.needs_scanner = graph.commonjs_count > 0;
  }
  import.step = Step::Link;
  proceed(import, 1);
  return {};
}

Result<Value> EsModuleLoader::import_dynamically(js::Script* referrer, js::String* specifier, Object* attributes) {
  if (!environment_.profile.has_es_modules) {
    return vm_.refuse("import() on " + std::string(environment_.profile.name), "require, or a later runtime");
  }
  while (referrer != nullptr && referrer->parent != nullptr)
    referrer = referrer->parent;
  std::string importer = environment_.launch.entry;
  if (referrer != nullptr && referrer->module != nullptr) {
    importer = graph.record_of(*referrer->module).path;
  } else if (referrer != nullptr && referrer->unit->name.starts_with('/')) {
    importer = referrer->unit->name;
  }

  if (environment_.commonjs->main_module().is_object()) environment_.spend(sim::costs::first_import, {});

  Import& import = *vm_.make<Import>();
  import.promise = js::Promise::create(vm_);
  if (environment_.recorder.recording()) {
    trace::Origin origin = environment_.origin({}, "import");
    origin.label = environment_.recorder.text(sim::base_name(specifier->utf8()));
    import.id = environment_.recorder.schedule(origin, {trace::Place::Microtasks});
  }
  TRY(begin(import, specifier, importer, attributes));
  return import.promise;
}

// All is read at once. What remains is to let as many rounds and trips pass as Node's loader takes.
Result<void> EsModuleLoader::begin(Import& import, Value specifier, const std::string& importer, Object* attributes) {
  const ImportRounds& rounds = environment_.profile.import_rounds;
  const int trips_per_level = environment_.profile.reads_modules_on_pool ? trips_per_file : 0;
  const std::int32_t first_new = graph.size();
  const int known_commonjs = graph.commonjs_count;

  Result<ModuleGraph::Target> target = graph.resolve(specifier, importer, attributes);
  if (!target.ok()) return fail(import, rounds.not_found - 1);
  Result<ModuleRecord*> loaded = graph.load(target.take(), importer);
  if (!loaded.ok()) {
    import.trips_left = trips_per_level;
    return fail(import, rounds.not_found - (rounds.links_asynchronously ? 0 : 1));
  }
  ModuleRecord& record = *(import.record = loaded.take());
  int depth = 0;
  const bool is_loaded = graph.load_dependencies(record, depth).ok();
  import.trips_left = trips_per_level * levels_read(graph, record.module, first_new, has_scanner_);
  import.needs_scanner = graph.commonjs_count > known_commonjs;
  if (!is_loaded) return fail(import, failure_round(depth, rounds) - 1);
  TRY(graph.fill_exports(record));

  if (record.module->status() == js::Module::Status::Unlinked && waiting_.try_emplace(&record).second) {
    import.step = Step::Link;
    import.rounds_left = evaluation_round(graph, record, first_new, rounds) - 1;
    if (import.trips_left > 0 && record.kind == ModuleRecord::Kind::CommonJs) {
      awaiting_scanner_.push_back(&import);
      environment_.recorder.move(import.id, {trace::Place::Promises}, trace::silent);
      if (awaiting_scanner_.size() > 1) return {};
    }
    proceed(import, import.rounds_left);
  } else {
    proceed(import, rounds.start);
  }
  return {};
}

Result<void> EsModuleLoader::fail(Import& import, int rounds) {
  import.reason = TRY(vm_.take_exception());
  import.step = Step::Reject;
  proceed(import, rounds);
  return {};
}

void EsModuleLoader::proceed(Import& import, int rounds) {
  import.rounds_left = rounds;
  if (import.trips_left == 0) {
    host::queue_microtask(vm_, continuation(vm_, import));
    return;
  }
  const std::string_view trip = reading_trips[(trips_per_file - (import.trips_left % trips_per_file)) % trips_per_file];
  environment_.recorder.move(import.id, {trace::Place::Promises}, trace::silent);
  environment_.submit({.label = std::string(trip), .cost = sim::costs::file_trip}, continuation(vm_, import));
}

Task<void> EsModuleLoader::advance(Import& import, Value outcome, bool has_failed) {
  const ImportRounds& rounds = environment_.profile.import_rounds;
  const bool is_entry = import.promise == nullptr;
  if (import.trips_left > 0) {
    if (--import.trips_left > 0) co_return proceed(import, import.rounds_left);
    has_scanner_ |= import.needs_scanner;
    const bool leads = !awaiting_scanner_.empty() && awaiting_scanner_.front() == &import;
    for (Import* ready : leads ? std::exchange(awaiting_scanner_, {}) : std::vector{&import}) {
      ready->trips_left = 0;
      environment_.recorder.move(ready->id, {trace::Place::Microtasks}, trace::silent);
      proceed(*ready, ready->rounds_left);
    }
    co_return;
  }
  if (import.rounds_left > 1) co_return proceed(import, import.rounds_left - 1);

  switch (import.step) {
  case Step::Join: co_return join(import);
  case Step::Link: co_return co_await link(import);
  case Step::Evaluate: co_return co_await evaluate(import);
  case Step::AwaitEvaluation:
    import.reason = outcome;
    import.step = has_failed ? Step::Reject : Step::Fulfil;
    if (has_failed) co_await add_advice(*import.record, outcome);
    if (is_entry) entry_is_pending_ = false;
    if (!is_entry || has_failed) proceed(import, is_entry ? rounds.entry_error - 1 : rounds.finish - 2);
    co_return;
  case Step::Fulfil: co_return co_await import.promise->resolve(vm_, import.record->module->namespace_object(vm_));
  case Step::Reject:
    environment_.recorder.cancel(import.id, trace::silent);
    if (!is_entry) co_return import.promise->reject(vm_, import.reason);
    entry_is_pending_ = false;
    co_await environment_.lifecycle.raise(import.reason, Lifecycle::Origin::Rejection);
  }
}

void EsModuleLoader::join(Import& import) {
  if (const auto linker = waiting_.find(import.record); linker != waiting_.end()) {
    linker->second.push_back(&import);
  } else {
    import.step = Step::Evaluate;
    proceed(import, 1);
  }
}

Result<void> EsModuleLoader::link(Import& import) {
  std::vector<Import*> imports = {&import};
  if (const auto others = waiting_.extract(import.record)) {
    imports.insert(imports.end(), others.mapped().begin(), others.mapped().end());
  }
  for (Import* each : imports) {
    if (graph.link(*each->record).ok()) {
      each->step = Step::Evaluate;
      proceed(*each, 1);
    } else {
      TRY(fail(*each, environment_.profile.import_rounds.link_error));
    }
  }
  return {};
}

Task<void> EsModuleLoader::evaluate(Import& import) {
  const bool is_entry = import.promise == nullptr;
  if (is_entry) {
    environment_.begin(
        {environment_.schedule_script(import.record->path), trace::Place::Script, trace::Rule::ModuleJob});
  } else {
    environment_.begin({import.id, trace::Place::Microtasks});
  }
  const int failures = graph.failed_commonjs();
  Result<js::Promise*> evaluation = co_await js::attempt(import.record->module->evaluate(vm_));
  if (environment_.recorder.recording() && import.record->module->status() == js::Module::Status::EvaluatingAsync) {
    environment_.tracer()->pause();
  }
  environment_.end();

  import.step = Step::AwaitEvaluation;
  js::Promise* const promise = co_await evaluation;
  const bool is_commonjs = import.record->kind == ModuleRecord::Kind::CommonJs;
  if (graph.failed_commonjs() > failures && (is_commonjs || environment_.profile.reads_modules_on_pool)) {
    // The throw reaches the loader without the round that a promise takes. The older loader gets a dependency's that
    // way too, and leaves the importer's promise unhandled.
    if (is_commonjs) promise->is_handled = true;
    co_return co_await advance(import, promise->result(), true);
  }
  js::Observer* const observer = std::exchange(vm_.observer, nullptr);
  js::perform_promise_then(vm_, promise, continuation(vm_, import), continuation(vm_, import, true));
  vm_.observer = observer;
}

Result<void> EsModuleLoader::add_advice(const ModuleRecord& record, Value error) {
  if (!error.is_object() || error.as_object()->kind() != js::ObjectKind::Error) return {};
  TRY(call_library(vm_, "internal/modules/advice", "onEvaluationError",
                   {error, vm_.string(record.path), Value::boolean(record.module->has_top_level_await())}));
  return {};
}

Result<void> EsModuleLoader::initialize_import_meta(const js::Module& module, Object* meta) {
  const ModuleRecord& record = graph.record_of(module);
  const js::Native resolve = [](VM& vm, const Arguments& arguments) {
    return call_library(vm, "internal/modules/resolve-import", "resolveToUrl",
                        {arguments[0], js::NativeFunction::data_of(arguments)[0]});
  };
  put(vm_, meta, "dirname", vm_.string(sim::parent_path(record.path)));
  put(vm_, meta, "filename", vm_.string(record.path));
  put(vm_, meta, "main", Value::boolean(record.number == 0 && environment_.commonjs->main_module().is_undefined()));
  put(vm_, meta, "resolve", vm_.function(resolve, "resolve", 1, {vm_.string(record.path)}));
  put(vm_, meta, "url", vm_.string(record.url));
  return {};
}

void EsModuleLoader::scan(js::Marker& marker) {
  for (Import* import : awaiting_scanner_)
    marker.mark(import);
  for (const auto& [record, imports] : waiting_) {
    for (Import* import : imports)
      marker.mark(import);
  }
}

} // namespace loopline::node
