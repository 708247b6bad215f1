// Guest libraries: the parts of a runtime that are written in JavaScript, and loaded when first required.
#pragma once

#include "js/vm/vm.hpp"

#include <string>

namespace loopline::host {

class Thread;

/// The libraries that one thread has loaded. Each is a function body that is given `require`, `module` and `binding`.
class Libraries {
public:
  explicit Libraries(Thread& thread);

  /// The exports of the library at `name` under lib/.
  js::Result<js::Value> require(std::string_view name);
  /// The content of a resource. If it is not at hand, the run ends and asks for it.
  js::Result<std::string_view> resource(const std::string& name);

private:
  js::Result<std::shared_ptr<const js::Unit>> compile(const std::string& file);
  js::Result<js::Object*> load(std::string_view name);

  Thread& thread_;
  js::Root<js::Object*> modules_;
};

} // namespace loopline::host
