#pragma once

#include "js/vm/module.hpp"
#include "node/modules/source.hpp"

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <vector>

namespace loopline::node {

/// A module that has been loaded for `import`.
struct ModuleRecord {
  enum class Kind : std::uint8_t { EsModule, CommonJs, Json, Builtin };

  std::string url;
  /// Its file, or the name of a built-in module.
  std::string path;
  Kind kind = Kind::EsModule;
  js::Module* module = nullptr;
  /// What a CommonJS module exports besides `default`.
  std::vector<std::u16string> export_names;
  /// Records are numbered in the order in which they were loaded.
  std::int32_t number = 0;
};

/// Finds, loads and links ES modules, and what they import. It evaluates nothing and takes no turn of any queue.
class ModuleGraph final : public js::RootSource {
public:
  explicit ModuleGraph(Environment& environment);

  /// Where a specifier leads.
  struct Target {
    std::string url;
    std::string path;
  };

  /// `attributes` is the `with` object, or null.
  Result<Target> resolve(Value specifier, std::string_view importer, Object* attributes);
  /// The module at `target`, which is read if it is new. `importer` is the path of the file that asks for it.
  Result<ModuleRecord*> load(const Target& target, std::string_view importer);
  /// The module of a file that has been read already.
  ModuleRecord& load(const Source& source);
  /// Loads all that `root` imports, directly or not. `depth` counts the levels entered, up to a failure too.
  Result<void> load_dependencies(ModuleRecord& root, int& depth);
  /// Links a graph that is loaded.
  Result<void> link(ModuleRecord& root);
  /// Makes every export of a built-in module, where a named import makes only its own.
  Result<void> fill_exports(ModuleRecord& record);

  ModuleRecord& record_of(const js::Module& module) { return records_[module.host_data.as_int()]; }
  /// How many modules have been loaded, which is the number of the next.
  [[nodiscard]] std::int32_t size() const { return static_cast<std::int32_t>(records_.size()); }

  /// How many imported CommonJS modules have thrown.
  [[nodiscard]] int failed_commonjs() const;

  void scan(js::Marker& marker) override;

  /// How many CommonJS modules have been imported.
  int commonjs_count = 0;

private:
  ModuleRecord& add(ModuleRecord record);
  Result<ModuleRecord*> load_builtin_module(std::string_view name, std::string_view importer);
  Result<ModuleRecord*> load_commonjs(const Target& target, Format format);
  Result<void> load_requests(ModuleRecord& record);
  Result<void> fill_export(ModuleRecord& record, std::u16string_view name);
  Result<void> fill_imported(ModuleRecord& builtin, const js::ModuleInfo& importer, std::uint32_t request);

  Environment& environment_;
  VM& vm_;
  std::deque<ModuleRecord> records_;
  std::map<std::string, ModuleRecord*> by_url_;
};

} // namespace loopline::node
