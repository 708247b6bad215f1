#include "module_loader.hpp"

#include "js/builtins/json/json.hpp"
#include "js/unicode/utf.hpp"
#include "js/vm/operations.hpp"
#include "test_case.hpp"

namespace loopline::test262 {

using namespace js;

namespace {

Result<Value> export_default(VM&, const Arguments& arguments) {
  const auto& [value, module, unused] = NativeFunction::data_of(arguments);
  module.as_internal<Module>()->set_export(u"default", value);
  return Value::undefined();
}

Result<Module*> create_json_module(VM& vm, std::u16string_view source) {
  NativeFunction* body = vm.function(export_default, "", 0, {TRY(json_parse(vm, source))});
  Module* module = Module::create_synthetic(vm, {u"default"}, body);
  body->data[1] = Value::internal(module);
  return module;
}

} // namespace

Result<Module*> ModuleLoader::load(const std::filesystem::path& path) {
  const std::filesystem::path normal = path.lexically_normal();
  if (modules_.contains(normal)) return modules_[normal];
  const std::optional<std::string> source = read_file(normal);
  if (!source) return vm_.type_error("Cannot find module " + normal.string());
  if (normal.extension() == ".json") {
    Module* module = TRY(create_json_module(vm_, to_utf16(*source)));
    return modules_[normal] = module;
  }
  const CompileResult compiled = compile(to_utf16(*source), {.name = normal.string(), .goal = Goal::Module});
  if (!compiled) return throw_compile_error(vm_, compiled.error());
  return add(normal, *compiled);
}

Result<Module*> ModuleLoader::add(const std::filesystem::path& path, std::shared_ptr<const Unit> unit) {
  const std::filesystem::path normal = path.lexically_normal();
  Module* module = Module::create(vm_, std::move(unit));
  modules_[normal] = module;
  if (load_dependencies(normal, module).ok()) return module;
  modules_.erase(normal);
  return Thrown{};
}

Result<void> ModuleLoader::load_dependencies(const std::filesystem::path& path, Module* module) {
  std::vector<Module*> dependencies;
  for (const ModuleRequest& request : module->requests()) {
    dependencies.push_back(TRY(load(path.parent_path() / to_utf8(request.specifier))));
  }
  module->dependencies = std::move(dependencies);
  return {};
}

void ModuleLoader::scan(Marker& marker) {
  for (const auto& [path, module] : modules_) {
    marker.mark(module);
  }
}

} // namespace loopline::test262
