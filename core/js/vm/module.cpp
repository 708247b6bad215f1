#include "js/vm/module.hpp"

#include "js/vm/host.hpp"
#include "js/vm/linked_code.hpp"

#include <algorithm>

namespace loopline::js {

Module* Module::create(VM& vm, std::shared_ptr<const Unit> unit) {
  auto* module = vm.make<Module>();
  Closure* body = instantiate(vm, std::move(unit));
  module->body_ = body;
  module->script_ = body->linked()->script;
  module->script_->module = module;
  module->bindings_.resize(body->code().captures.size());
  for (Box*& binding : module->bindings_)
    binding = vm.make<Box>(Value::hole());
  return module;
}

Module* Module::create_synthetic(VM& vm, const std::vector<std::u16string>& export_names, Value body) {
  auto* module = vm.make<Module>();
  module->body_ = body;
  for (const std::u16string& name : export_names) {
    module->synthetic_info_.local_exports.push_back({name, static_cast<std::uint32_t>(module->bindings_.size())});
    module->bindings_.push_back(vm.make<Box>(Value()));
  }
  return module;
}

std::span<const ModuleRequest> Module::requests() const {
  return (script_ ? *unit()->module : synthetic_info_).requests;
}

bool Module::has_top_level_await() const {
  return script_ && unit()->code->is_async;
}

bool Module::is_graph_async() {
  std::vector<Module*> graph{this};
  for (std::size_t i = 0; i < graph.size(); ++i) {
    if (graph[i]->has_top_level_await()) return true;
    for (Module* dependency : graph[i]->dependencies) {
      if (dependency && std::ranges::find(graph, dependency) == graph.end()) graph.push_back(dependency);
    }
  }
  return false;
}

Result<Object*> Module::import_meta(VM& vm) {
  if (meta_) return meta_;
  meta_ = vm.make<Object>(vm, nullptr);
  TRY(vm.host.initialize_import_meta(vm, this, meta_));
  return meta_;
}

void Module::set_export(std::u16string_view name, Value value) {
  for (const LocalExport& entry : synthetic_info_.local_exports) {
    if (entry.name == name) bindings_[entry.capture]->value = value;
  }
}

void Module::scan(Marker& marker) {
  for (Module* dependency : dependencies)
    marker.mark(dependency);
  for (Module* parent : async_parents_)
    marker.mark(parent);
  for (Box* binding : bindings_)
    marker.mark(binding);
  marker.mark_values(std::array{host_data, body_, evaluation_error_});
  marker.mark(namespace_);
  marker.mark(meta_);
  marker.mark(cycle_root_);
  marker.mark(top_level_promise_);
}

} // namespace loopline::js
