#include "api/runtimes.hpp"

#include "browser/runtime.hpp"
#include "node/runtime.hpp"

namespace loopline::api {

std::unique_ptr<host::Runtime> make_runtime(host::Session& session) {
  if (std::unique_ptr<host::Runtime> node = node::make_runtime(session)) return node;
  if (std::unique_ptr<host::Runtime> page = browser::make_runtime(session)) return page;
  const std::string name = "the " + session.input.runtime + " runtime";
  session.end({.kind = host::Ending::Kind::Unsupported, .name = name, .nearest = "node22"});
  return nullptr;
}

} // namespace loopline::api
