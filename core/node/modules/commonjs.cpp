#include "node/modules/commonjs.hpp"

#include "js/builtins/intrinsics.hpp"
#include "js/vm/script.hpp"
#include "node/environment.hpp"
#include "node/modules/builtin_modules.hpp"
#include "node/modules/es_modules.hpp"
#include "node/surface.hpp"
#include "sim/path.hpp"

#include <algorithm>

namespace loopline::node {

namespace {

constexpr std::string_view resolver = "internal/modules/resolve-require";
constexpr std::string_view cycles = "internal/modules/cycles";
/// Marks a module that was required while it was loading.
constexpr std::string_view in_cycle = "_inCycle";

Task<Value> bound_require(VM& vm, Arguments arguments) {
  return Environment::of(vm).commonjs->require(js::NativeFunction::data_of(arguments)[0].as_object(), arguments[0]);
}

Task<Value> module_require(VM& vm, Arguments arguments) {
  Object* const module = co_await js::to_object(vm, arguments.this_value());
  co_return co_await Environment::of(vm).commonjs->require(module, arguments[0]);
}

/// `require.resolve` and its `paths`: the resolver's function of the same name, given the module first.
Result<Value> ask_resolver(VM& vm, const Arguments& arguments) {
  const auto* function = arguments.callee()->as<js::NativeFunction>();
  return call_library(vm, resolver, function->name->utf8(), {function->data[0], arguments[0], arguments[1]});
}

Result<Value> refuse_constructor(VM& vm, const Arguments& /*arguments*/) {
  return vm.refuse("new Module", "module.createRequire");
}

Result<Value> make_stand_in_method(VM& vm, const js::Member& member) {
  return make_stand_in(vm, std::string("module.") + member.name, RealMember::Kind::Function);
}

constexpr js::Member module_members[] = {
    js::link("constructor", module_constructor),
    js::method("require", 1, js::as_native<module_require>),
    js::computed("load", make_stand_in_method),
    js::computed("_compile", make_stand_in_method),
};
constinit const js::Builtin module_prototype = {.prototype = &js::object_prototype, .members = module_members};
constexpr js::Member module_statics[] = {js::prototype_link(module_prototype)};

/// `module.paths`
js::Array* node_module_paths(VM& vm, std::string_view path) {
  js::Array* paths = vm.array();
  while (path != "/") {
    path = sim::parent_path(path);
    if (sim::base_name(path) != "node_modules")
      paths->append(vm.heap, vm.string(sim::resolve_path(path, "node_modules")));
  }
  return paths;
}

} // namespace

constinit const js::Builtin module_constructor = {.prototype = &js::function_prototype,
                                                  .members = module_statics,
                                                  .function = refuse_constructor,
                                                  .name = "Module",
                                                  .is_constructor = true};

CommonJsLoader::CommonJsLoader(Environment& environment)
    : environment_(environment), vm_(environment.vm), cache_(vm_.root(vm_.make<Object>(vm_, nullptr))),
      main_(vm_.root(Value())) {}

Object* CommonJsLoader::create_module(std::string_view path, Object* parent) {
  auto* module = vm_.make<Object>(vm_, vm_.intrinsic(module_prototype));
  js::String* const filename = vm_.string(path);
  put(vm_, module, "id", filename);
  put(vm_, module, "path", vm_.string(sim::parent_path(path)));
  put(vm_, module, "exports", vm_.object());
  put(vm_, module, "filename", filename);
  put(vm_, module, "loaded", Value::boolean(false));
  put(vm_, module, "children", vm_.array());
  put(vm_, module, "paths", node_module_paths(vm_, path));
  module->put(vm_, vm_.key("parent"), parent != nullptr ? Value(parent) : Value(), js::attribute::hidden);
  return module;
}

Object* CommonJsLoader::create_require(Object* module) {
  js::NativeFunction* function = vm_.function(js::as_native<bound_require>, "require", 1, {module});
  js::NativeFunction* resolve = vm_.function(ask_resolver, "resolve", 2, {module});
  function->ensure_properties(vm_);
  resolve->ensure_properties(vm_);
  put(vm_, resolve, "paths", vm_.function(ask_resolver, "paths", 1, {module}));
  put(vm_, function, "resolve", resolve);
  put(vm_, function, "main", *main_);
  put(vm_, function, "cache", *cache_);
  function->put(vm_, vm_.key("extensions"), make_stand_in(vm_, "require.extensions", RealMember::Kind::Object),
                js::attribute::hidden);
  return function;
}

Task<void> CommonJsLoader::run_entry(Source source) {
  Object* const module = create_module(source.path, nullptr);
  put(vm_, module, "id", vm_.string("."));
  module->put(vm_, vm_.key("parent"), Value::null(), js::attribute::hidden);
  *main_ = module;

  environment_.begin({environment_.schedule_script(source.path), trace::Place::Script, trace::Rule::Script});
  const Result<void> result = co_await js::attempt(run_cached(module, std::move(source)));
  environment_.end();
  co_await result;
}

Task<Value> CommonJsLoader::require(Object* parent, Value request) {
  const std::string specifier = request.is_string() ? request.as_string()->utf8() : "";
  if (const std::optional<std::string_view> name = builtin_name(specifier)) {
    co_await check_builtin(vm_, *name, co_await js::to_text(vm_, co_await js::get(vm_, parent, "filename")));
    spend_on_builtin(vm_, *name);
    co_return co_await load_builtin(vm_, *name);
  }
  const std::string path = co_await js::to_text(vm_, co_await call_library(vm_, resolver, "locate", {parent, request}));
  if (const std::optional<std::string_view> name = builtin_name(path)) co_return co_await load_builtin(vm_, *name);
  co_return co_await load(path, parent);
}

bool CommonJsLoader::is_loading(std::string_view path) {
  const Value module = cache_->peek(vm_.key(path));
  return module.is_object() && module.as_object()->peek(vm_.key("loaded")) == Value::boolean(false);
}

Task<Value> CommonJsLoader::load(std::string path, Object* parent) {
  js::Root<Value> module = vm_.root(co_await js::get(vm_, *cache_, path));
  if ((*module).is_object()) {
    const auto message = is_loading(path) ? trace::Message::ModuleCycle : trace::Message::ModuleCached;
    environment_.recorder.note({message, 0, sim::base_name(path)});
    if (message == trace::Message::ModuleCycle && parent != nullptr) {
      (*module).as_object()->put(vm_, vm_.key(in_cycle), Value::boolean(true), js::attribute::hidden);
      co_await call_library(vm_, cycles, "watchUnfinished", {*module});
    }
  } else {
    environment_.time().spend(sim::costs::module_file);
    Source source = co_await read_source(environment_, path);
    *module = create_module(path, parent);
    co_await run_cached((*module).as_object(), std::move(source));
  }
  if (parent != nullptr) co_await adopt(parent, *module);
  co_return co_await js::get(vm_, *module, "exports");
}

Result<void> CommonJsLoader::adopt(Object* parent, Value child) {
  auto* children = TRY(js::get(vm_, parent, "children")).as<js::Array>();
  if (children == nullptr || !children->is_plain()) return {};
  for (std::uint32_t index = 0; index < children->length(); ++index) {
    if (children->elements()[index] == child) return {};
  }
  children->append(vm_.heap, child);
  return {};
}

// A module is cached before its body runs, so a cycle sees its unfinished exports. One that throws is forgotten.
Task<void> CommonJsLoader::run_cached(Object* module, Source source) {
  const js::Root<Object*> kept = vm_.root(module);
  const std::string path = source.path;
  co_await js::set(vm_, *cache_, path, module);
  const Result<void> result = co_await js::attempt(run(module, std::move(source)));
  if (!result.ok()) cache_->remove(vm_, vm_.key(path));
  co_await result;
  if (!module->peek(vm_.key(in_cycle)).is_hole()) co_await call_library(vm_, cycles, "stopWatching", {module});
  co_await module->set(vm_, vm_.key("loaded"), Value::boolean(true), module);
}

Task<void> CommonJsLoader::run(Object* module, Source source) {
  if (source.format == Format::Json) {
    put(vm_, module, "exports", co_await call_library(vm_, resolver, "readJson", {vm_.string(source.path)}));
  } else if (source.format == Format::EsModule) {
    put(vm_, module, "exports", co_await environment_.es_modules->require(std::move(source), module));
  } else {
    const Value exports = module->peek(vm_.key("exports"));
    const Value arguments[] = {exports, create_require(module), module, vm_.string(source.path),
                               vm_.string(sim::parent_path(source.path))};
    co_await js::invoke(js::instantiate(vm_, source.unit), exports, arguments);
  }
}

} // namespace loopline::node
