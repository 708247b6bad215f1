#include "host/store.hpp"

#include "js/unicode/utf.hpp"

namespace loopline::host {

const std::string* Store::resource(const std::string& name) {
  if (const auto known = resources_.find(name); known != resources_.end()) return &known->second;
  std::optional<std::string> content = loader_(name);
  return content ? &resources_.emplace(name, std::move(*content)).first->second : nullptr;
}

js::CompileResult Store::compile(std::string_view source, const js::CompileOptions& options) {
  constexpr std::size_t capacity = 256;
  std::u16string text = js::to_utf16(source);
  const auto is_same_file = [&](const Compiled& compiled) {
    return compiled.options.name == options.name && compiled.options.goal == options.goal &&
           compiled.options.parameters == options.parameters && compiled.options.extra_awaits == options.extra_awaits &&
           compiled.options.mark_statements == options.mark_statements;
  };
  for (const Compiled& compiled : recent_)
    if (is_same_file(compiled) && compiled.unit->source == text) return compiled.unit;

  js::CompileResult result = js::compile(std::move(text), options);
  if (!result) return result;
  // Each edit replaces the last, so memory stays flat while someone types.
  std::erase_if(recent_, is_same_file);
  if (recent_.size() == capacity) recent_.pop_front();
  recent_.push_back({options, *result});
  return result;
}

const std::string& Store::remember(const std::string& identity, const std::function<std::string()>& compute) {
  constexpr std::size_t most_results = 256;
  if (const auto known = results_.find(identity); known != results_.end()) return known->second;
  if (results_.size() == most_results) results_.clear();
  return results_[identity] = compute();
}

} // namespace loopline::host
