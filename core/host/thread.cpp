#include "host/thread.hpp"

#include "host/later_syntax.hpp"
#include "host/libraries.hpp"
#include "host/tracer.hpp"

#include <algorithm>
#include <cmath>

namespace loopline::host {
namespace {

using trace::Place;

/// What the host's own part of a callback and of a write costs, in units of work.
constexpr std::int64_t callback_work = 1000;
constexpr std::int64_t tick_work = 400;
constexpr std::int64_t microtask_work = 60;
constexpr std::int64_t write_work = 300;

/// For testing the collector's roots. See docs/engine.md.
bool collects_eagerly(const Input& input) {
  return std::ranges::contains(input.env, "LOOPLINE_COLLECT_EAGERLY", &Pairs::value_type::first);
}

trace::ThreadId join(trace::Recorder& recorder, const ThreadOptions& options) {
  return options.kind == trace::ThreadKind::Main ? 0 : recorder.add_thread(options.kind, options.name);
}

} // namespace

Thread::Thread(Session& session, const sim::Instant& start, const ThreadOptions& options)
    : session(session), recorder(session.recorder), id(join(recorder, options)),
      vm(*this, {.collects_eagerly = collects_eagerly(session.input),
                 .quirks = options.quirks,
                 .code_cache = &session.store.libraries()}),
      time_(session.clock, start, recorder, id), next_output_(options.first_output),
      random_state_((static_cast<std::uint64_t>(++session.threads_made_) << 32U) + session.luck.seed),
      first_job_(vm.heap, nullptr), libraries_(std::make_unique<Libraries>(*this)) {
  session.threads_.push_back(this);
  if (recorder.recording()) tracer_ = std::make_unique<Tracer>(*this);
}

Thread::~Thread() {
  vm.observer = nullptr;
  vm.abandon();
  std::erase(session.threads_, this);
  if (session.active_ == this) session.active_ = nullptr;
}

js::RunState Thread::resume(std::int64_t slice) {
  session.active_ = this;
  recorder.switch_to(id);
  vm.observer = recorder.recording() ? tracer_.get() : nullptr;
  if (vm.observer != nullptr) recorder.before_effects([this] { tracer_->catch_up(); });

  const std::int64_t before = vm.work();
  vm.set_work_limit(before + std::min(session.work_limit - session.work_, std::int64_t{1} << 60U));
  const js::RunState state = vm.run(slice);
  session.work_ += vm.work() - before;

  if (state == js::RunState::Stopped) report_stop(*vm.stopped());
  recorder.before_effects({});
  return state;
}

js::Thrown Thread::end_run(Ending ending) {
  session.end(std::move(ending));
  return vm.stop();
}

void Thread::report_stop(const js::Stop& stop) {
  using Reason = js::Stop::Reason;
  if (stop.reason == Reason::Host) return;
  Ending ending = diagnose();
  if (stop.reason == Reason::Unsupported) ending = {Ending::Kind::Unsupported, stop.subject, stop.hint};
  if (stop.reason == Reason::Memory) ending = {Ending::Kind::Limit, "memory"};
  if (stop.reason == Reason::Nesting) ending = {Ending::Kind::Limit, "nesting"};
  const js::SourceLocation& at = stop.location;
  if (at.unit != nullptr) ending.span = session.span_of(*at.unit, {at.begin, at.end});
  session.end(std::move(ending));
}

// Whatever has taken the last quarter of the work is what the thread is doing.
Ending Thread::diagnose() const {
  const std::int64_t recently = vm.work() - (vm.work() / 4);
  if (callback_began_ <= recently) return {.kind = Ending::Kind::Computing, .span = current_span()};
  if (loop_turned_ > recently) return {.kind = Ending::Kind::Alive};
  const Place culprit = ticks_since_ >= microtasks_since_ ? Place::NextTick : Place::Microtasks;
  return {.kind = Ending::Kind::Starved, .name = std::string(name_of(culprit)), .span = current_span()};
}

Span Thread::current_span() const {
  const js::SourceLocation at = vm.program_location();
  return at.unit == nullptr ? Span{} : session.span_of(*at.unit, {at.begin, at.end});
}

sim::ThreadClock& Thread::time() {
  time_.run_code(vm.work() - std::exchange(timed_work_, vm.work()));
  return time_;
}

double Thread::shown_time() const {
  return sim::in_milliseconds(time_.now() +
                              ((vm.work() - timed_work_) * sim::costs::thousand_instructions.usual / 1000));
}

void Thread::stall_by_luck() {
  constexpr std::uint64_t longest_stall_milliseconds = 4'000'000'000;
  const std::uint32_t stall = session.luck.stall_milliseconds;
  if (stall > 0 && session.stalls_++ < longest_stall_milliseconds / stall)
    time().spend(sim::Cost::exactly(stall * sim::millisecond));
}

sim::Duration Thread::read_clock(sim::Duration resolution) {
  constexpr std::size_t readings_kept = 1U << 16U;
  const Luck& luck = session.luck;
  const std::uint64_t reading = session.clock_readings++;
  stall_by_luck();
  const double before = shown_time();
  const sim::Duration now = time().read(resolution);
  if (time_.spinning()) look_up();
  if (vm.observer != nullptr) tracer_->on_clock_read(before, time_.spinning());
  if (reading < readings_kept) session.readings.push_back(now);
  if (luck.readings.empty()) return now;
  return reading < luck.readings.size() ? luck.readings[reading] : std::max(now, luck.readings.back());
}

void Thread::block(std::string_view name, const sim::Cost& cost) {
  if (vm.observer != nullptr) tracer_->catch_up();
  time().spend(cost);
  look_up();
  if (cost.usual >= sim::millisecond)
    recorder.note({trace::Message::BlockedCall, sim::in_milliseconds(cost.usual), name});
}

double Thread::date_now(js::VM& /*vm*/) {
  return epoch + std::floor(sim::in_milliseconds(read_clock(sim::millisecond)));
}

void Thread::on_loop_skipped(js::VM& /*vm*/, double turns) {
  constexpr double nanoseconds_a_turn = 0.7;
  constexpr double longest = 1e17;
  if (vm.observer != nullptr) tracer_->on_stall(shown_time());
  time().spend(sim::Cost::about(static_cast<sim::Duration>(std::min(turns * nanoseconds_a_turn, longest))));
  look_up();
}

void Thread::on_idle_loop(js::VM& /*vm*/) {
  if (session.threads_.size() == 1) end_run({.kind = Ending::Kind::Spinning, .span = current_span()});
}

// SplitMix64. https://prng.di.unimi.it/splitmix64.c
double Thread::random() {
  session.has_drawn_random = true;
  std::uint64_t bits = random_state_ += 0x9E37'79B9'7F4A'7C15;
  bits = (bits ^ (bits >> 30U)) * 0xBF58'476D'1CE4'E5B9;
  bits = (bits ^ (bits >> 27U)) * 0x94D0'49BB'1331'11EB;
  return static_cast<double>((bits ^ (bits >> 31U)) >> 11U) * 0x1p-53;
}

trace::Origin Thread::origin(js::Value callback, std::string_view api) {
  return recorder.recording() ? tracer_->origin(callback, api, Attribution::Own) : trace::Origin{};
}

trace::Origin Thread::request_origin(js::Value callback, std::string_view api) {
  return recorder.recording() ? tracer_->origin(callback, api, Attribution::Program) : trace::Origin{};
}

trace::CallbackId Thread::schedule_script(std::string_view path) {
  const trace::Origin script{.label = recorder.text(module_label(session.file_name(path)))};
  return recorder.schedule(script, {Place::Script}, trace::silent);
}

void Thread::count_callback(Place lane) {
  // The clock has a cost of its own for a callback, so this work counts only against the budget.
  const std::int64_t work = lane == Place::Microtasks ? microtask_work
                            : lane == Place::NextTick ? tick_work
                                                      : callback_work;
  vm.heap.meter.charge(work);
  timed_work_ += work;

  callback_began_ = vm.work();
  if (lane == Place::NextTick) {
    ++ticks_since_;
  } else if (lane == Place::Microtasks) {
    ++microtasks_since_;
  } else {
    loop_turned_ = vm.work();
    ticks_since_ = microtasks_since_ = 0;
    recorded_last_turn_ = recorder.recording();
  }
}

void Thread::begin(const Dispatch& dispatch) {
  count_callback(dispatch.lane);
  if (recorder.recording()) tracer_->begin(dispatch, {});
}

void Thread::end() {
  time();
  if (recorder.recording()) tracer_->end();
}

js::Task<js::Value> Thread::run(Dispatch dispatch, js::Value function, js::Value this_value, js::ValueList arguments) {
  begin(dispatch);
  js::Result<js::Value> result = co_await js::attempt(js::invoke(function, this_value, arguments));
  end();
  co_return co_await result;
}

void Thread::enqueue_job(js::Job* job) {
  if (vm.observer != nullptr) tracer_->on_enqueue(*job);
  enqueue_unseen(job);
}

void Thread::enqueue_unseen(js::Job* job) {
  job->next = nullptr;
  (has_microtasks() ? last_job_->next : *first_job_) = job;
  last_job_ = job;
}

js::Task<void> Thread::drain_microtasks() {
  while (has_microtasks()) {
    const js::Root<js::Job*> job = vm.root(*first_job_);
    *first_job_ = std::exchange(job->next, nullptr);
    time().spend(sim::costs::microtask);
    count_callback(Place::Microtasks);
    if (recorder.recording()) tracer_->begin(**job);
    const js::Result<void> result = co_await js::attempt(js::run_job(vm, *job));
    end();
    co_await result;
  }
}

void queue_microtask(js::VM& vm, js::Value callback) {
  vm.host.enqueue_job(js::make_callback_job(vm, callback));
}

js::CompileResult Thread::compile(std::string_view source, js::CompileOptions options) {
  options.mark_statements = session.input.trace;
  js::CompileResult compiled = session.store.compile(source, options);
  if (compiled || vm.options().quirks.edition == js::Edition::Node22) return compiled;
  if (const std::string_view name = later_syntax_of(source, compiled.error()); !name.empty()) {
    const Span span = session.syntax_error(options.name, source, compiled.error()).span;
    end_run({.kind = Ending::Kind::Unsupported, .name = std::string(name), .span = span});
  }
  return compiled;
}

js::Result<js::Value> Thread::require(std::string_view name) {
  return libraries_->require(name);
}

js::Result<std::string_view> Thread::resource(js::VM& /*vm*/, std::string_view name) {
  return libraries_->resource(std::string(name) + ".txt");
}

js::Result<void> Thread::write(trace::Stream stream, std::string_view text) {
  TRY(deliver(stream, text));
  time().spend(std::exchange(next_output_, sim::costs::output));
  timed_work_ += write_work;
  return vm.charge(write_work);
}

js::Result<void> Thread::deliver(trace::Stream stream, std::string_view text) {
  if (recorder.printed_bytes() + text.size() > Session::output_limit)
    return end_run({.kind = Ending::Kind::Limit, .name = "output", .span = current_span()});
  recorder.print(stream, text, recorder.recording() ? tracer_->current_api() : 0);
  return {};
}

} // namespace loopline::host
