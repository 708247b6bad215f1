// The public header, for JavaScript. web/engine/core.ts declares the same.
#include "input.hpp"

#include <emscripten/bind.h>
#include <malloc.h>

namespace loopline::wasm {
namespace {

using emscripten::val;

Engine* make_engine(val load) {
  return new Engine([load = std::move(load)](const std::string& name) -> std::optional<std::string> {
    const val content = load(name);
    if (content.isUndefined()) return std::nullopt;
    return content.as<std::string>();
  });
}

DiskReader disk_from(const val& read) {
  if (read.isUndefined()) return {};
  return [read](const std::string& path) { return disk_entry_from(read(path)); };
}

Run* make_run(const Engine& engine, const val& input, const val& read) {
  return new Run(engine, input_from(input), disk_from(read));
}

Search* make_search(const Engine& engine, const val& input, const val& read, const val& options) {
  return new Search(engine, input_from(input), disk_from(read), options["jitter"].as<double>(),
                    static_cast<std::int64_t>(options["budget"].as<double>()), options["merges"].as<bool>());
}

bool advance_search(Search& search, double slice) {
  return search.advance(static_cast<std::int64_t>(slice));
}

bool advance(Run& run, double slice, double budget) {
  return run.advance(static_cast<std::int64_t>(slice), static_cast<std::int64_t>(budget));
}

double work(Run& run) {
  return static_cast<double>(run.work());
}

Step next(Run& run, Step from, const val& stride, int direction) {
  if (stride.isArray()) return run.next(from, Stride::Breakpoint, direction, lines_from(stride));
  const auto name = stride.as<std::string>();
  if (name == "step") return run.next(from, Stride::Step, direction);
  return run.next(from, name == "line" ? Stride::Line : Stride::Callback, direction);
}

trace::Resolved resolve(Run& run, const val& anchor) {
  return run.resolve(anchor_from(anchor));
}

val memory_use() {
  const struct mallinfo heap = mallinfo();
  val use = val::object();
  use.set("now", heap.uordblks);
  use.set("peak", heap.usmblks);
  return use;
}

} // namespace

EMSCRIPTEN_BINDINGS(loopline) {
  emscripten::value_object<Anchor>("Anchor")
      .field("kind", &Anchor::kind)
      .field("file", &Anchor::file)
      .field("line", &Anchor::line)
      .field("column", &Anchor::column)
      .field("occurrence", &Anchor::occurrence);

  emscripten::value_object<trace::Resolved>("Resolved")
      .field("step", &trace::Resolved::step)
      .field("exact", &trace::Resolved::exact);

  emscripten::function("memoryUse", memory_use);

  emscripten::class_<Engine>("Engine").constructor(make_engine, emscripten::allow_raw_pointers());

  emscripten::class_<Search>("Search")
      .constructor(make_search, emscripten::allow_raw_pointers())
      .function("advance", advance_search)
      .function("needs", &Search::needs)
      .function("outcomes", &Search::outcomes_json);

  emscripten::class_<Run>("Run")
      .constructor(make_run, emscripten::allow_raw_pointers())
      .function("advance", advance)
      .function("hasEnded", &Run::has_ended)
      .function("work", work)
      .function("steps", &Run::steps)
      .function("takeOutput", &Run::take_output_json)
      .function("result", &Run::result_json)
      .function("frame", &Run::frame_json)
      .function("timeline", &Run::timeline_json)
      .function("journey", &Run::journey_json)
      .function("causes", &Run::causes_json)
      .function("next", next)
      .function("anchor", &Run::anchor)
      .function("resolve", resolve)
      .function("lines", &Run::lines_json)
      .function("why", &Run::why_json, emscripten::allow_raw_pointers())
      .function("divergence", &Run::divergence_json)
      .function("watch", &Run::watch)
      .function("variables", &Run::variables_json);
}

} // namespace loopline::wasm
