// Linking: an import becomes the very box that the exporting module writes to.
// https://tc39.es/ecma262/#sec-moduledeclarationlinking
#include "js/unicode/utf.hpp"
#include "js/vm/linked_code.hpp"
#include "js/vm/module.hpp"
#include "js/vm/module_namespace.hpp"

#include <algorithm>
#include <set>

namespace loopline::js {

class ModuleLinker {
public:
  ModuleLinker(VM& vm, Module::LinkFailure* failure) : vm_(vm), failure_(failure) {}

  /// Links the whole graph or, if any import fails, none of it.
  Result<void> link(Module& root) {
    TRY(collect(root));
    for (Module* module : graph_)
      TRY(bind_imports(*module));
    for (Module* module : graph_) {
      TRY(initialize(*module));
      module->status_ = Module::Status::Linked;
    }
    return {};
  }

  // https://tc39.es/ecma262/#sec-getmodulenamespace
  Box* namespace_of(Module& module) {
    if (module.namespace_) return module.namespace_;
    auto* object = vm_.make<ModuleNamespace>(vm_);
    module.namespace_ = vm_.make<Box>(object);
    for (const std::u16string_view name : exported_names(module)) {
      Visited visited;
      if (Box* binding = resolve_export(module, name, visited).binding) object->add(vm_, vm_.key(name), binding);
    }
    return module.namespace_;
  }

private:
  struct Resolution {
    Box* binding = nullptr;
    bool is_ambiguous = false;
  };
  using Visited = std::set<std::pair<const Module*, std::u16string_view>>;

  static const ModuleInfo& info_of(const Module& module) {
    return module.script_ ? *module.unit()->module : module.synthetic_info_;
  }

  /// Lists the modules that are not linked yet, dependencies first.
  Result<void> collect(Module& module) {
    if (module.status_ != Module::Status::Unlinked || !seen_.insert(&module).second) return {};
    const VM::Descent descent(vm_, 2);
    TRY(descent.check());
    for (Module* dependency : module.dependencies)
      TRY(collect(*dependency));
    graph_.push_back(&module);
    return {};
  }

  /// Sorted, with the ambiguous ones. https://tc39.es/ecma262/#sec-getexportednames
  static std::set<std::u16string_view> exported_names(const Module& root) {
    std::set<std::u16string_view> names;
    std::vector<const Module*> starred{&root};
    for (std::size_t i = 0; i < starred.size(); ++i) {
      const Module& module = *starred[i];
      for (const LocalExport& entry : info_of(module).local_exports)
        names.insert(entry.name);
      for (const IndirectExport& entry : info_of(module).indirect_exports)
        names.insert(entry.name);
      for (const std::uint32_t request : info_of(module).star_exports) {
        const Module* source = module.dependencies[request];
        if (std::ranges::find(starred, source) == starred.end()) starred.push_back(source);
      }
    }
    return names;
  }

  Resolution resolve_import(Module& importer, std::uint32_t request, const std::optional<std::u16string>& name,
                            Visited& visited) {
    Module& source = *importer.dependencies[request];
    return name ? resolve_export(source, *name, visited) : Resolution{namespace_of(source)};
  }

  // https://tc39.es/ecma262/#sec-resolveexport
  Resolution resolve_export(Module& module, std::u16string_view name, Visited& visited) {
    if (!visited.emplace(&module, name).second) return {};
    const ModuleInfo& info = info_of(module);
    const VM::Descent descent(vm_, 2);
    const std::int64_t search_work = (std::ssize(info.local_exports) + std::ssize(info.indirect_exports)) / 8;
    if (!vm_.charge(search_work).ok()) return {};
    if (!descent.check().ok()) {
      vm_.stop({.reason = Stop::Reason::Nesting});
      return {};
    }
    if (const auto local = std::ranges::find(info.local_exports, name, &LocalExport::name);
        local != info.local_exports.end()) {
      const auto import = std::ranges::find(info.imports, local->capture, &ImportEntry::capture);
      if (import == info.imports.end()) return {module.bindings_[local->capture]};
      return resolve_import(module, import->request, import->name, visited);
    }
    for (const IndirectExport& entry : info.indirect_exports) {
      if (entry.name == name) return resolve_import(module, entry.request, entry.imported_name, visited);
    }
    if (name == u"default") return {};

    Resolution starred;
    for (const std::uint32_t request : info.star_exports) {
      const Resolution found = resolve_export(*module.dependencies[request], name, visited);
      const bool conflicts = found.binding && starred.binding && found.binding != starred.binding;
      if (found.is_ambiguous || conflicts) return {.is_ambiguous = true};
      if (found.binding) starred = found;
    }
    return starred;
  }

  Result<Box*> require_import(Module& importer, std::uint32_t request, const std::optional<std::u16string>& name,
                              Span span) {
    Visited visited;
    const Resolution found = resolve_import(importer, request, name, visited);
    if (found.binding) return found.binding;
    if (failure_) *failure_ = {&importer, request, *name, span};
    const char* problem =
        found.is_ambiguous ? "' contains conflicting star exports for name '" : "' does not provide an export named '";
    const std::string specifier = to_utf8(importer.requests()[request].specifier);
    return vm_.raise(ErrorKind::Syntax, "The requested module '" + specifier + problem + to_utf8(*name) + "'");
  }

  Result<void> bind_imports(Module& module) {
    for (const ImportEntry& entry : info_of(module).imports) {
      module.bindings_[entry.capture] = TRY(require_import(module, entry.request, entry.name, entry.span));
    }
    for (const IndirectExport& entry : info_of(module).indirect_exports) {
      TRY(require_import(module, entry.request, entry.imported_name, entry.span));
    }
    return {};
  }

  Result<void> initialize(Module& module) {
    if (!module.script_) return {};
    std::ranges::copy(module.bindings_, module.body_.as<Closure>()->captures());
    const Code* hoisting = info_of(module).hoisting.get();
    if (!hoisting) return {};
    Closure* hoist = Closure::create(vm_, vm_.make<LinkedCode>(*hoisting, module.script_));
    std::ranges::copy(module.bindings_, hoist->captures());
    // Making the module's functions is nothing that a viewer should see run.
    Observer* observer = std::exchange(vm_.observer, nullptr);
    const bool is_hoisted = vm_.call(hoist, {}).ok();
    vm_.observer = observer;
    return is_hoisted ? Result<void>() : Thrown{};
  }

  VM& vm_;
  Module::LinkFailure* failure_;
  std::vector<Module*> graph_;
  std::set<const Module*> seen_;
};

Result<void> Module::link(VM& vm, LinkFailure* failure) {
  return ModuleLinker(vm, failure).link(*this);
}

Object* Module::namespace_object(VM& vm) {
  return ModuleLinker(vm, nullptr).namespace_of(*this)->value.as_object();
}

} // namespace loopline::js
