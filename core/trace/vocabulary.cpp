#include "trace/vocabulary.hpp"

#include <array>
#include <utility>

namespace loopline::trace {
namespace {

#define LOOPLINE_NAME(enumerator, name) std::string_view(name),
constexpr std::array event_names{LOOPLINE_EVENTS(LOOPLINE_NAME)};
constexpr std::array phase_names{LOOPLINE_PHASES(LOOPLINE_NAME)};
constexpr std::array rule_names{LOOPLINE_RULES(LOOPLINE_NAME)};
constexpr std::array holder_names{LOOPLINE_HOLDERS(LOOPLINE_NAME)};
#undef LOOPLINE_NAME

#define LOOPLINE_ROW(enumerator, name, order, lane, rule) PlaceInfo{name, Order::order, Place::lane, Rule::rule},
constexpr std::array places{LOOPLINE_PLACES(LOOPLINE_ROW)};
#undef LOOPLINE_ROW

#define LOOPLINE_ROW(enumerator, key, number_name, text_name) MessageInfo{key, number_name, text_name},
constexpr std::array messages{LOOPLINE_MESSAGES(LOOPLINE_ROW)};
#undef LOOPLINE_ROW

static_assert(places.size() == place_count);
static_assert(holder_names.size() == holder_count);

} // namespace

const PlaceInfo& info(Place place) {
  return places[std::to_underlying(place)];
}
const MessageInfo& info(Message message) {
  return messages[std::to_underlying(message)];
}

Message message_named(std::string_view key) {
  for (std::size_t index = 0; index < std::size(messages) && !key.empty(); ++index)
    if (messages[index].key == key) return static_cast<Message>(index);
  return Message::Silent;
}

std::string_view name_of(EventKind kind) {
  return event_names[std::to_underlying(kind)];
}
std::string_view name_of(Place place) {
  return info(place).name;
}
std::string_view name_of(Phase phase) {
  return phase_names[std::to_underlying(phase)];
}
std::string_view name_of(Rule rule) {
  return rule_names[std::to_underlying(rule)];
}
std::string_view name_of(Holder holder) {
  return holder_names[std::to_underlying(holder)];
}
std::string_view name_of(Stream stream) {
  return stream == Stream::Stdout ? "stdout" : "stderr";
}

std::string_view name_of(ThreadKind kind) {
  constexpr std::array<std::string_view, 4> names{"main", "worker", "process", "command"};
  return names[std::to_underlying(kind)];
}

} // namespace loopline::trace
