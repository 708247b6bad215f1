#include "host/tracer.hpp"

#include "js/builtins/intrinsics.hpp"
#include "js/vm/array.hpp"

#include <algorithm>

namespace loopline::host {
namespace {

using trace::Message;

/// How often a statement or function is a step while the program has no effect. The rest become one step.
constexpr std::uint32_t shown_repeats = 24;

bool is_program(const js::Code& code) {
  return code.unit->origin == js::Origin::Program;
}

bool is_module(const js::Code& code) {
  return code.kind == js::CodeKind::TopLevel && !code.unit->is_eval;
}

/// The arguments of a function that has just been entered.
std::vector<js::Value> arguments_of(const js::StackFrame& frame) {
  const js::Code& code = frame.function->code();
  std::vector<js::Value> values(frame.registers + 2, frame.registers + 2 + code.parameter_count);
  if (code.rest_register == js::Code::no_register) return values;
  if (js::Array* rest = frame.registers[code.rest_register].as<js::Array>())
    values.insert(values.end(), rest->elements().values().begin(), rest->elements().values().end());
  return values;
}

Message message_of(js::Departure departure, const js::Code& code) {
  if (departure == js::Departure::Threw) return Message::Unwind;
  if (departure != js::Departure::Returned) return Message::Suspend;
  return is_module(code) ? Message::ModuleDone : Message::Usual;
}

} // namespace

const js::Code* program_code(js::Value function) {
  function = js::callback_behind(function);
  while (function.is_object() && function.as_object()->kind() == js::ObjectKind::BoundFunction)
    function = js::bound_target(function.as_object());
  const js::Closure* closure = function.as<js::Closure>();
  return closure != nullptr && is_program(closure->code()) ? &closure->code() : nullptr;
}

Tracer::Tracer(Thread& thread)
    : variables(thread.vm), thread_(thread), recorder_(thread.recorder), sites_(thread.session) {}

void Tracer::on_statement(const js::Unit& unit, js::Span span) {
  if (!recorder_.recording()) return;
  Sites::Counted& statement = sites_.statement(unit, span);
  const trace::SiteId site = statement.site;
  if (!is_worth_a_step(statement)) {
    ++skipped_;
    recorder_.set_site(site);
    return;
  }
  prepare_step();
  recorder_.statement(site);
}

void Tracer::on_enter(js::Closure* function, bool is_resumed) {
  const js::Code& code = function->code();
  if (is_program(code) && recorder_.recording()) return enter_program(code, is_resumed);
  const bool may_be_api = code.unit->origin == js::Origin::Library && !is_resumed && !frames_.empty() &&
                          frames_.back().kind != Frame::Kind::Library && frames_.back().kind != Frame::Kind::Api;
  push_foreign(false, may_be_api ? arguments_of(thread_.vm.stack(1).front()) : std::vector<js::Value>());
}

void Tracer::on_leave(js::Closure* function, js::Departure departure) {
  const js::Code& code = function->code();
  if (thread_.session.keeps_variables && code.kind == js::CodeKind::TopLevel && is_program(code)) variables.keep();
  if (!frames_.empty() && frames_.back().kind == Frame::Kind::Callback) {
    if (departure == js::Departure::Threw) parting_ = Message::FinishThrew;
    if (departure == js::Departure::Awaited) parting_ = Message::FinishPaused;
  }
  pop({message_of(departure, code)});
}

void Tracer::on_native_enter(js::NativeFunction* /*function*/, std::span<const js::Value> arguments) {
  push_foreign(true, arguments);
}

void Tracer::on_native_leave() {
  pop(trace::silent);
}

void Tracer::push_foreign(bool is_native, std::span<const js::Value> arguments) {
  Frame frame{.is_native = is_native};
  if (frames_.size() > base() &&
      (frames_.back().kind == Frame::Kind::Program || frames_.back().kind == Frame::Kind::Callback)) {
    frame.kind = Frame::Kind::Api;
    if (!arguments.empty()) frame.first_argument = arguments.front();
    for (const js::Value argument : arguments)
      if (const js::Code* code = program_code(argument)) frame.given = code;
  }
  frames_.push_back(frame);
}

void Tracer::enter_program(const js::Code& code, bool is_resumed) {
  // An API goes on the stack only once it calls the program back, and is named while its caller is easy to find.
  if (Frame* caller = innermost(); caller != nullptr && caller->kind == Frame::Kind::Api && caller->site == 0)
    caller->site = current_call(true).callee;

  Sites::Counted& function = sites_.function(code);
  Frame frame{.kind = Frame::Kind::Program, .site = function.site};
  const trace::TextId label = sites_.name_of(function.site);
  if (innermost() == nullptr && is_the_callback(label)) {
    frame.kind = Frame::Kind::Callback;
    recorder_.identify(recorder_.running(), label, false);
  } else if (is_worth_a_step(function)) {
    prepare_step();
    record_frames(frames_.size());
    // With no caller in the program, the code to point at is the function itself.
    if (innermost() == nullptr) recorder_.set_site(frame.site);
    const Message message = is_module(code) ? Message::ModuleRuns : Message::Usual;
    recorder_.call(frame.site, {is_resumed ? Message::CallResumes : message});
    frame.is_recorded = frame.is_step = true;
    ++recorded_depth_;
  }
  frames_.push_back(frame);
}

bool Tracer::is_the_callback(trace::TextId label) const {
  return recorder_.running() != 0 && recorder_.trace().callbacks[recorder_.running()].label == label;
}

void Tracer::pop(const trace::Note& note) {
  if (frames_.size() <= base()) return;
  const Frame frame = frames_.back();
  if (frame.is_step) {
    end_stall();
    recorder_.set_time(thread_.shown_time());
  }
  frames_.pop_back();
  recorded_depth_ = std::min(recorded_depth_, frames_.size());
  if (frame.is_recorded) recorder_.leave(frame.is_step ? note : trace::silent);
}

// Code that has read the clock since it last ran is waiting for it, and once is enough to show that.
bool Tracer::is_worth_a_step(Sites::Counted& counted) {
  if (std::exchange(counted.effect, effects_) != effects_) counted.runs = 0;
  const bool has_read_clock = std::exchange(counted.clock_reads, clock_reads_) != clock_reads_;
  if (has_read_clock && counted.runs > 0) counted.runs = shown_repeats;
  if (counted.runs < shown_repeats) {
    ++counted.runs;
    return true;
  }
  if (!stalled_since_) stalled_since_ = thread_.shown_time();
  return false;
}

void Tracer::on_clock_read(double time, bool is_spinning) {
  ++clock_reads_;
  if (is_spinning) on_stall(time);
}

void Tracer::on_stall(double time) {
  if (!stalled_since_) stalled_since_ = time;
}

void Tracer::catch_up() {
  prepare_step();
  ++effects_;
  if (innermost() != nullptr) recorder_.set_site(current_call().site);
}

void Tracer::prepare_step() {
  end_stall();
  recorder_.set_time(thread_.shown_time());
  const auto is_program_frame = [](const Frame& frame) { return frame.kind == Frame::Kind::Program; };
  const auto unrecorded = frames_.rend() - static_cast<std::ptrdiff_t>(recorded_depth_);
  record_frames(frames_.rend() - std::find_if(frames_.rbegin(), unrecorded, is_program_frame));
}

void Tracer::end_stall() {
  if (!stalled_since_) return;
  const double milliseconds = thread_.shown_time() - *std::exchange(stalled_since_, std::nullopt);
  const std::uint32_t skipped = std::exchange(skipped_, 0);
  recorder_.set_time(thread_.shown_time());
  if (milliseconds >= 1)
    recorder_.summarize({Message::Blocked, milliseconds});
  else if (skipped > 0)
    recorder_.summarize({Message::Repeats, static_cast<double>(skipped)});
}

void Tracer::record_frames(std::size_t end) {
  for (; recorded_depth_ < end; ++recorded_depth_) {
    Frame& frame = frames_[recorded_depth_];
    if (frame.kind == Frame::Kind::Callback || sites_.name_of(frame.site) == 0) continue;
    recorder_.call(frame.site, trace::silent);
    frame.is_recorded = true;
  }
}

Tracer::Frame* Tracer::innermost() {
  for (std::size_t depth = frames_.size(); depth > base(); --depth)
    if (frames_[depth - 1].kind != Frame::Kind::Library) return &frames_[depth - 1];
  return nullptr;
}

Sites::Call Tracer::current_call(bool skips_top) {
  const js::CodeOffset call = thread_.vm.program_instruction(skips_top);
  return call.code != nullptr ? sites_.call(*call.code, call.offset) : Sites::Call{};
}

} // namespace loopline::host
