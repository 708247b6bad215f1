#include "trace/frame.hpp"
#include "trace/navigation.hpp"
#include "trace/recorder.hpp"

#include <doctest/doctest.h>

#include <random>

namespace loopline::trace {
namespace {

using Labels = std::vector<std::string>;

CallbackId schedule(Recorder& recorder, std::string_view label, const Destination& to, Holder holds = Holder::None) {
  return recorder.schedule({.label = recorder.text(label), .holds = holds}, to);
}

void run(Recorder& recorder, CallbackId callback) {
  recorder.start(callback);
  recorder.finish();
}

SiteId line(Recorder& recorder, std::uint32_t number) {
  return recorder.site({.file = recorder.text("main.js"), .line = number, .column = 1});
}

Labels labels_at(const Recorder& recorder, Step step, Place place) {
  const Trace& trace = recorder.trace();
  Labels labels;
  for (const EventId event : Playback(trace).state_at(step).front(0, place, shown_per_place))
    labels.push_back(trace.texts[trace.callbacks[trace.events[event].subject].label]);
  return labels;
}

Labels labels_now(const Recorder& recorder, Place place) {
  return labels_at(recorder, recorder.trace().steps, place);
}

std::string last_frame(const Recorder& recorder) {
  return frame_json(recorder.trace(), Playback(recorder.trace()).state_at(recorder.trace().steps), "node22");
}

std::uint32_t alive(const Recorder& recorder, Holder holder) {
  return Playback(recorder.trace()).state_at_end().summary().threads[0].alive[std::to_underlying(holder)];
}

/// Schedules, moves, cancels and runs callbacks at random, in queues far longer than a frame shows.
void record_at_random(Recorder& recorder, std::uint32_t seed) {
  constexpr std::array places{Place::NextTick, Place::Promises, Place::TimerList, Place::Close, Place::System};
  std::mt19937 random(seed);
  std::vector<CallbackId> callbacks;
  for (int action = 0; action < 1500; ++action) {
    const Destination to{places[random() % places.size()], static_cast<double>(random() % 50)};
    callbacks.push_back(schedule(recorder, std::to_string(action), to, Holder::Timer));
    const CallbackId some = callbacks[random() % callbacks.size()];
    switch (random() % 8) {
    case 0: recorder.move(some, to); break;
    case 1: recorder.cancel(some); break;
    case 2: recorder.hold(some, random() % 2 == 0 ? Holder::None : Holder::Timer); break;
    case 3: recorder.start(some); break;
    case 4: recorder.call(line(recorder, 1)); break;
    case 5: recorder.leave(); break;
    default: recorder.finish();
    }
  }
}

} // namespace

TEST_CASE("a callback is in one place at a time, from its line to the stack") {
  Recorder recorder;
  const CallbackId timer = schedule(recorder, "late", {Place::TimerList, 5});
  recorder.move(timer, {Place::Timers});
  run(recorder, timer);

  const std::array route{Place::TimerList, Place::Timers, Place::Stack, Place::None};
  for (Step step = 0; step < route.size(); ++step) {
    for (const Place place : {Place::TimerList, Place::Timers, Place::Stack})
      CHECK(labels_at(recorder, step, place) == (place == route[step] ? Labels{"late"} : Labels{}));
  }
}

TEST_CASE("timers are listed by due time, and close callbacks newest first") {
  Recorder recorder;
  for (const auto& [label, due] : {std::pair{"a", 20.0}, {"b", 10.0}, {"c", 20.0}}) {
    schedule(recorder, label, {Place::TimerList, due});
    schedule(recorder, label, {Place::Close});
  }
  CHECK(labels_now(recorder, Place::TimerList) == Labels{"b", "a", "c"});
  CHECK(labels_now(recorder, Place::Close) == Labels{"c", "b", "a"});
}

TEST_CASE("unref keeps a callback's place in its queue, and stops it from counting as alive") {
  Recorder recorder;
  const CallbackId first = schedule(recorder, "first", {Place::Check}, Holder::Immediate);
  schedule(recorder, "second", {Place::Check}, Holder::Immediate);
  recorder.hold(first, Holder::None, {Message::Unref});
  CHECK(labels_now(recorder, Place::Check) == Labels{"first", "second"});
  CHECK(alive(recorder, Holder::Immediate) == 1);
}

TEST_CASE("a callback that is moved while it runs goes there when it has finished") {
  Recorder recorder;
  const CallbackId interval = schedule(recorder, "poll", {Place::Timers}, Holder::Timer);
  recorder.start(interval);
  recorder.move(interval, {Place::TimerList, 10});
  CHECK(labels_now(recorder, Place::TimerList).empty());
  recorder.finish();
  CHECK(labels_now(recorder, Place::TimerList) == Labels{"poll"});
  CHECK(alive(recorder, Holder::Timer) == 1);
}

TEST_CASE("a statement and the first thing that it does are one step") {
  Recorder recorder;
  recorder.statement(line(recorder, 1));
  recorder.statement(line(recorder, 2));
  recorder.print(Stream::Stdout, "hello\n");
  CHECK(recorder.trace().steps == 2);
  CHECK(recorder.trace().output[0].step == 1);
  CHECK(last_frame(recorder).contains(R"("key":"output.stdout","args":{"runtime":"node22","turn":0,"line":2)"));
}

TEST_CASE("a phase is a step only if something happens in it") {
  Recorder recorder;
  const CallbackId immediate = schedule(recorder, "now", {Place::Check});
  for (const Phase phase : {Phase::Timers, Phase::Pending, Phase::Poll, Phase::Check})
    recorder.enter(phase, 1);
  recorder.start(immediate);
  CHECK(recorder.trace().steps == 3);
  CHECK(last_frame(recorder).contains(R"("phase":"check","turn":1)"));
}

TEST_CASE("each thread has queues of its own, and shows from when it is made") {
  Recorder recorder;
  schedule(recorder, "main", {Place::NextTick});
  CHECK_FALSE(last_frame(recorder).contains("worker.js"));
  recorder.switch_to(recorder.add_thread(ThreadKind::Worker, "worker.js"));
  schedule(recorder, "other", {Place::NextTick});
  CHECK(labels_now(recorder, Place::NextTick) == Labels{"main"});
  CHECK(last_frame(recorder).contains(R"("kind":"worker","name":"worker.js")"));
}

TEST_CASE("a gauge shows its latest level until it is cancelled") {
  Recorder recorder;
  const CallbackId gauge = recorder.add_gauge("out");
  recorder.set_gauge(gauge, 2, 16);
  recorder.set_gauge(gauge, 20, 16, {});
  CHECK(last_frame(recorder).contains(R"("gauges":[{"id":1,"label":"out","level":20,"limit":16}])"));
  recorder.cancel(gauge);
  CHECK(last_frame(recorder).contains(R"("gauges":[])"));
}

TEST_CASE("a long queue is cut to a count") {
  Recorder recorder;
  for (int tick = 0; tick < 1000; ++tick)
    schedule(recorder, "tick", {Place::NextTick});
  CHECK(labels_now(recorder, Place::NextTick).size() == shown_per_place);
  CHECK(last_frame(recorder).contains(R"("nextTick":{"count":1000,)"));
}

TEST_CASE("recording stops at its limit, and the output goes on") {
  Recorder recorder(2);
  for (const char* text : {"a", "b", "c", "d"})
    recorder.print(Stream::Stdout, text);
  CHECK(schedule(recorder, "unseen", {Place::NextTick}) == 0);
  CHECK(recorder.trace().steps == 2);
  CHECK(recorder.trace().truncated);
  REQUIRE(recorder.trace().output.size() == 3);
  CHECK(recorder.trace().output[2].text == "cd");
}

TEST_CASE("text in a frame stays text") {
  Recorder recorder;
  schedule(recorder, "\"\\\n\x01é", {Place::NextTick});
  CHECK(last_frame(recorder).contains(R"("label":"\"\\\n\u0001é")"));
}

TEST_CASE("a frame found from a checkpoint equals the one reached by playing forwards") {
  for (std::uint32_t seed = 1; seed <= 2; ++seed) {
    Recorder recorder;
    record_at_random(recorder, seed);
    const Trace& trace = recorder.trace();
    const Playback playback(trace, 20 * seed);
    State forwards(trace);
    for (Step step = 0; step < trace.steps; step += 23) {
      while (forwards.summary().steps <= step)
        forwards.advance();
      REQUIRE(frame_json(trace, playback.state_at(step), "") == frame_json(trace, forwards, ""));
      REQUIRE(playback.step_of(playback.event_of(step)) == step);
    }
  }
}

TEST_CASE("an anchor finds its step again after steps are added before it") {
  Recorder before;
  Recorder after;
  after.statement(line(after, 1));
  for (Recorder* recorder : {&before, &after}) {
    const SiteId site = line(*recorder, 5);
    for (int turn = 0; turn < 3; ++turn)
      recorder->statement(site);
  }
  Anchor anchor = anchor_of(Playback(before.trace()), 1);
  CHECK(resolve(after.trace(), anchor).step == 2);
  CHECK(resolve(after.trace(), anchor).exact);

  SUBCASE("and opens nearby once its line is gone") {
    anchor.line = 4;
    CHECK(resolve(after.trace(), anchor).step == 2);
    CHECK_FALSE(resolve(after.trace(), anchor).exact);
  }
}

TEST_CASE("strides stop at the next line, callback or breakpoint, or at the end") {
  Recorder recorder;
  recorder.statement(line(recorder, 1));
  const CallbackId first = schedule(recorder, "first", {Place::NextTick});
  schedule(recorder, "second", {Place::Microtasks});
  recorder.statement(line(recorder, 2));
  recorder.statement(line(recorder, 3));
  run(recorder, first);

  const Playback playback(recorder.trace());
  const std::array breakpoints{Line{"main.js", 3}};
  CHECK(next_step(playback, 2, Stride::Line, -1) == 0);
  CHECK(next_step(playback, 0, Stride::Breakpoint, 1, breakpoints) == 3);
  CHECK(next_step(playback, 0, Stride::Callback, 1) == 4);
  CHECK(next_step(playback, 4, Stride::Callback, 1) == 5);
}

} // namespace loopline::trace
