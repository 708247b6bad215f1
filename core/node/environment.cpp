#include "node/environment.hpp"

#include "node/bindings.hpp"
#include "node/handles/watcher.hpp"
#include "node/modules/commonjs.hpp"
#include "node/modules/es_modules.hpp"
#include "node/runtime.hpp"
#include "node/threads/agent.hpp"
#include "node/threads/costs.hpp"
#include "node/timers/immediates.hpp"
#include "node/timers/timers.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace loopline::node {

namespace {

sim::Cost first_output(const RuntimeProfile& profile, trace::ThreadKind kind) {
  if (kind == trace::ThreadKind::Worker) return sim::costs::first_worker_output;
  return kind == trace::ThreadKind::Command ? sim::costs::output : profile.first_output;
}

host::ThreadOptions thread_options(const RuntimeProfile& profile, const Launch& launch) {
  return {.kind = launch.kind,
          .name = launch.name,
          .quirks = profile.quirks,
          .first_output = first_output(profile, launch.kind)};
}

constexpr std::pair<std::string_view, const js::Builtin*> bindings[] = {
    {"fs", &fs_binding},         {"handles", &handles_binding}, {"modules", &modules_binding},
    {"pool", &pool_binding},     {"process", &process_binding}, {"timers", &timers_binding},
    {"crypto", &crypto_binding}, {"dns", &dns_binding},         {"zlib", &zlib_binding},
    {"ports", &ports_binding},   {"threads", &threads_binding}, {"profile", &profile_binding},
};

} // namespace

Environment::Environment(host::Session& session, std::shared_ptr<Process> shared, const sim::Instant& start, Launch how)
    : host::Thread(session, start, thread_options(shared->profile, how)), process(std::move(shared)),
      profile(process->profile), launch(std::move(how)), started_at(start.usual()),
      loop(profile.loop, time(), process->pool), checkpoint(*this), lifecycle(*this), timers(Timers::create(*this)),
      immediates(std::make_unique<Immediates>(*this)), commonjs(std::make_unique<CommonJsLoader>(*this)),
      es_modules(std::make_unique<EsModuleLoader>(*this)), watchers(std::make_unique<Watchers>()) {
  add_globals(vm);
  install_agent(*this);
  vm.start(lifecycle.run());
}

Environment::~Environment() {
  vm.abandon();
}

Task<bool> Environment::guard(Task<void> task) {
  const Result<void> result = co_await js::attempt(std::move(task));
  if (!result.ok()) co_await lifecycle.raise_pending_exception();
  vm.context = {};
  co_return result.ok();
}

Task<bool> Environment::enter_javascript(Task<void> task) {
  if (!co_await guard(std::move(task))) co_return false;
  if (checkpoint.has_work()) co_return co_await guard(checkpoint.run());
  co_return true;
}

Task<Value> Environment::call(const DeferredCall& call, const host::Dispatch& dispatch, Value this_value) {
  vm.context = call.context;
  return run(dispatch, call.function, this_value, call.arguments);
}

host::Dispatch Environment::dispatch_of(trace::CallbackId callback, trace::Place lane) const {
  if (!checkpoint.has_work()) return {callback, lane};
  return {callback, lane, checkpoint.was_skipped ? trace::Rule::AfterThrow : trace::Rule::NoCheckpoint};
}

void Environment::spend(const sim::Cost& first, const sim::Cost& later) {
  const bool is_paid = std::ranges::find(paid_, &first) != paid_.end();
  if (!is_paid) paid_.push_back(&first);
  time().spend(is_paid ? later : first);
}

// libuv reads the variable when the first request is made, so a program can still set it.
void Environment::start_pool() {
  std::size_t size = sim::Pool::default_size;
  if (const auto setting = environment_variable(vm, "UV_THREADPOOL_SIZE")) {
    size = static_cast<std::size_t>(std::atoi(setting->c_str()));
  }
  process->pool.start(size);
  if (launch.kind == trace::ThreadKind::Main) session.pool_size = static_cast<std::uint32_t>(process->pool.size());
}

void Environment::submit(sim::Request request, Value callback, ArgumentMaker make_arguments) {
  if (!process->pool.has_started()) start_pool();
  spend(sim::costs::first_pool_request, sim::costs::pool_request);

  request.done = std::make_shared<GuestCallback>(vm, callback, trace::Place::Poll, std::move(make_arguments));
  if (recorder.recording()) {
    trace::Origin origin = request_origin(callback, is_loader_callback(callback) ? "import" : request.label);
    origin.holds = trace::Holder::Request;
    const trace::Callback& running = recorder.trace().callbacks[recorder.running()];
    // A request with no site was made with none of the program's code on the stack.
    const bool is_next_trip = running.internal && running.holds == trace::Holder::Request && origin.site == 0;
    request.done->id = recorder.schedule(origin, process->pool.destination_of(request, time().now()),
                                         {is_next_trip ? trace::Message::NextTrip : trace::Message::Usual});
  }
  loop.submit(std::move(request));
}

sim::Handle& Environment::thread_news() {
  if (!thread_news_) {
    thread_news_ = loop.open(sim::HandleKind::Wakeup);
    thread_news_->is_active = true;
    thread_news_->is_referenced = false;
  }
  return *thread_news_;
}

bool Environment::has_company() const {
  return runtime->thread_count() > 1;
}

// Only another thread can end such a loop, so the time passes in strides until one has.
std::vector<std::int64_t> Environment::position() const {
  std::vector<std::int64_t> numbers = Thread::position();
  for (const std::size_t number : loop.progress())
    numbers.push_back(static_cast<std::int64_t>(number));
  for (const bool flag : {activity.is_preempted, activity.doom.has_value(), activity.is_due_to_wake()})
    numbers.push_back(flag ? 1 : 0);
  return numbers;
}

void Environment::on_idle_loop(VM& /*vm*/) {
  constexpr int most_lone_spins = 3;
  constexpr std::int64_t stride_work = 2000;
  if (!has_company() || ++activity.lone_spins > most_lone_spins) {
    const js::SourceLocation at = vm.program_location();
    end_run({.kind = host::Ending::Kind::Spinning,
             .span = at.unit != nullptr ? session.span_of(*at.unit, {at.begin, at.end}) : host::Span{}});
    return;
  }
  time().spend(sim::Cost::exactly(NodeRuntime::quantum));
  std::ignore = charge_untimed(stride_work);
  vm.heap.meter.refuel(0);
}

const js::Builtin* Environment::binding(std::string_view name) const {
  for (const auto& [known, binding] : bindings) {
    if (known == name) return binding;
  }
  return nullptr;
}

void Environment::enqueue_job(js::Job* job) {
  if (is_loader_callback(job->on_fulfilled)) {
    enqueue_unseen(job);
  } else {
    Thread::enqueue_job(job);
  }
}

void Environment::on_unhandled_rejection(js::Promise* promise) {
  checkpoint.rejections.add(promise);
}

void Environment::on_rejection_handled(js::Promise* promise) {
  checkpoint.rejections.withdraw(promise);
}

Result<Value> Environment::import_dynamically(VM& /*vm*/, js::Script* referrer, js::String* specifier,
                                              Object* attributes) {
  return es_modules->import_dynamically(referrer, specifier, attributes);
}

Result<void> Environment::initialize_import_meta(VM& /*vm*/, js::Module* module, Object* meta) {
  return es_modules->initialize_import_meta(*module, meta);
}

} // namespace loopline::node
