#include "browser/window.hpp"

#include "browser/costs.hpp"
#include "browser/page_binding.hpp"
#include "js/builtins/error/stack_trace.hpp"
#include "js/vm/operations.hpp"

#include <algorithm>
#include <utility>

namespace loopline::browser {
namespace {

using trace::Place;

/// The libraries that the shared ones require, and that a browser has its own of.
constexpr std::pair<std::string_view, std::string_view> replacements[] = {
    {"internal/format", "browser/format"},
    {"internal/runtime", "browser/runtime"},
    {"web/event-target", "browser/event-target"},
};

constexpr js::Quirks quirks = {.closes_sync_iterators = true, .edition = js::Edition::Chromium};

bool is_in_program(const js::SourceLocation& location) {
  return location.unit != nullptr && location.unit->origin == js::Origin::Program;
}

} // namespace

Window::Window(host::Session& session)
    : host::Thread(session, session.clock.origin(), {.quirks = quirks, .first_output = costs::first_output}),
      loop(*this), timers(*this), rendering(*this), idle(*this), scripts(*this), rejections_(*this),
      on_parsed_(vm.heap, {}) {
  vm.start(live());
}

Window::~Window() {
  vm.abandon();
}

js::Task<void> Window::live() {
  co_await globals_.add_to(*this);
  for (const host::VisitorInput& input : session.input.inputs)
    if (input.kind == "click") await_input(input);

  co_await scripts.run_entry();
  co_await perform_microtask_checkpoint();
  if (js::is_callable(*on_parsed_)) co_await js::invoke(*on_parsed_);
  loaded_ = session.clock.after(time().instant(), costs::rest_of_loading);
  time().spend(costs::after_script);
  co_await loop.run();
  recorder.set_site(0);
  recorder.note({trace::Message::PageRests});
}

js::Result<bool> Window::when_parsed(js::Value function) {
  *on_parsed_ = function;
  if (!loaded_) return true;
  if (session.clock.has_happened(sim::DecisionKind::Arrival, {*loaded_}, time().instant())) return false;
  TRY(vm.call(function, {}));
  return true;
}

// Chromium reports an exception before the stack counts as empty, so `error` listeners come before microtasks.
js::Task<js::Value> Window::call(js::Value function, js::Value this_value, js::ValueList arguments) {
  const RunningScript running(*this);
  js::Result<js::Value> result = co_await js::attempt(js::invoke(function, this_value, arguments));
  if (result.ok()) co_return result.take();
  co_await report_pending_exception();
  co_return js::Value();
}

js::Task<void> Window::run_callback(host::Dispatch dispatch, js::Value function, js::Value argument) {
  begin(dispatch);
  co_await call(function, {}, std::span(&argument, 1));
  end();
  co_await perform_microtask_checkpoint();
}

// https://html.spec.whatwg.org/multipage/webappapis.html#clean-up-after-running-script
js::Task<js::Value> Window::call_listener(trace::CallbackId listener, std::string awaited, js::Value function,
                                          js::Value this_value, js::ValueList arguments) {
  if (script_depth_ > 0) co_return co_await call(function, this_value, arguments);
  end_own_steps();
  recorder.move(listener, {Place::Tasks}, trace::silent);
  begin({listener, Place::Tasks, trace::Rule::Listener});
  recorder.move(listener, {Place::System, 0, awaited}, trace::silent);
  const js::Root<js::Value> result = vm.root(co_await call(function, this_value, arguments));
  end();
  co_await perform_microtask_checkpoint();
  co_return *result;
}

// https://html.spec.whatwg.org/multipage/webappapis.html#perform-a-microtask-checkpoint
js::Task<void> Window::perform_microtask_checkpoint() {
  if (script_depth_ > 0) co_return;
  end_own_steps();
  const RunningScript running(*this);
  while (has_microtasks()) {
    const js::Result<void> drained = co_await js::attempt(drain_microtasks());
    if (!drained.ok()) co_await report_pending_exception();
  }
  rejections_.notify_about_rejected_promises();
}

js::Task<void> Window::report_pending_exception() {
  const js::SourceLocation thrown_at = vm.throw_location();
  co_await report_exception(co_await vm.take_exception(), thrown_at);
}

// https://html.spec.whatwg.org/multipage/webappapis.html#report-an-exception
js::Task<void> Window::report_exception(js::Value error, js::SourceLocation thrown_at) {
  const RunningScript running(*this);
  const js::Root<js::Value> kept = vm.root(error);
  note_error(trace::Message::Uncaught, error);
  if (error.is_object()) {
    const js::SourceLocation made_at = js::error_location(vm, error.as_object());
    if (is_in_program(made_at)) thrown_at = made_at;
  }
  const js::Value report = co_await library_export("browser/errors", "reportException");

  std::vector<js::Value> arguments = {error};
  if (is_in_program(thrown_at)) {
    const host::Span span = session.span_of(*thrown_at.unit, {thrown_at.caret, thrown_at.caret});
    arguments.insert(arguments.end(), {vm.string(scripts.url_of(thrown_at.unit->name)), js::Value::number(span.line),
                                       js::Value::number(span.column)});
  }
  co_await js::invoke(report, {}, arguments);
}

void Window::note_error(trace::Message message, js::Value error) {
  if (!recorder.recording()) return;
  const std::string text = js::describe(vm, error);
  recorder.note({message, 0, std::string_view(text).substr(0, text.find('\n'))});
}

trace::CallbackId Window::schedule_own(std::string_view label, const trace::Destination& to, const trace::Note& note) {
  trace::Origin own = origin({}, label);
  own.label = recorder.text(label);
  own.internal = true;
  return recorder.schedule(own, to, note);
}

PageTask Window::own_task(Source source, trace::CallbackId id, Steps steps) {
  return {source, id, [this, id, steps = std::move(steps)] { return run_own_steps(id, steps); }};
}

// These steps are not the program's code, so the stack is empty after each callback that they make.
js::Task<void> Window::run_own_steps(trace::CallbackId id, Steps steps) {
  begin({id, Place::Tasks});
  is_in_own_steps_ = true;
  const js::Result<void> result = co_await js::attempt(steps());
  if (!result.ok()) co_await report_pending_exception();
  end_own_steps();
}

void Window::end_own_steps() {
  if (std::exchange(is_in_own_steps_, false)) end();
}

Ticket Window::queue_own_task(Source source, std::string_view label, Steps steps) {
  return loop.queue(own_task(source, schedule_own(label, {Place::Tasks}), std::move(steps)));
}

Ticket Window::hold_own_task(Source source, std::string_view label, std::string_view awaited, Steps steps) {
  return loop.hold(own_task(source, schedule_own(label, {Place::System, 0, awaited}), std::move(steps)));
}

Ticket Window::await_network(std::string_view label, const sim::Cost& latency, Steps steps) {
  const sim::Instant due = session.clock.after(time().instant(), latency);
  const trace::CallbackId callback =
      schedule_own(label, {Place::System, sim::in_milliseconds(due.usual()), "network"}, {trace::Message::FetchStarts});
  return loop.queue_at(due, own_task(Source::Network, callback, std::move(steps)));
}

Ticket Window::delay_own_task(Source source, std::string_view label, sim::Duration delay, Steps steps) {
  if (delay <= 0) return queue_own_task(source, label, std::move(steps));
  const sim::Instant due = time().instant() + delay;
  const trace::CallbackId callback =
      schedule_own(label, {Place::TimerList, sim::in_milliseconds(due.usual()), {}, sim::in_milliseconds(delay)});
  return loop.queue_at(due, own_task(source, callback, std::move(steps)));
}

// A click enters the trace when it happens, since nothing in the program waits for it.
void Window::await_input(const host::VisitorInput& input) {
  constexpr double latest = 1e12;
  const auto delay = static_cast<sim::Duration>(std::clamp(input.time, 0.0, latest) * sim::millisecond);
  const auto on_ready = [this, &input](PageTask& task) {
    recorder.set_site(0);
    task.id = schedule_own("click", {Place::Tasks}, {trace::Message::VisitorClicks, 0, input.target});
    task.steps = own_task(Source::Input, task.id, [this, &input] { return click(input.target); }).steps;
  };
  loop.queue_at(session.clock.origin() + delay, {.source = Source::Input, .on_ready = on_ready});
}

js::Task<void> Window::click(std::string selector) {
  const js::Value function = co_await library_export("browser/dom/pointer", "clickAsUser");
  co_await js::invoke(function, {}, {vm.string(selector)});
}

// Chromium coarsens the clock, against timing attacks.
double Window::performance_now() {
  constexpr sim::Duration resolution = 100 * sim::microsecond;
  return sim::in_milliseconds(read_clock(resolution) / resolution * resolution);
}

js::Result<js::Value> Window::library_export(std::string_view library, std::string_view name) {
  return js::get(vm, TRY(require(library)), name);
}

js::Result<js::Value> Window::require(std::string_view name) {
  for (const auto& [shared, own] : replacements)
    if (name == shared) return Thread::require(own);
  return Thread::require(name);
}

const js::Builtin* Window::binding(std::string_view name) const {
  return name == "page" ? &page_binding : nullptr;
}

js::Result<js::Value> Window::import_dynamically(js::VM& /*vm*/, js::Script* referrer, js::String* specifier,
                                                 js::Object* /*attributes*/) {
  const js::Value promise = scripts.import_dynamically(referrer, specifier->utf8());
  if (vm.stopped() != nullptr) return js::Thrown{};
  return promise;
}

js::Result<void> Window::initialize_import_meta(js::VM& /*vm*/, js::Module* module, js::Object* meta) {
  meta->put(vm, vm.key("url"), vm.string(scripts.url_of(module->unit()->name)));
  return {};
}

} // namespace loopline::browser
