#include "analysis/divergence.hpp"

#include "analysis/ordering.hpp"
#include "analysis/printout.hpp"
#include "trace/frame.hpp"

#include <algorithm>

namespace loopline::analysis {
namespace {

using trace::EventKind;

/// One run of a callback that is the program's, or in which some of the program ran.
struct Appearance {
  trace::EventId start = 0;
  Hash identity = 0; ///< The same for its twin in another run.
  Hash callback = 0; ///< Its identity apart from its output.
  bool prints = false;
};

/// Callbacks are told apart by their labels and output and, where both runs have the same source, their positions.
std::vector<Appearance> find_appearances(const host::Session& session, bool counts_positions) {
  const trace::Trace& trace = session.recorder.trace();
  std::vector<Appearance> appearances;
  std::vector<trace::EventId> running(trace.threads.size());
  for (trace::EventId id = 1; id < trace.events.size(); ++id) {
    const trace::Event& event = trace.events[id];
    trace::EventId& start = running[event.thread];
    if (event.kind == EventKind::Start) start = id;
    const bool starts_program = event.kind == EventKind::Start && !trace.callbacks[event.subject].internal;
    if (!starts_program && event.kind != EventKind::Output && event.kind != EventKind::Statement) continue;

    if (appearances.empty() || appearances.back().start != start) {
      const trace::Callback& callback = trace.callbacks[trace.events[start].subject];
      const trace::Site& site = trace.sites[counts_positions ? callback.site : 0];
      const Hash label = hash_text(trace.texts[callback.label], true);
      const Hash identity = combine(combine(label, site.line), site.column);
      appearances.push_back({start, identity, identity});
    }
    if (event.kind == EventKind::Output && trace.output[event.subject].stream == trace::Stream::Stdout) {
      Hash& identity = appearances.back().identity;
      identity = combine(identity, hash_text(trace.output[event.subject].text, session.clock_readings == 0));
      appearances.back().prints = true;
    }
  }
  return appearances;
}

/// Drops what the two runs share at their start. A silent callback that only one of them has, such as one that a
/// rewrite has added, explains nothing and is dropped too.
void skip_to_parting(std::span<const Appearance>& left, std::span<const Appearance>& right) {
  const auto is_extra = [](std::span<const Appearance> own, std::span<const Appearance> others) {
    return !own.empty() && !own[0].prints &&
           std::ranges::find(others, own[0].identity, &Appearance::identity) == others.end();
  };
  for (int extras_left = 100; extras_left > 0; --extras_left) {
    const auto parting = std::ranges::mismatch(left, right, {}, &Appearance::identity, &Appearance::identity);
    left = {parting.in1, left.end()};
    right = {parting.in2, right.end()};
    // The same callback, printing on one side only, is the difference itself.
    if (!left.empty() && !right.empty() && left[0].callback == right[0].callback) return;
    if (is_extra(left, right)) {
      left = left.subspan(1);
    } else if (is_extra(right, left)) {
      right = right.subspan(1);
    } else {
      return;
    }
  }
}

/// Writes what `side` runs at `index`, and why before the twin of what the other side runs there.
void write_side(trace::JsonWriter& json, std::string_view name, const Recording& side, std::span<const Appearance> own,
                std::span<const Appearance> others) {
  const trace::Trace& trace = side.playback.trace();
  const auto object = json.object(name);
  if (own.empty()) return json.number("step", trace.steps == 0 ? 0 : trace.steps - 1);
  json.number("step", side.playback.step_of(own[0].start));
  if (own[0].start != 0) trace::write_chip(json, "chip", trace, own[0].start);
  const auto twin = others.empty() ? own.end() : std::ranges::find(own, others[0].identity, &Appearance::identity);
  if (twin == own.end()) return;
  write_ordering(json, "ordering", side.playback, own[0].start, twin->start, side.session.input.runtime);
}

/// The indexes of the lines that are not where the other side has them.
void write_moved_lines(trace::JsonWriter& json, std::string_view name, const Printout& own, const Printout& other) {
  const std::vector<bool> moved = find_moved_lines(own.lines, other.lines);
  const auto lines = json.array(name);
  for (std::size_t line = 0; line < moved.size(); ++line) {
    if (moved[line]) json.number({}, static_cast<double>(line));
  }
}

} // namespace

std::string divergence_json(const Recording& left, const Recording& right) {
  trace::JsonWriter json;
  const Printout left_printout(left.session);
  const Printout right_printout(right.session);
  if (left_printout.is_like(right_printout)) {
    json.null({});
    return json.take();
  }

  const bool is_same_source = left.session.input.files == right.session.input.files;
  const std::vector<Appearance> lefts = find_appearances(left.session, is_same_source);
  const std::vector<Appearance> rights = find_appearances(right.session, is_same_source);
  std::span left_rest(lefts);
  std::span right_rest(rights);
  skip_to_parting(left_rest, right_rest);
  {
    const auto divergence = json.object();
    write_side(json, "left", left, left_rest, right_rest);
    write_side(json, "right", right, right_rest, left_rest);
    write_moved_lines(json, "leftLines", left_printout, right_printout);
    write_moved_lines(json, "rightLines", right_printout, left_printout);
  }
  return json.take();
}

} // namespace loopline::analysis
