#pragma once

#include "js/vm/module.hpp"

#include <filesystem>
#include <map>

namespace loopline::test262 {

/// Reads a test's modules from its folder, each once.
class ModuleLoader final : public js::RootSource {
public:
  explicit ModuleLoader(js::VM& vm) : RootSource(vm.heap), vm_(vm) {}

  /// The module at `path`, with all that it imports.
  js::Result<js::Module*> load(const std::filesystem::path& path);
  /// The same for a module that is compiled already.
  js::Result<js::Module*> add(const std::filesystem::path& path, std::shared_ptr<const js::Unit> unit);

  void scan(js::Marker& marker) override;

private:
  js::Result<void> load_dependencies(const std::filesystem::path& path, js::Module* module);

  js::VM& vm_;
  std::map<std::filesystem::path, js::Module*> modules_;
};

} // namespace loopline::test262
