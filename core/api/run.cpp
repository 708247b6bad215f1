#include "loopline.hpp"

#include "analysis/divergence.hpp"
#include "analysis/search.hpp"
#include "analysis/why.hpp"
#include "api/result.hpp"
#include "api/runtimes.hpp"
#include "host/tracer.hpp"
#include "trace/frame.hpp"
#include "trace/overview.hpp"

#include <algorithm>

namespace loopline {
namespace {

using Kind = host::Ending::Kind;

/// Null for the usual run, and for choices that cannot be read.
std::unique_ptr<analysis::Replay> make_chooser(std::string_view text) {
  std::optional<analysis::Choices> choices = analysis::Choices::parse(text);
  return choices ? std::make_unique<analysis::Replay>(*std::move(choices)) : nullptr;
}

/// Choices name callbacks by their positions, which only a trace has.
Input with_needed_trace(Input input) {
  input.trace = input.trace || !input.choices.empty();
  return input;
}

bool is_out_of_budget(Kind kind) {
  return kind == Kind::Starved || kind == Kind::Computing || kind == Kind::Alive;
}

} // namespace

struct Run::State {
  State(Engine engine, Input given, DiskReader reader)
      : engine(std::move(engine)), input(with_needed_trace(std::move(given))), disk(std::move(reader)),
        chooser(make_chooser(input.choices)), session(input, *this->engine.store_, disk, chooser.get()) {
    if (chooser) chooser->attach(session);
    if (!chooser && !input.choices.empty())
      session.end({.kind = Kind::Unsupported, .name = "choices " + input.choices});
    runtime = api::make_runtime(session);
  }

  const trace::Trace& trace() const { return session.recorder.trace(); }

  const trace::Playback& playback() {
    if (!index) index.emplace(trace());
    return *index;
  }

  /// Calls `take` with each write, or what is new of it, that has not been taken.
  void take_output(const std::function<void(const trace::Output&, std::string_view)>& take) {
    const auto& output = trace().output;
    for (; next_output < output.size(); ++next_output, taken_bytes = 0) {
      const std::string_view text = output[next_output].text;
      if (taken_bytes < text.size()) take(output[next_output], text.substr(std::exchange(taken_bytes, text.size())));
      // The last write may still grow.
      if (next_output + 1 == output.size()) break;
    }
  }

  void write_ending(trace::JsonWriter& json, const host::Ending& ending);

  Engine engine;
  Input input;
  DiskReader disk;
  std::unique_ptr<analysis::Replay> chooser;
  host::Session session;
  std::unique_ptr<host::Runtime> runtime;
  std::optional<trace::Playback> index;

  std::size_t next_output = 0;
  std::size_t taken_bytes = 0;
  std::optional<Step> watched;
  std::vector<host::Variable> variables;
};

void Run::State::write_ending(trace::JsonWriter& json, const host::Ending& ending) {
  const host::Thread* thread = session.active_thread();
  const bool tells_what_waits =
      is_out_of_budget(ending.kind) || ending.kind == Kind::Spinning || ending.kind == Kind::Idle;
  if (thread == nullptr || !tells_what_waits) return api::write_ending(json, ending, trace(), nullptr);

  if (!input.trace) {
    // Only a trace knows what is waiting, so the run is repeated with one, until just after the loop last turned.
    constexpr std::int64_t margin = 10'000'000;
    Input traced = input;
    traced.trace = true;
    Run again(engine, std::move(traced), disk);
    const std::int64_t budget = session.work() + std::min<std::int64_t>(margin - thread->work_since_turn(), 1);
    while (again.advance(margin, budget) && !again.state_->trace().truncated) {
    }
    return again.state_->write_ending(json, ending);
  }

  // A trace that was cut short still shows what keeps a turning loop alive, but not what has run since.
  const bool is_known = ending.kind == Kind::Alive || thread->recorded_last_turn();
  const trace::State last = playback().state_at_end();
  api::write_ending(json, ending, trace(), is_known ? &last : nullptr);
}

Engine::Engine(Loader loader) : store_(std::make_shared<host::Store>(std::move(loader))) {}

Run::Run(const Engine& engine, Input input, DiskReader disk)
    : state_(std::make_unique<State>(engine, std::move(input), std::move(disk))) {}

Run::~Run() = default;

bool Run::advance(std::int64_t slice, std::int64_t budget) {
  host::Session& session = state_->session;
  state_->index.reset();
  session.work_limit = budget + (budget / 4);
  const std::int64_t goal = std::min(work() + slice, budget);
  while (!has_ended() && work() < goal)
    state_->runtime->advance(goal - work());
  return !has_ended() && work() < budget;
}

bool Run::has_ended() const {
  const bool is_past_watch = state_->watched && (steps() > *state_->watched + 1 || state_->trace().truncated);
  return state_->session.ending() != nullptr || is_past_watch;
}

std::int64_t Run::work() const {
  return state_->session.work();
}

Step Run::steps() const {
  return state_->trace().steps;
}

void Run::take_output(const std::function<void(Stream, std::string_view)>& write) {
  state_->take_output([&](const trace::Output& output, std::string_view text) { write(output.stream, text); });
}

std::string Run::take_output_json() {
  trace::JsonWriter json;
  {
    const auto entries = json.array();
    state_->take_output([&](const trace::Output& output, std::string_view text) {
      trace::write_output(json, state_->trace(), output, text);
    });
  }
  return json.take();
}

host::Ending Run::ending() const {
  const host::Session& session = state_->session;
  if (session.ending() != nullptr) return *session.ending();
  return session.active_thread() != nullptr ? session.active_thread()->diagnose() : host::Ending{.kind = Kind::Alive};
}

std::string Run::result_json() {
  const host::Session& session = state_->session;
  const host::Ending end = ending();
  trace::JsonWriter json;
  {
    const auto result = json.object();
    state_->write_ending(json, end);
    if (end.kind == Kind::Exited || end.kind == Kind::SyntaxError)
      json.number("exitCode", end.exit_code);
    else
      json.null("exitCode");
    json.boolean("resumable", is_out_of_budget(end.kind));
    json.number("steps", steps());
    json.boolean("truncated", state_->trace().truncated);
    trace::write_usage(json, state_->trace());
    json.number("poolSize", session.pool_size);
    api::write_exchanges(json, session);
    json.string("module", session.entry_kind == ModuleKind::EsModule ? "esm" : "cjs");
    json.string("choices", state_->input.choices);
    if (state_->chooser && !state_->chooser->is_spent() && !is_out_of_budget(end.kind))
      json.boolean("staleChoices", true);
    json.number("time", session.active_thread() != nullptr ? session.active_thread()->shown_time() : 0);
    json.number("work", static_cast<double>(work()));
  }
  return json.take();
}

std::string Run::frame_json(Step step) {
  return trace::frame_json(state_->trace(), state_->playback().state_at(step), state_->input.runtime);
}

std::string Run::timeline_json() {
  return trace::timeline_json(state_->trace());
}

std::string Run::journey_json(trace::CallbackId callback) {
  return trace::journey_json(state_->playback(), callback);
}

std::string Run::causes_json(Step step) {
  return trace::causes_json(state_->playback(), step);
}

Step Run::next(Step from, Stride stride, int direction, std::span<const Line> breakpoints) {
  return trace::next_step(state_->playback(), from, stride, direction, breakpoints);
}

Anchor Run::anchor(Step step) {
  return trace::anchor_of(state_->playback(), step);
}

trace::Resolved Run::resolve(const Anchor& anchor) {
  return trace::resolve(state_->trace(), anchor);
}

std::string Run::lines_json() const {
  return analysis::Printout(state_->session).lines_json();
}

std::string Run::why_json(std::size_t first, std::size_t second, const Search* search) {
  return analysis::why_json({state_->session, state_->playback()}, first, second,
                            search != nullptr ? search->search_.get() : nullptr);
}

std::string Run::divergence_json(Run& other) {
  return analysis::divergence_json({state_->session, state_->playback()},
                                   {other.state_->session, other.state_->playback()});
}

void Run::watch(Step step) {
  State& state = *state_;
  state.watched = step;
  state.session.keeps_variables = true;
  state.session.recorder.watch(step, [&state] {
    const host::Thread* thread = state.session.active_thread();
    if (thread != nullptr && thread->tracer() != nullptr) state.variables = thread->tracer()->variables.list();
  });
}

std::string Run::variables_json() const {
  trace::JsonWriter json;
  {
    const auto list = json.array();
    for (const host::Variable& variable : state_->variables) {
      const auto entry = json.object();
      json.string("name", variable.name);
      json.string("preview", variable.preview);
      json.string("scope", variable.scope);
    }
  }
  return json.take();
}

} // namespace loopline
