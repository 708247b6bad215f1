#include "node/modules/module_graph.hpp"

#include "js/builtins/intrinsics.hpp"
#include "js/unicode/utf.hpp"
#include "node/environment.hpp"
#include "node/fatal_error.hpp"
#include "node/modules/builtin_modules.hpp"
#include "node/modules/commonjs.hpp"
#include "node/modules/es_modules.hpp"
#include "node/surface.hpp"

#include <algorithm>
#include <utility>

namespace loopline::node {

namespace {

using Kind = ModuleRecord::Kind;

constexpr std::u16string_view default_export = u"default";
constexpr std::u16string_view whole_export = u"module.exports";

/// The body of an imported CommonJS or JSON file. Its named exports are copied once, when it has run.
Task<Value> run_commonjs(VM& vm, Arguments arguments) {
  Environment& environment = Environment::of(vm);
  const auto& module = *js::NativeFunction::data_of(arguments)[0].as_internal<js::Module>();
  const ModuleRecord& record = environment.es_modules->graph.record_of(module);
  const Value exports = co_await environment.commonjs->load(record.path, nullptr);
  record.module->set_export(default_export, exports);
  for (const std::u16string& name : record.export_names) {
    if (name == whole_export) {
      record.module->set_export(name, exports);
    } else if (exports.is_object() && co_await js::has_own_property(vm, exports.as_object(), vm.key(name))) {
      record.module->set_export(name, co_await js::get(vm, exports, vm.key(name)));
    }
  }
  co_return Value();
}

} // namespace

ModuleGraph::ModuleGraph(Environment& environment)
    : js::RootSource(environment.vm.heap), environment_(environment), vm_(environment.vm) {}

ModuleRecord& ModuleGraph::add(ModuleRecord record) {
  record.number = size();
  record.module->host_data = Value::integer(record.number);
  ModuleRecord& added = records_.emplace_back(std::move(record));
  return *(by_url_[added.url] = &added);
}

Result<ModuleGraph::Target> ModuleGraph::resolve(Value specifier, std::string_view importer, Object* attributes) {
  const std::string text = TRY(js::to_text(vm_, specifier));
  if (builtin_name(text)) return Target{text, text};
  const Value found =
      TRY(call_library(vm_, "internal/modules/resolve-import", "resolveImport",
                       {specifier, vm_.string(importer), attributes != nullptr ? attributes : vm_.object()}));
  std::string url = TRY(js::to_text(vm_, TRY(js::get(vm_, found, "url"))));
  return Target{std::move(url), TRY(js::to_text(vm_, TRY(js::get(vm_, found, "path"))))};
}

Result<ModuleRecord*> ModuleGraph::load(const Target& target, std::string_view importer) {
  if (const std::optional<std::string_view> name = builtin_name(target.path))
    return load_builtin_module(*name, importer);
  if (const auto known = by_url_.find(target.url); known != by_url_.end()) return known->second;
  environment_.time().spend(sim::costs::module_file);
  const Source source = TRY(read_source(environment_, target.path));
  if (source.format != Format::EsModule) return load_commonjs(target, source.format);
  return &add({target.url, target.path, Kind::EsModule, js::Module::create(vm_, source.unit)});
}

ModuleRecord& ModuleGraph::load(const Source& source) {
  std::string url = file_url(source.path);
  if (const auto known = by_url_.find(url); known != by_url_.end()) return *known->second;
  return add({std::move(url), source.path, Kind::EsModule, js::Module::create(vm_, source.unit)});
}

Result<ModuleRecord*> ModuleGraph::load_commonjs(const Target& target, Format format) {
  ModuleRecord record{target.url, target.path, format == Format::Json ? Kind::Json : Kind::CommonJs};
  if (record.kind == Kind::CommonJs) {
    ++commonjs_count;
    const Value found =
        TRY(call_library(vm_, "internal/modules/commonjs-exports", "exportNames", {vm_.string(target.path)}));
    for (const Value name : TRY(js::create_list_from_array_like(vm_, found))) {
      if (name.as_string()->view() != whole_export) record.export_names.emplace_back(name.as_string()->view());
    }
    if (environment_.profile.exports_module_exports) record.export_names.emplace_back(whole_export);
  }
  std::vector<std::u16string> names = record.export_names;
  names.emplace_back(default_export);
  js::NativeFunction* body = vm_.function(js::as_native<run_commonjs>, "", 0);
  record.module = js::Module::create_synthetic(vm_, names, body);
  body->data[0] = Value::internal(record.module);
  return &add(std::move(record));
}

Result<ModuleRecord*> ModuleGraph::load_builtin_module(std::string_view name, std::string_view importer) {
  TRY(check_builtin(vm_, name, importer));
  std::string url = "node:" + std::string(name);
  if (const auto known = by_url_.find(url); known != by_url_.end()) return known->second;

  spend_on_builtin(vm_, name);
  std::vector<std::u16string> names = {std::u16string(default_export)};
  for (const RealMember& member : real_members(name))
    names.push_back(js::to_utf16(member.name));
  if (name == "process") names.emplace_back(u"exitCode");
  const Value exports = TRY(load_builtin(vm_, name));
  js::Module* module = js::Module::create_synthetic(vm_, names, vm_.intrinsic(js::function_prototype));
  module->set_export(default_export, exports);
  return &add({std::move(url), std::string(name), Kind::Builtin, module});
}

Result<void> ModuleGraph::fill_export(ModuleRecord& record, std::u16string_view name) {
  const std::string text = js::to_utf8(name);
  const std::vector<RealMember> members = real_members(record.path);
  if (std::ranges::find(members, text, &RealMember::name) == members.end()) return {};
  record.module->set_export(name, TRY(js::get(vm_, TRY(load_builtin(vm_, record.path)), text)));
  return {};
}

Result<void> ModuleGraph::fill_exports(ModuleRecord& record) {
  if (record.kind != Kind::Builtin) return {};
  Object* const exports = TRY(load_builtin(vm_, record.path)).as_object();
  for (const RealMember& member : real_members(record.path)) {
    const Value value = TRY(read_or_stand_in(vm_, exports, record.path, member));
    record.module->set_export(js::to_utf16(member.name), value);
  }
  return {};
}

// Reading a member may load another library, so only those that the importer names are read.
Result<void> ModuleGraph::fill_imported(ModuleRecord& builtin, const js::ModuleInfo& importer, std::uint32_t request) {
  for (const js::ImportEntry& entry : importer.imports) {
    if (entry.request == request) TRY(entry.name ? fill_export(builtin, *entry.name) : fill_exports(builtin));
  }
  const bool passes_on = std::ranges::count(importer.star_exports, request) > 0 ||
                         std::ranges::count(importer.indirect_exports, request, &js::IndirectExport::request) > 0;
  return passes_on ? fill_exports(builtin) : Result<void>();
}

Result<void> ModuleGraph::load_requests(ModuleRecord& record) {
  std::vector<js::Module*>& dependencies = record.module->dependencies;
  while (dependencies.size() < record.module->requests().size()) {
    const auto index = static_cast<std::uint32_t>(dependencies.size());
    const js::ModuleRequest& request = record.module->requests()[index];
    Object* attributes = vm_.object();
    for (const auto& [key, value] : request.attributes)
      attributes->put(vm_, vm_.key(key), vm_.string(value));
    ModuleRecord* dependency =
        TRY(load(TRY(resolve(vm_.string(request.specifier), record.path, attributes)), record.path));
    if (dependency->kind == Kind::Builtin) TRY(fill_imported(*dependency, *record.module->unit()->module, index));
    dependencies.push_back(dependency->module);
  }
  return {};
}

Result<void> ModuleGraph::load_dependencies(ModuleRecord& root, int& depth) {
  std::vector<bool> is_seen;
  std::vector<js::Module*> level = {root.module};
  for (depth = 0; !level.empty(); ++depth) {
    for (js::Module* module : std::exchange(level, {})) {
      ModuleRecord& record = record_of(*module);
      is_seen.resize(records_.size());
      if (is_seen[record.number] || module->status() != js::Module::Status::Unlinked) continue;
      is_seen[record.number] = true;
      TRY(load_requests(record));
      level.insert(level.end(), module->dependencies.begin(), module->dependencies.end());
    }
  }
  return {};
}

Result<void> ModuleGraph::link(ModuleRecord& root) {
  if (root.module->status() != js::Module::Status::Unlinked) return {};
  js::Module::LinkFailure failure;
  if (root.module->link(vm_, &failure).ok()) return {};
  if (failure.importer == nullptr) return Thrown{};

  std::string message = TRY(js::to_text(vm_, TRY(js::get(vm_, TRY(vm_.take_exception()), vm_.names.message))));
  const js::Unit& unit = *failure.importer->unit();
  if (record_of(*failure.importer->dependencies[failure.request]).kind == Kind::CommonJs) {
    const Value specifier = vm_.string(failure.importer->requests()[failure.request].specifier);
    message = TRY(js::to_text(vm_, TRY(call_library(vm_, "internal/modules/advice", "onMissingName",
                                                    {specifier, vm_.string(failure.name)}))));
  }
  return throw_syntax_error(environment_, unit.name, js::to_utf8(unit.source),
                            {.message = message, .span = failure.span});
}

int ModuleGraph::failed_commonjs() const {
  return static_cast<int>(std::ranges::count_if(records_, [](const ModuleRecord& record) {
    return record.kind == Kind::CommonJs && !record.module->evaluation_error().is_hole();
  }));
}

void ModuleGraph::scan(js::Marker& marker) {
  for (const ModuleRecord& record : records_)
    marker.mark(record.module);
}

} // namespace loopline::node
