// The guest libraries' way to the event loop. core/browser/page.d.ts documents each function.
#include "browser/page_binding.hpp"

#include "browser/costs.hpp"
#include "browser/window.hpp"
#include "js/vm/operations.hpp"

#include <algorithm>

namespace loopline::browser {
namespace {

using js::Arguments;
using js::Result;
using js::Value;
using js::VM;

js::Task<void> run_function(js::Root<Value> function) {
  co_await js::invoke(*function);
}

Window::Steps steps_of(VM& vm, Value function) {
  return [kept = vm.root(function)] { return run_function(kept); };
}

Source source_of(Value value) {
  return static_cast<Source>(value.as_number());
}

Ticket ticket_of(Value value) {
  return static_cast<Ticket>(value.as_number());
}

sim::Duration duration_of(Value milliseconds) {
  constexpr double longest = 1e12;
  return static_cast<sim::Duration>(std::clamp(milliseconds.as_number(), 0.0, longest) * sim::millisecond);
}

trace::CallbackId listener_of(Value value) {
  return static_cast<trace::CallbackId>(value.as_number());
}

Result<Value> add_listener(VM& vm, const Arguments& arguments) {
  Window& window = Window::of(vm);
  const std::string api = TRY(js::to_text(vm, arguments[1]));
  const std::string awaited = TRY(js::to_text(vm, arguments[2]));
  return Value::number(window.recorder.schedule(window.origin(arguments[0], api), {trace::Place::System, 0, awaited},
                                                {trace::Message::ListenerAdded}));
}

Result<Value> remove_listener(VM& vm, const Arguments& arguments) {
  const trace::Message message =
      js::to_boolean(arguments[1]) ? trace::Message::Silent : trace::Message::ListenerRemoved;
  Window::of(vm).recorder.cancel(listener_of(arguments[0]), {message});
  return Value();
}

js::Task<Value> call_listener(VM& vm, Arguments arguments) {
  std::string awaited = co_await js::to_text(vm, arguments[1]);
  co_return co_await Window::of(vm).call_listener(listener_of(arguments[0]), std::move(awaited), arguments[2],
                                                  arguments[3], arguments.from(4));
}

js::Task<Value> report_error(VM& vm, Arguments arguments) {
  co_await Window::of(vm).report_exception(arguments[0], vm.program_location());
  co_return Value();
}

Result<Value> queue_microtask(VM& vm, const Arguments& arguments) {
  host::queue_microtask(vm, arguments[0]);
  return Value();
}

Result<Value> queue_notification(VM& vm, const Arguments& arguments) {
  Window& window = Window::of(vm);
  trace::Origin origin = window.origin(arguments[1], {});
  origin.api = window.recorder.text("MutationObserver");
  js::Job* const job = js::make_callback_job(vm, arguments[0]);
  job->host_id = window.recorder.schedule(origin, {trace::Place::Microtasks});
  window.enqueue_unseen(job);
  return Value();
}

Result<Value> queue_task(VM& vm, const Arguments& arguments) {
  const std::string label = TRY(js::to_text(vm, arguments[1]));
  return Value::number(Window::of(vm).queue_own_task(source_of(arguments[0]), label, steps_of(vm, arguments[2])));
}

Result<Value> hold_task(VM& vm, const Arguments& arguments) {
  const std::string label = TRY(js::to_text(vm, arguments[1]));
  const std::string awaited = TRY(js::to_text(vm, arguments[2]));
  return Value::number(
      Window::of(vm).hold_own_task(source_of(arguments[0]), label, awaited, steps_of(vm, arguments[3])));
}

Result<Value> delay_task(VM& vm, const Arguments& arguments) {
  const std::string label = TRY(js::to_text(vm, arguments[1]));
  return Value::number(Window::of(vm).delay_own_task(source_of(arguments[0]), label, duration_of(arguments[2]),
                                                     steps_of(vm, arguments[3])));
}

Result<Value> await_network(VM& vm, const Arguments& arguments) {
  const std::string label = TRY(js::to_text(vm, arguments[0]));
  const sim::Cost latency =
      arguments[1].is_number() ? sim::Cost::exactly(duration_of(arguments[1])) + costs::wake : costs::local_request;
  return Value::number(Window::of(vm).await_network(label, latency, steps_of(vm, arguments[2])));
}

Result<Value> await_body(VM& vm, const Arguments& arguments) {
  const std::string label = TRY(js::to_text(vm, arguments[0]));
  return Value::number(Window::of(vm).await_network(label, costs::body, steps_of(vm, arguments[1])));
}

Result<Value> release_task(VM& vm, const Arguments& arguments) {
  Window::of(vm).loop.release(ticket_of(arguments[0]));
  return Value();
}

Result<Value> cancel_task(VM& vm, const Arguments& arguments) {
  Window& window = Window::of(vm);
  window.recorder.cancel(window.loop.cancel(ticket_of(arguments[0])), {trace::Message::ListenerRemoved});
  return Value();
}

Result<Value> now(VM& vm, const Arguments& /*arguments*/) {
  return Value::number(Window::of(vm).performance_now());
}

Result<Value> glance(VM& vm, const Arguments& /*arguments*/) {
  return Value::number(Window::of(vm).shown_time());
}

Result<Value> attach_document(VM& vm, const Arguments& arguments) {
  TRY(Window::of(vm).rendering.attach(arguments[0]));
  return Value();
}

Result<Value> invalidate(VM& vm, const Arguments& /*arguments*/) {
  Window::of(vm).rendering.invalidate();
  return Value();
}

Result<Value> hurry_frame(VM& vm, const Arguments& /*arguments*/) {
  Window::of(vm).rendering.hurry();
  return Value();
}

Result<Value> when_parsed(VM& vm, const Arguments& arguments) {
  return Value::boolean(TRY(Window::of(vm).when_parsed(arguments[0])));
}

Result<Value> is_module(VM& vm, const Arguments& /*arguments*/) {
  return Value::boolean(Window::of(vm).session.entry_kind == host::ModuleKind::EsModule);
}

Result<Value> answer(VM& vm, const Arguments& arguments) {
  Window& window = Window::of(vm);
  host::Session& session = window.session;
  const std::string url = TRY(js::to_text(vm, arguments[0]));
  // The reply of the page's own server may be given with its first slash or without.
  const auto given = std::ranges::find_if(
      session.input.replies, [&](const host::Reply& reply) { return reply.url == url || "/" + reply.url == url; });
  if (!arguments[1].is_string() || given != session.input.replies.end()) {
    const host::Reply reply = session.reply_for(arguments[1].is_string() ? given->url : url);
    return vm.array({Value::integer(reply.status), vm.string(reply.body), Value::number(reply.latency)});
  }
  constexpr int found = 200;
  constexpr int missing = 404;
  if (const std::optional<std::string> file = window.scripts.served_file(arguments[1].as_string()->utf8()))
    return vm.array({Value::integer(found), vm.string(*file)});

  // It is listed, so that the visitor can give it a reply.
  constexpr std::size_t most_listed = 32;
  if (session.replies.size() < most_listed && !std::ranges::contains(session.replies, url, &host::Reply::url))
    session.replies.push_back({url, missing, "", sim::in_milliseconds(costs::local_request.usual)});
  return vm.array({Value::integer(missing), vm.string("")});
}

Result<Value> entry(VM& vm, const js::Member& /*member*/) {
  const Window& window = Window::of(vm);
  return vm.string(window.scripts.url_of(window.session.entry_path()));
}

Result<Value> body(VM& vm, const js::Member& /*member*/) {
  const std::string& html = Window::of(vm).session.input.html;
  return vm.string(html.empty() ? default_body : html);
}

Result<Value> page_address(VM& vm, const js::Member& /*member*/) {
  return vm.string(std::string(page_origin) + "/");
}

constexpr js::Member source(const char* name, Source value) {
  return js::constant(name, std::to_underlying(value));
}

constexpr js::Member page_members[] = {
    js::method("addListener", 3, add_listener),
    js::method("removeListener", 2, remove_listener),
    js::method("callListener", 4, js::as_native<call_listener>),
    js::method("reportError", 1, js::as_native<report_error>),
    js::method("queueMicrotask", 1, queue_microtask),
    js::method("queueNotification", 2, queue_notification),
    js::method("queueTask", 3, queue_task),
    js::method("holdTask", 4, hold_task),
    js::method("delayTask", 4, delay_task),
    js::method("awaitNetwork", 3, await_network),
    js::method("awaitBody", 2, await_body),
    js::method("releaseTask", 1, release_task),
    js::method("cancelTask", 1, cancel_task),
    js::method("now", 0, now),
    js::method("glance", 0, glance),
    js::method("attachDocument", 1, attach_document),
    js::method("invalidate", 0, invalidate),
    js::method("whenParsed", 1, when_parsed),
    js::method("hurryFrame", 0, hurry_frame),
    js::method("isModule", 0, is_module),
    js::method("answer", 2, answer),
    js::computed("body", body),
    js::computed("address", page_address),
    js::computed("entry", entry),
    js::constant("timeOrigin", host::Thread::epoch),
    source("INPUT", Source::Input),
    source("LOADING", Source::Loading),
    source("PARSER", Source::Parser),
    source("TIMER", Source::Timer),
    source("POSTED_MESSAGE", Source::PostedMessage),
    source("NETWORK", Source::Network),
    source("FIRST_PORT", Source::FirstPort),
};

} // namespace

constinit const js::Builtin page_binding = {.members = page_members};

} // namespace loopline::browser
