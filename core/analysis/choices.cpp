#include "analysis/choices.hpp"

#include <algorithm>
#include <charconv>

namespace loopline::analysis {
namespace {

/// By DecisionKind. They are stored in links, so a letter never changes its meaning.
constexpr std::string_view kind_letters = "topwadh";

/// Reads a text from its start.
struct Reader {
  std::string_view rest;

  bool skip(char expected) {
    if (!rest.starts_with(expected)) return false;
    rest.remove_prefix(1);
    return true;
  }
  bool number(std::uint32_t& value) {
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), value);
    rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
    return error == std::errc();
  }
  bool mention(Mention& value) {
    return number(value.line) && skip('.') && number(value.column) && skip('.') && number(value.ordinal);
  }
  bool item(Choices& choices) {
    if (skip('0')) return true;
    if (skip('r')) return number(choices.luck.seed);
    if (skip('s')) return number(choices.luck.stall_milliseconds);
    const std::size_t kind = rest.empty() ? std::string_view::npos : kind_letters.find(rest[0]);
    if (kind == std::string_view::npos) return false;
    rest.remove_prefix(1);
    Deviation& deviation = choices.deviations.emplace_back(static_cast<sim::DecisionKind>(kind));
    return mention(deviation.decision) && skip('-') && mention(deviation.answer);
  }
};

std::string text_of(const Mention& mention) {
  return std::to_string(mention.line) + '.' + std::to_string(mention.column) + '.' + std::to_string(mention.ordinal);
}

Mention position_of(const trace::Trace& trace, sim::DecisionKind kind, sim::Subject subject) {
  if (kind == sim::DecisionKind::ThreadOrder) return {.line = subject};
  const trace::Site& site = trace.sites[trace.callbacks[subject].site];
  return {site.line, site.column};
}

} // namespace

std::optional<Choices> Choices::parse(std::string_view text) {
  Choices choices;
  Reader reader{text};
  do {
    if (!reader.item(choices)) return std::nullopt;
  } while (reader.skip('_'));
  if (!reader.rest.empty()) return std::nullopt;
  return choices;
}

std::string Choices::text() const {
  std::string text;
  if (luck.seed != 0) text += "_r" + std::to_string(luck.seed);
  if (luck.stall_milliseconds != 0) text += "_s" + std::to_string(luck.stall_milliseconds);
  for (const auto& [kind, decision, answer] : deviations) {
    text += std::string{'_', kind_letters[std::to_underlying(kind)]} + text_of(decision) + '-' + text_of(answer);
  }
  return text.empty() ? "0" : text.substr(1);
}

void Replay::attach(host::Session& session) {
  session_ = &session;
  session.luck = choices_.luck;
}

// A decision is named after its oldest contender.
std::vector<Deviation> Replay::name_options(const sim::Decision& decision) {
  const std::vector<sim::Option>& options = decision.options;
  const auto position = [&](const sim::Option& option) {
    return position_of(session_->recorder.trace(), decision.kind, option.subject);
  };
  Mention name = position(std::ranges::min(options, {}, [](const sim::Option& option) { return option.subject - 1; }));
  name.ordinal = occurrences_[{decision.kind, name}]++;

  std::vector<Deviation> named;
  for (const sim::Option& option : options) {
    Mention answer = position(option);
    answer.ordinal = static_cast<std::uint32_t>(std::ranges::count_if(options, [&](const sim::Option& other) {
      return position(other) == answer && std::pair(other.subject, &other) < std::pair(option.subject, &option);
    }));
    named.push_back({decision.kind, name, answer});
  }
  return named;
}

std::size_t Replay::choose(const sim::Decision& decision) {
  const std::vector<Deviation> named = name_options(decision);
  std::size_t chosen = 0;
  if (is_spent()) {
    chosen = on_free_decision(decision, named);
  } else if (const Deviation& next = choices_.deviations[applied_];
             next.kind == decision.kind && next.decision == named[0].decision) {
    if (const auto answer = std::ranges::find(named, next.answer, &Deviation::answer); answer != named.end()) {
      chosen = static_cast<std::size_t>(answer - named.begin());
      ++applied_;
    }
  }
  on_answer(decision, decision.options[chosen]);
  return chosen;
}

} // namespace loopline::analysis
