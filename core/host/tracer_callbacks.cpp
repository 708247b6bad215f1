#include "host/preview.hpp"
#include "host/tracer.hpp"

namespace loopline::host {
namespace {

using trace::Message;
using trace::Place;
using trace::Rule;

/// The function that a job runs, or the first that it may.
js::Value function_of(const js::Job& job) {
  if (job.kind == js::Job::Kind::Await) return js::Value::object_or_null(job.awaiting_function());
  if (job.handler().is_object()) return job.handler();
  return job.on_fulfilled.is_object() ? job.on_fulfilled : job.on_rejected;
}

/// Whether a job is a reaction with no handler for the way that its promise went.
bool passes_on(const js::Job& job) {
  return job.kind == js::Job::Kind::Reaction && !job.handler().is_object();
}

} // namespace

trace::Origin Tracer::origin(js::Value callback, std::string_view api, Attribution attribution) {
  const trace::Callback& running = recorder_.trace().callbacks[recorder_.running()];
  const Frame* frame = innermost();
  trace::Origin origin{.api = recorder_.text(api)};
  trace::TextId given = 0;
  trace::TextId written = 0;
  bool is_passed = false;

  if (frame != nullptr) {
    const Sites::Call call = current_call();
    origin.site = call.site;
    origin.from_call = frame->kind == Frame::Kind::Api;
    is_passed = is_called_directly() && callback.is_object() && callback == frame->first_argument;
    if (is_passed) written = call.argument;
    if ((!is_called_directly() || api.empty()) && sites_.name_of(call.callee) != 0)
      origin.api = sites_.name_of(call.callee);
    if (frame->given != nullptr) given = sites_.label(*frame->given);
  } else if (running.internal || api.empty()) {
    // The runtime is carrying on with what the program asked of it earlier.
    if (running.api != 0) origin.api = running.api;
    given = running.label;
  }

  if (const js::Code* code = program_code(callback)) {
    origin.label = sites_.label(*code);
  } else {
    // A function of the runtime is the program's callback if the program passed it, as in `setTimeout(resolve)`.
    origin.internal = !is_passed;
    origin.label = attribution == Attribution::Program ? given : recorder_.text(own_name(callback));
    if (origin.label == 0) origin.label = written != 0 ? written : origin.api;
  }
  if (thread_.vm.context.is_object()) origin.store = recorder_.text(preview_store(thread_.vm));
  return origin;
}

bool Tracer::is_called_directly() {
  const Frame* frame = innermost();
  return frame != nullptr && frame == &frames_.back() && (frame->kind != Frame::Kind::Api || frame->is_native);
}

trace::TextId Tracer::current_api() {
  const Frame* frame = innermost();
  return frame != nullptr && frame->kind == Frame::Kind::Api ? sites_.name_of(current_call().callee) : 0;
}

trace::Origin Tracer::job_origin(const js::Job& job, js::Value handler) {
  const bool is_program = program_code(handler) != nullptr;
  if (job.kind == js::Job::Kind::Callback) return origin(handler, "queueMicrotask", Attribution::Own);
  if (job.kind == js::Job::Kind::Await && is_program) return origin(handler, "await", Attribution::Own);

  trace::Origin found = origin(handler, {}, Attribution::Own);
  if (job.kind == js::Job::Kind::Thenable) {
    found.label = recorder_.text("then(resolve)");
    found.api = recorder_.text("resolve");
    found.from_call = false;
    found.internal = true;
  }
  // The job that follows an asynchronous module's last line runs its importers, which are the program's code.
  if (!is_program && std::string_view(recorder_.trace().texts[found.label]).starts_with("finish ")) {
    found.api = recorder_.text("await");
    found.internal = false;
  }
  if (found.api == 0) found.api = recorder_.text("then");
  // The names of a library's own functions would tell a learner nothing.
  if (found.label == 0 || (handler.as<js::Closure>() != nullptr && found.internal)) found.label = found.api;
  return found;
}

void Tracer::on_reaction(js::Job* job, js::Promise* promise) {
  if (!recorder_.recording() || promise->state() != js::Promise::State::Pending) return;
  const trace::Origin origin = job_origin(*job, function_of(*job));
  trace::Note note{job->kind == js::Job::Kind::Await ? Message::Await : Message::Usual};
  if (origin.internal && !is_called_directly()) note = trace::silent;
  job->host_id = recorder_.schedule(origin, {Place::Promises}, note);
}

void Tracer::on_enqueue(js::Job& job) {
  if (!recorder_.recording()) return;
  if (job.host_id != 0) {
    if (const js::Code* code = program_code(function_of(job)))
      recorder_.identify(job.host_id, sites_.label(*code), false);
    recorder_.move(job.host_id, {Place::Microtasks}, {job.is_rejection ? Message::Rejected : Message::Fulfilled});
    return;
  }

  const trace::Origin origin = job_origin(job, function_of(job));
  Message message = Message::Usual;
  if (job.kind == js::Job::Kind::Thenable)
    message = Message::Adopt;
  else if (job.kind == js::Job::Kind::Await && !origin.internal)
    message = Message::AwaitSettled;
  else if (job.kind == js::Job::Kind::Reaction && !origin.internal)
    message = Message::ThenSettled;
  job.host_id = recorder_.schedule(origin, {Place::Microtasks}, {message});
}

void Tracer::begin(const js::Job& job) {
  const Dispatch dispatch{job.host_id, Place::Microtasks};
  const bool is_own = !recorder_.trace().callbacks[job.host_id].internal;
  Message message = Message::Usual;
  if (is_own && passes_on(job))
    message = Message::PassOn;
  else if (is_own && job.kind == js::Job::Kind::Await && rule_of(dispatch) == Rule::Usual)
    message = Message::Resume;
  else if (job.kind == js::Job::Kind::Thenable)
    message = Message::Follow;
  begin(dispatch, {message});
}

void Tracer::begin(const Dispatch& dispatch, const trace::Note& note) {
  if (dispatch.lane != Place::Microtasks || recorder_.count(Place::NextTick) == 0) is_after_module_ = false;
  if (dispatch.rule == Rule::ModuleJob) is_after_module_ = true;
  parting_ = Message::Usual;
  recorder_.start(dispatch.id, rule_of(dispatch), note);
  bases_.push_back(frames_.size());
  recorded_depth_ = frames_.size();
}

void Tracer::end() {
  if (bases_.empty()) return;
  end_stall();
  frames_.resize(base());
  recorded_depth_ = std::min(recorded_depth_, frames_.size());
  recorder_.finish({std::exchange(parting_, Message::Usual)});
  bases_.pop_back();
}

// The runtime has decided the order. This only finds the most telling reason for it.
Rule Tracer::rule_of(const Dispatch& dispatch) const {
  if (dispatch.rule != Rule::Usual) return dispatch.rule;
  if (dispatch.lane == Place::Microtasks && is_after_module_ && recorder_.count(Place::NextTick) > 0)
    return Rule::MicrotaskAfterModule;

  const trace::Trace& trace = recorder_.trace();
  const trace::Event& cause = trace.events[trace.callbacks[dispatch.id].cause];
  const bool came_from_microtask = cause.lane == Place::Microtasks || cause.rule == Rule::ModuleJob;
  return dispatch.lane == Place::NextTick && came_from_microtask ? Rule::TickAfterMicrotasks : Rule::Usual;
}

trace::CallbackId Tracer::gauge(std::int32_t key, std::string_view label) {
  trace::CallbackId& id = gauges_[key];
  if (id == 0 && !label.empty()) id = recorder_.add_gauge(label);
  return id;
}

} // namespace loopline::host
