// Classic scripts and module scripts. https://html.spec.whatwg.org/multipage/webappapis.html#scripting-processing-model
#pragma once

#include "js/vm/module.hpp"

#include <map>

namespace loopline::browser {

class Window;

/// Where the page is served from. The entry's folder is its root.
inline constexpr std::string_view page_origin = "http://localhost";

class Scripts {
public:
  explicit Scripts(Window& window) : window_(window) {}

  /// Runs the entry, as the one script at the end of the body.
  js::Task<void> run_entry();
  /// `import()`. Its promise settles in a later task.
  js::Value import_dynamically(js::Script* referrer, std::string specifier);
  /// The address of one of the program's files.
  [[nodiscard]] std::string url_of(std::string_view path) const;
  /// The file that the server has at `address`, a path from its root.
  std::optional<std::string> served_file(std::string_view address);

private:
  using Unit = std::shared_ptr<const js::Unit>;

  [[nodiscard]] std::string path_at(std::string_view address) const;
  std::optional<std::string> read(const std::string& path);
  js::Result<Unit> compile_entry(const std::string& path, const std::string& source);
  js::Result<Unit> compile_module(const std::string& path, const std::string& source);
  js::Thrown throw_syntax_error(const std::string& path, const std::string& source, const js::CompileError& error);
  js::Result<std::string> resolve(std::string_view specifier, std::string_view importer);
  js::Result<js::Module*> fetch_graph(const std::string& path, Unit unit = {});
  js::Task<js::Promise*> evaluate(std::string path, Unit unit);
  js::Task<void> run_module(std::string path, Unit unit);
  js::Task<void> finish_import(js::Root<js::Promise*> promise, std::string path);

  Window& window_;
  std::map<std::string, js::Root<js::Module*>> module_map_;
  /// Whether the entry's graph is being fetched, where a file that does not parse ends the run.
  bool is_fetching_entry_ = true;
};

} // namespace loopline::browser
