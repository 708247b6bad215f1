// What outlives a run: resources and compiled code. Neither can change what a run does.
#pragma once

#include "js/vm/script.hpp"

#include <deque>
#include <functional>
#include <optional>
#include <string>

namespace loopline::host {

class Store {
public:
  /// Gives a resource, such as "events.js" or "unicode/scripts.txt", or nothing if it cannot do so at once.
  using Loader = std::function<std::optional<std::string>(const std::string& name)>;

  explicit Store(Loader loader) : loader_(std::move(loader)) {}

  /// The content of a resource, which is loaded once, or null if it is not at hand.
  const std::string* resource(const std::string& name);

  /// Compiles a file of the program, unless the same text was compiled in the same way lately.
  js::CompileResult compile(std::string_view source, const js::CompileOptions& options);

  /// A costly result that depends only on `identity`, such as a derived key. It is computed once for all reruns.
  const std::string& remember(const std::string& identity, const std::function<std::string()>& compute);

  /// The built-ins and guest libraries that have been compiled.
  js::CodeCache& libraries() { return libraries_; }

private:
  struct Compiled {
    js::CompileOptions options;
    std::shared_ptr<const js::Unit> unit;
  };

  Loader loader_;
  std::map<std::string, std::string, std::less<>> resources_;
  std::map<std::string, std::string, std::less<>> results_;
  js::CodeCache libraries_;
  std::deque<Compiled> recent_;
};

} // namespace loopline::host
