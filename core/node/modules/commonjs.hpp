#pragma once

#include "node/modules/source.hpp"

#include <string>

namespace loopline::node {

/// `require`. It is synchronous, and causes no checkpoint. https://nodejs.org/api/modules.html
class CommonJsLoader {
public:
  explicit CommonJsLoader(Environment& environment);

  /// Runs the entry as the main module.
  Task<void> run_entry(Source source);
  /// `require(request)` in the module `parent`.
  Task<Value> require(Object* parent, Value request);
  /// The exports of the file at a real path, which runs unless it is cached. `parent` may be null.
  Task<Value> load(std::string path, Object* parent);
  /// Whether the file at `path` has begun to run and has not finished.
  bool is_loading(std::string_view path);

  /// A new `module` object for the file at `path`.
  Object* create_module(std::string_view path, Object* parent);
  /// The `require` function of `module`.
  Object* create_require(Object* module);
  /// `require.cache`
  [[nodiscard]] Object* cache() const { return *cache_; }
  /// `require.main`, which is undefined if the entry is an ES module.
  [[nodiscard]] Value main_module() const { return *main_; }

private:
  Task<void> run_cached(Object* module, Source source);
  Task<void> run(Object* module, Source source);
  Result<void> adopt(Object* parent, Value child);

  Environment& environment_;
  VM& vm_;
  js::Root<Object*> cache_;
  js::Root<Value> main_;
};

/// `Module`, the class of `module`.
extern const js::Builtin module_constructor;

} // namespace loopline::node
