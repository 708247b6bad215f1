#include "analysis/preludes.hpp"

#include <algorithm>
#include <map>

namespace loopline::analysis {
namespace {

using trace::EventKind;
using trace::Place;

constexpr sim::Cost round_trip = sim::costs::file_trip + sim::costs::io_wake + sim::costs::loop_turn +
                                 sim::costs::callback + sim::costs::pool_request;

bool is_read(const trace::Trace& trace, trace::CallbackId callback) {
  const std::string& api = trace.texts[trace.callbacks[callback].api];
  return api == "fs.readFile" || api == "fs.promises.readFile";
}

std::pair<std::uint32_t, std::uint32_t> position_of(const trace::Trace& trace, trace::CallbackId callback) {
  const trace::Site& site = trace.sites[trace.callbacks[callback].site];
  return {site.line, site.column};
}

const std::string& operation_of(const trace::Trace& trace, const trace::Event& event) {
  return trace.texts[trace.details[event.detail].awaited];
}

/// The trips of the reads that were called in one place.
struct Trips {
  int opens = 0;
  int closes = 0;
  int all = 0;
};

std::map<std::pair<std::uint32_t, std::uint32_t>, Trips> count_trips(const trace::Trace& trace) {
  std::map<std::pair<std::uint32_t, std::uint32_t>, Trips> counts;
  for (const trace::Event& event : trace.events) {
    if (event.kind != EventKind::Schedule || event.place != Place::Pool || !is_read(trace, event.subject)) continue;
    Trips& trips = counts[position_of(trace, event.subject)];
    trips.opens += operation_of(trace, event) == "open" ? 1 : 0;
    trips.closes += operation_of(trace, event) == "close" ? 1 : 0;
    ++trips.all;
  }
  return counts;
}

} // namespace

// A read that fails to open has no close, and its first trip is the one that calls back.
Preludes::Preludes(const host::Session& usual) {
  for (const auto& [position, trips] : count_trips(usual.recorder.trace())) {
    if (trips.opens == 0 || trips.opens != trips.closes) continue;
    sites_.insert(position);
    slack_ += round_trip.most * (trips.all - trips.closes);
  }
  if (is_disturbed(usual)) sites_.clear();
}

bool Preludes::is_trip(const trace::Trace& trace, trace::CallbackId callback) const {
  return is_read(trace, callback) && sites_.contains(position_of(trace, callback));
}

std::optional<std::size_t> Preludes::hurry(const trace::Trace& trace, const sim::Decision& decision,
                                           bool is_timed) const {
  if (decision.kind != sim::DecisionKind::PoolFinish && decision.kind != sim::DecisionKind::Wake) return std::nullopt;
  for (std::size_t index = 0; index < decision.options.size(); ++index) {
    const sim::Option& option = decision.options[index];
    if (!is_trip(trace, option.subject) || (is_timed && !option.within(0))) continue;
    const trace::Event& latest = trace.events[trace.callbacks[option.subject].latest];
    if (latest.place == Place::Pool && operation_of(trace, latest) != "close") return index;
  }
  return std::nullopt;
}

sim::Duration Preludes::lag(const host::Session& run, const sim::Decision& decision) const {
  const trace::Trace& trace = run.recorder.trace();
  double began = run.recorder.time();
  for (const sim::Option& option : decision.options) {
    if (is_trip(trace, option.subject))
      began = std::min(began, trace.events[trace.callbacks[option.subject].latest].time);
  }
  return static_cast<sim::Duration>((run.recorder.time() - began) * sim::millisecond);
}

bool Preludes::is_disturbed(const host::Session& run) const {
  const trace::Trace& trace = run.recorder.trace();
  if (run.has_abortable_read || trace.truncated || trace.threads.size() > 1) return true;

  // A trip is under way from when it is scheduled until its callback starts, and that schedules the next.
  int under_way = 0;
  auto change = run.file_changes.begin();
  for (trace::EventId id = 1; id <= trace.events.size(); ++id) {
    for (; change != run.file_changes.end() && *change <= id; ++change) {
      if (under_way > 0) return true;
    }
    if (id == trace.events.size()) break;
    const trace::Event& event = trace.events[id];
    const bool is_scheduling = event.kind == EventKind::Schedule;
    // Sockets share the poll with the pool, so how early that wakes it shows in their order.
    if (is_scheduling && (event.place == Place::PoolQueue || event.place == Place::System)) return true;
    if (is_scheduling && event.place == Place::Pool && is_trip(trace, event.subject)) ++under_way;
    if (event.kind == EventKind::Start && event.lane == Place::Poll && is_trip(trace, event.subject)) --under_way;
  }
  const auto has_failed = [&](const auto& entry) {
    return sites_.contains(entry.first) && entry.second.opens != entry.second.closes;
  };
  const host::Ending* ending = run.ending();
  const bool has_drained = ending != nullptr && under_way == 0;
  return has_drained && std::ranges::any_of(count_trips(trace), has_failed);
}

} // namespace loopline::analysis
