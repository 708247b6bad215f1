// https://tc39.es/ecma262/#sec-promise-jobs
#include "js/vm/coroutine.hpp"
#include "js/vm/function.hpp"
#include "js/vm/promise.hpp"

namespace loopline::js {
namespace {

constexpr std::int64_t job_work = 40;
constexpr char running_slot = 0;

Invocation invocation_of(VM& vm, Job& job, std::array<Value, 2>& arguments) {
  switch (job.kind) {
  case Job::Kind::Reaction:
    arguments[0] = job.argument;
    return invoke(job.handler(), {}, std::span(arguments).first(1));
  case Job::Kind::Await:
    return {.this_value = job.argument,
            .resumed = job.coroutine,
            .mode = job.is_rejection ? ResumeMode::Throw : ResumeMode::Next};
  case Job::Kind::Thenable:
    job.capability.ensure_functions(vm);
    arguments = {job.capability.resolve_function, job.capability.reject_function};
    return invoke(job.on_fulfilled, job.argument, arguments);
  case Job::Kind::Callback: break;
  }
  return invoke(job.on_fulfilled);
}

/// Acts on what the job's function gave or threw.
Result<void> conclude(VM& vm, const Job& job, Result<Value> outcome) {
  if (outcome.ok())
    return job.kind == Job::Kind::Reaction ? job.capability.resolve(vm, outcome.take()) : Result<void>();
  if (job.kind == Job::Kind::Callback || job.kind == Job::Kind::Await) return Thrown{};
  return job.capability.reject(vm, TRY(vm.take_exception()));
}

Result<void> pass_on(VM& vm, const Job& job) {
  return job.is_rejection ? job.capability.reject(vm, job.argument) : job.capability.resolve(vm, job.argument);
}

} // namespace

Closure* Job::awaiting_function() const {
  return coroutine ? coroutine->function : nullptr;
}

void Job::scan(Marker& marker) {
  marker.mark_values(std::array{context, on_fulfilled, on_rejected, argument});
  capability.scan(marker);
  marker.mark(coroutine);
  marker.mark(next);
}

Job* make_callback_job(VM& vm, Value callback) {
  auto* job = vm.make<Job>(Job::Kind::Callback, vm.context);
  job->on_fulfilled = callback;
  return job;
}

Job* running_job(VM& vm) {
  const Value running = vm.realm_slot(&running_slot);
  return running.is_undefined() ? nullptr : running.as_internal<Job>();
}

Task<void> run_job(VM& vm, Job* job) {
  const auto alive = vm.root(job);
  const auto outer_context = vm.root(std::exchange(vm.context, job->context));
  vm.heap.meter.charge(job_work);
  Result<void> ending;
  if (job->kind == Job::Kind::Reaction && job->handler().is_undefined()) {
    ending = pass_on(vm, *job);
  } else {
    std::array<Value, 2> arguments;
    Value& running = vm.realm_slot(&running_slot);
    running = Value::internal(job);
    const Result<Value> outcome = co_await attempt(invocation_of(vm, *job, arguments));
    running = {};
    ending = conclude(vm, *job, outcome);
  }
  vm.context = *outer_context;
  co_await ending;
}

} // namespace loopline::js
