#include "browser/runtime.hpp"

#include "browser/window.hpp"

namespace loopline::browser {
namespace {

class BrowserRuntime final : public host::Runtime {
public:
  explicit BrowserRuntime(host::Session& session) : window_(session) {}

  // A page does not exit. Its run is over when nothing more can happen without the visitor.
  void advance(std::int64_t slice) override {
    if (window_.resume(slice) == js::RunState::Finished) window_.session.exit(0);
  }

private:
  Window window_;
};

} // namespace

std::unique_ptr<host::Runtime> make_runtime(host::Session& session) {
  return session.input.runtime == "browser" ? std::make_unique<BrowserRuntime>(session) : nullptr;
}

} // namespace loopline::browser
