#include "node/runtime.hpp"

#include "node/environment.hpp"
#include "node/handles/visitor.hpp"

#include <utility>

namespace loopline::node {

NodeRuntime::NodeRuntime(host::Session& session, const RuntimeProfile& profile)
    : session_(session), scheduler_(session.clock) {
  Launch launch{.entry = session.entry_path(), .arguments = session.input.args, .variables = session.input.env};
  add(std::make_unique<Environment>(session, std::make_shared<Process>(session, profile), session.clock.origin(),
                                    std::move(launch)));
  visitor_ = std::make_unique<Visitor>(*environments_.front());
}

NodeRuntime::~NodeRuntime() {
  is_over_ = true;
}

Environment* NodeRuntime::find_process(int pid) const {
  for (const std::unique_ptr<Environment>& environment : environments_) {
    const bool is_main = environment->launch.kind != trace::ThreadKind::Worker;
    if (is_main && environment->process->pid == pid && !environment->lifecycle.has_ended()) return environment.get();
  }
  return nullptr;
}

Environment& NodeRuntime::add(std::unique_ptr<Environment> environment) {
  environment->runtime = this;
  scheduler_.add(*environment);
  return *environments_.emplace_back(std::move(environment));
}

void NodeRuntime::advance(std::int64_t slice) {
  auto* const next = paused_ != nullptr ? paused_ : static_cast<Environment*>(scheduler_.pick());
  if (next == nullptr) {
    session_.end({.kind = host::Ending::Kind::Idle});
    return;
  }
  paused_ = next->resume(slice) == js::RunState::Paused ? next : nullptr;
  if (!next->lifecycle.has_ended() || session_.ending() != nullptr) return;
  scheduler_.remove(*next);
  std::erase_if(environments_, [next](const auto& environment) { return environment.get() == next; });
}

std::unique_ptr<host::Runtime> make_runtime(host::Session& session) {
  const RuntimeProfile* profile = find_profile(session.input.runtime);
  return profile != nullptr ? std::make_unique<NodeRuntime>(session, *profile) : nullptr;
}

} // namespace loopline::node
