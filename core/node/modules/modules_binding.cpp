// binding('modules'): what the resolvers and the `module` library need to know of files and loaders.
#include "node/bindings.hpp"
#include "node/environment.hpp"
#include "node/modules/builtin_modules.hpp"
#include "node/modules/commonjs.hpp"
#include "node/surface.hpp"
#include "sim/path.hpp"

namespace loopline::node {

namespace {

/// Makes a native of a function of one string.
template <Result<Value> (*function)(VM&, const std::string&)>
Result<Value> on_text(VM& vm, const Arguments& arguments) {
  return function(vm, TRY(js::to_text(vm, arguments[0])));
}

sim::FileSystem& files(VM& vm) {
  return Environment::of(vm).session.files;
}

Result<Value> is_file(VM& vm, const std::string& path) {
  return Value::boolean(files(vm).kind_of(path) == sim::FileKind::File);
}

Result<Value> is_directory(VM& vm, const std::string& path) {
  return Value::boolean(files(vm).kind_of(path) == sim::FileKind::Directory);
}

Result<Value> real_path(VM& vm, const std::string& path) {
  return vm.string(files(vm).real_path(path).value_or(path));
}

Result<Value> text_of(VM& vm, const std::string& path) {
  return vm.string(read_text(Environment::of(vm), path));
}

Result<Value> parent_path(VM& vm, const std::string& path) {
  return vm.string(sim::parent_path(path));
}

Result<Value> url_of(VM& vm, const std::string& path) {
  return vm.string(file_url(path));
}

Result<Value> is_builtin(VM& /*vm*/, const std::string& specifier) {
  return Value::boolean(builtin_name(specifier).has_value());
}

Result<Value> create_require(VM& vm, const std::string& path) {
  CommonJsLoader& loader = *Environment::of(vm).commonjs;
  return loader.create_require(loader.create_module(path, nullptr));
}

Result<Value> resolve_path(VM& vm, const Arguments& arguments) {
  const std::string directory = TRY(js::to_text(vm, arguments[0]));
  return vm.string(sim::resolve_path(directory, TRY(js::to_text(vm, arguments[1]))));
}

Result<Value> make_builtin_names(VM& vm, const js::Member& /*member*/) {
  js::Array* names = vm.array();
  for (const std::string_view name : real_modules()) {
    if (!name.starts_with("node:")) names->append(vm.heap, vm.string(name));
  }
  return names;
}

Result<Value> make_cache(VM& vm, const js::Member& /*member*/) {
  return Environment::of(vm).commonjs->cache();
}

Result<Value> make_has_disk(VM& vm, const js::Member& /*member*/) {
  return Value::boolean(files(vm).has_disk());
}

Result<Value> make_requires_modules(VM& vm, const js::Member& /*member*/) {
  return Value::boolean(Environment::of(vm).profile.requires_es_modules);
}

constexpr js::Member members[] = {
    js::method("isFile", 1, on_text<is_file>),
    js::method("isDirectory", 1, on_text<is_directory>),
    js::method("realPath", 1, on_text<real_path>),
    js::method("readText", 1, on_text<text_of>),
    js::method("parentPath", 1, on_text<parent_path>),
    js::method("fileUrl", 1, on_text<url_of>),
    js::method("isBuiltin", 1, on_text<is_builtin>),
    js::method("createRequire", 1, on_text<create_require>),
    js::method("resolvePath", 2, resolve_path),
    js::link("Module", module_constructor),
    js::computed("builtinNames", make_builtin_names),
    js::computed("cache", make_cache),
    js::computed("hasDisk", make_has_disk),
    js::computed("requiresModules", make_requires_modules),
};

} // namespace

constinit const js::Builtin modules_binding = {.members = members};

} // namespace loopline::node
