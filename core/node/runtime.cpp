#include "node/runtime.hpp"

#include "node/environment.hpp"
#include "node/handles/visitor.hpp"
#include "node/threads/costs.hpp"
#include "node/threads/thread_watcher.hpp"

#include <algorithm>
#include <utility>

namespace loopline::node {

NodeRuntime::NodeRuntime(host::Session& session, const RuntimeProfile& profile)
    : network(session.luck.seed), ports(session), session_(session), scheduler_(session.clock) {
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
  ++added_;
  scheduler_.add(*environment);
  return *environments_.emplace_back(std::move(environment));
}

void NodeRuntime::limit_memory(Environment& thread) const {
  constexpr std::size_t least = std::size_t{2} << 20U;
  const std::size_t whole = thread.vm.options().memory_limit;
  std::size_t taken = ports.bytes();
  for (const std::unique_ptr<Environment>& other : environments_)
    taken += other.get() != &thread ? other->vm.heap.live_bytes() : 0;
  thread.vm.heap.set_limit(whole - std::min(taken, whole - least));
}

void NodeRuntime::advance(std::int64_t slice) {
  Environment* const next = paused_ != nullptr ? std::exchange(paused_, nullptr) : pick();
  if (next == nullptr) return conclude();
  if (session_.ending() != nullptr) return;
  if (next->lifecycle.has_ended()) return retire(*next);
  if (next->activity.doom) {
    next->lifecycle.suffer(*next->activity.doom);
  } else {
    run(*next, slice);
  }
  if (next->lifecycle.has_ended() && session_.ending() == nullptr) wind_down(*next);
}

Environment* NodeRuntime::pick() {
  auto* const last = static_cast<Environment*>(session_.active_thread());
  auto* const next = static_cast<Environment*>(scheduler_.pick());
  if (last != nullptr && last != next && thread_count() > 1 && !last->lifecycle.has_ended() && !last->activity.doom) {
    last->activate();
    last->loop.give_way();
  }
  if (next == nullptr) return nullptr;
  next->activate();
  next->activity.is_preempted = false;
  if (scheduler_.was_contested()) next->activity.lone_spins = 0;
  preempt_at_ = next->time().now() + quantum;
  limit_memory(*next);
  return next;
}

// The VM pauses at each of its safepoints, which lie where they do whatever the slice.
void NodeRuntime::run(Environment& thread, std::int64_t slice) {
  const std::int64_t goal = session_.work() + std::min(slice, std::int64_t{1} << 60U);
  while (thread.resume(1) == js::RunState::Paused) {
    thread.activity.is_preempted = thread_count() > 1 && thread.time().now() >= preempt_at_;
    if (thread.activity.is_preempted) return;
    if (session_.work() < goal) continue;
    paused_ = &thread;
    return;
  }
}

// Its handles close now, and its workers stop. Its parent hears of it only after a while.
void NodeRuntime::wind_down(Environment& thread) {
  const sim::Instant now = thread.time().instant();
  thread.report({host::Medium::Death, thread.id, *thread.lifecycle.exit_code});
  for (const auto& [number, watcher] : std::exchange(thread.watchers->open, {}))
    watcher->release();
  ports.close(thread.launch.port, now);
  std::erase_if(waiters, [&](const Waiter& waiter) { return waiter.thread == &thread; });
  for (const std::unique_ptr<Environment>& other : environments_) {
    if (other->launch.parent == &thread && other->launch.kind == trace::ThreadKind::Worker && !other->activity.doom)
      other->activity.doom = {now, trace::Message::ExitWithParent, 1};
  }

  const trace::ThreadKind kind = thread.launch.kind;
  if (kind == trace::ThreadKind::Worker) thread.time().spend(sim::costs::worker_end);
  if (kind == trace::ThreadKind::Process) thread.time().spend(sim::costs::node_end);
  if (kind == trace::ThreadKind::Command) thread.time().spend(sim::costs::command_end);
}

void NodeRuntime::retire(Environment& thread) {
  const sim::Instant now = thread.time().instant();
  thread.report({host::Medium::Death, thread.id});
  const Process& process = *thread.process;
  const bool is_worker = thread.launch.kind == trace::ThreadKind::Worker;
  if (!is_worker) {
    for (const sim::SocketId socket : {process.piped_input, process.outputs[0].socket, process.outputs[1].socket})
      if (socket != 0) network.release(socket, now);
  }
  if (const std::shared_ptr<ThreadWatcher> watcher = thread.launch.watcher.lock())
    watcher->on_exit({*thread.lifecycle.exit_code, is_worker ? 0 : process.killed_by}, now);
  scheduler_.remove(thread);

  // The main thread is kept, since the visitor's inputs refer to it.
  if (thread.launch.kind == trace::ThreadKind::Main) {
    has_main_ended_ = true;
  } else {
    std::erase_if(environments_, [&](const auto& environment) { return environment.get() == &thread; });
    environments_.front()->activate();
  }

  // A child that outlives the main process counts for as long as it can still be heard.
  const auto is_heard = [](const std::unique_ptr<Environment>& other) {
    return other->process->pid != Process::first_pid &&
           std::ranges::any_of(other->process->outputs, [](const Output& output) { return output.stream.has_value(); });
  };
  if (has_main_ended_ && std::ranges::none_of(environments_, is_heard)) conclude();
}

void NodeRuntime::conclude() {
  Environment& main = *environments_.front();
  main.activate();
  if (has_main_ended_) {
    session_.exit(*main.lifecycle.exit_code);
  } else {
    // A wait with no length is one with no end. The main thread is in poll unless a callback blocks it.
    if (session_.recorder.running() == 0) session_.recorder.note({trace::Message::PollWaitsForIo});
    session_.end({.kind = host::Ending::Kind::Idle});
  }
}

std::unique_ptr<host::Runtime> make_runtime(host::Session& session) {
  const RuntimeProfile* profile = find_profile(session.input.runtime);
  return profile != nullptr ? std::make_unique<NodeRuntime>(session, *profile) : nullptr;
}

} // namespace loopline::node
