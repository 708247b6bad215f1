#include "browser/scripts.hpp"

#include "browser/costs.hpp"
#include "browser/window.hpp"
#include "js/unicode/utf.hpp"
#include "js/vm/operations.hpp"
#include "sim/path.hpp"

#include <algorithm>
#include <utility>

namespace loopline::browser {
namespace {

js::Task<js::Value> report_module_error(js::VM& vm, js::Arguments arguments) {
  co_await Window::of(vm).report_exception(arguments[0], {});
  co_return js::Value();
}

/// The reaction of an `import()` to its module's evaluation. Its data is the promise, and the namespace on success.
js::Result<js::Value> settle_import(js::VM& vm, const js::Arguments& arguments) {
  const auto& data = js::NativeFunction::data_of(arguments);
  auto* const promise = data[0].as<js::Promise>();
  if (data[1].is_object()) {
    TRY(promise->resolve(vm, data[1]));
  } else {
    promise->reject(vm, arguments[0]);
  }
  return js::Value();
}

/// Adds a reaction of the browser's own, which the views do not show.
void react_unseen(js::VM& vm, js::Promise* promise, js::Value on_fulfilled, js::Value on_rejected) {
  js::Observer* const observer = std::exchange(vm.observer, nullptr);
  js::perform_promise_then(vm, promise, on_fulfilled, on_rejected);
  vm.observer = observer;
}

} // namespace

std::string Scripts::path_at(std::string_view address) const {
  const std::string entry = window_.session.entry_path();
  return sim::resolve_path(sim::parent_path(entry), "." + sim::resolve_path("/", address));
}

std::string Scripts::url_of(std::string_view path) const {
  const std::string root = path_at("/");
  if (root != "/" && path.starts_with(root + "/")) path.remove_prefix(root.size());
  return std::string(page_origin).append(path);
}

std::optional<std::string> Scripts::read(const std::string& path) {
  const auto file = window_.session.files.find(path);
  if (!file || (*file)->kind != sim::FileKind::File) return std::nullopt;
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  const std::string& content = (*file)->content;
  return content.substr(content.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

std::optional<std::string> Scripts::served_file(std::string_view address) {
  return read(path_at(address));
}

js::Task<void> Scripts::run_entry() {
  const std::string path = window_.session.entry_path();
  const std::optional<std::string> source = read(path);
  if (!source) co_return co_await js::fail(window_.vm.refuse("a page without its script, " + path));
  constexpr std::string_view signs_of_a_document[] = {"document", "click", "textContent", "innerText", "innerHTML"};
  const auto is_in_source = [&](std::string_view sign) { return source->contains(sign); };
  if (std::ranges::any_of(signs_of_a_document, is_in_source) || !window_.session.input.html.empty()) {
    // The preview is then there from the first step.
    co_await window_.require("browser/dom/document");
  }

  const Unit unit = co_await compile_entry(path, *source);
  const bool is_module = window_.session.entry_kind == host::ModuleKind::EsModule;
  window_.begin({window_.schedule_script(path)});
  if (is_module) {
    co_await run_module(path, unit);
  } else {
    is_fetching_entry_ = false;
    co_await window_.call(js::instantiate(window_.vm, unit), window_.vm.global());
  }
  window_.end();
}

// Where nothing says which it is, a script is a module only if it cannot be a classic one.
js::Result<Scripts::Unit> Scripts::compile_entry(const std::string& path, const std::string& source) {
  const std::string_view extension = sim::extension_of(path);
  host::ModuleKind kind = window_.session.input.module;
  if (extension == ".mjs") kind = host::ModuleKind::EsModule;
  if (extension == ".cjs") kind = host::ModuleKind::CommonJs;
  if (extension == ".ts") return window_.vm.refuse("TypeScript", "JavaScript");

  if (kind != host::ModuleKind::EsModule) {
    const js::CompileResult classic = window_.compile(source, {.name = path});
    if (classic) return *classic;
    if (kind == host::ModuleKind::CommonJs || !window_.compile(source, {.name = path, .goal = js::Goal::Module}))
      return throw_syntax_error(path, source, classic.error());
  }
  window_.session.entry_kind = host::ModuleKind::EsModule;
  return compile_module(path, source);
}

js::Result<Scripts::Unit> Scripts::compile_module(const std::string& path, const std::string& source) {
  const js::CompileResult compiled = window_.compile(source, {.name = path, .goal = js::Goal::Module});
  if (!compiled) return throw_syntax_error(path, source, compiled.error());
  return *compiled;
}

js::Thrown Scripts::throw_syntax_error(const std::string& path, const std::string& source,
                                       const js::CompileError& error) {
  if (!is_fetching_entry_ || error.kind != js::CompileError::Kind::Syntax)
    return js::throw_compile_error(window_.vm, error);
  host::Ending ending = window_.session.syntax_error(path, source, error);
  ending.exit_code = 0; // A page has none.
  const std::string place = url_of(path) + ":" + std::to_string(ending.span.line);
  TRY(window_.write(trace::Stream::Stderr, "Uncaught SyntaxError: " + error.message + " (at " + place + ")\n"));
  return window_.end_run(std::move(ending));
}

// https://html.spec.whatwg.org/multipage/webappapis.html#resolve-a-module-specifier
js::Result<std::string> Scripts::resolve(std::string_view specifier, std::string_view importer) {
  if (specifier.starts_with("./") || specifier.starts_with("../"))
    return sim::resolve_path(sim::parent_path(importer), specifier);
  if (specifier.starts_with("http") && specifier.contains("://")) return window_.vm.refuse("importing from a URL");
  if (specifier.starts_with('/')) return path_at(specifier);
  const std::string name(specifier);
  if (!is_fetching_entry_) return window_.vm.type_error("Failed to resolve module specifier '" + name + "'");
  return window_.vm.type_error("Failed to resolve module specifier \"" + name +
                               R"(". Relative references must start with either "/", "./", or "../".)");
}

js::Result<js::Module*> Scripts::fetch_graph(const std::string& path, Unit unit) {
  js::VM& vm = window_.vm;
  if (const auto known = module_map_.find(path); known != module_map_.end()) return *known->second;
  if (path.contains('?') || sim::extension_of(path) == ".json" || sim::extension_of(path) == ".css")
    return vm.refuse("importing " + std::string(sim::base_name(path)), "fetch");
  const js::VM::Descent descent(vm);
  TRY(descent.check());
  if (!unit) {
    const std::optional<std::string> source = read(path);
    const std::string_view what = is_fetching_entry_ ? "module script" : "dynamically imported module";
    if (!source) return vm.type_error("Failed to fetch " + std::string(what) + ": " + url_of(path));
    unit = TRY(compile_module(path, *source));
  }

  js::Module* const module = js::Module::create(vm, std::move(unit));
  module_map_[path] = vm.root(module);
  for (const js::ModuleRequest& request : module->requests()) {
    js::Result<std::string> target = resolve(js::to_utf8(request.specifier), path);
    js::Result<js::Module*> dependency = target.ok() ? fetch_graph(target.take()) : js::Thrown{};
    if (!dependency.ok()) {
      // Modules of a cycle may refer to this one, which can no longer be linked.
      std::erase_if(module_map_, [](const auto& row) { return row.second->status() == js::Module::Status::Unlinked; });
      return js::Thrown{};
    }
    module->dependencies.push_back(dependency.take());
  }
  return module;
}

js::Task<js::Promise*> Scripts::evaluate(std::string path, Unit unit) {
  js::Result<js::Module*> fetched = fetch_graph(path, std::move(unit));
  is_fetching_entry_ = false;
  js::Module* const module = co_await fetched;
  co_await module->link(window_.vm);
  const Window::RunningScript running(window_);
  co_return co_await module->evaluate(window_.vm);
}

// What a module throws is reported from a microtask, since evaluating it gives a promise.
js::Task<void> Scripts::run_module(std::string path, Unit unit) {
  js::VM& vm = window_.vm;
  js::Result<js::Promise*> evaluation = co_await js::attempt(evaluate(std::move(path), std::move(unit)));
  if (!evaluation.ok()) co_return co_await window_.report_pending_exception();
  react_unseen(vm, evaluation.take(), {}, vm.function(js::as_native<report_module_error>, "", 1));
}

js::Value Scripts::import_dynamically(js::Script* referrer, std::string specifier) {
  js::VM& vm = window_.vm;
  while (referrer != nullptr && referrer->parent != nullptr)
    referrer = referrer->parent;
  const bool is_file = referrer != nullptr && referrer->unit->name.starts_with('/');
  const js::Root<js::Promise*> promise = vm.root(js::Promise::create(vm));
  js::Result<std::string> resolved = resolve(specifier, is_file ? referrer->unit->name : window_.session.entry_path());
  if (!resolved.ok()) {
    if (js::Result<js::Value> error = vm.take_exception(); error.ok()) promise->reject(vm, error.take());
    return *promise;
  }

  const std::string path = resolved.take();
  const auto steps = [this, promise, path] { return finish_import(promise, path); };
  if (module_map_.contains(path)) {
    window_.queue_own_task(Source::Network, sim::base_name(path), steps);
  } else {
    window_.await_network(sim::base_name(path), costs::local_request, steps);
  }
  return *promise;
}

js::Task<void> Scripts::finish_import(js::Root<js::Promise*> promise, std::string path) {
  js::VM& vm = window_.vm;
  js::Result<js::Promise*> evaluation = co_await js::attempt(evaluate(path, {}));
  if (!evaluation.ok()) co_return promise->reject(vm, co_await vm.take_exception());
  // The stack is empty, so the module's microtasks all run before the importer hears of it.
  const js::Root<js::Promise*> evaluated = vm.root(evaluation.take());
  co_await window_.perform_microtask_checkpoint();
  const js::Value exports = module_map_[path]->namespace_object(vm);
  react_unseen(vm, *evaluated, vm.function(settle_import, "", 1, {*promise, exports}),
               vm.function(settle_import, "", 1, {*promise, js::Value()}));
}

} // namespace loopline::browser
