#include "js/builtins/error/inferred_name.hpp"

#include "js/unicode/identifier.hpp"
#include "js/unicode/utf.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

/// How much of the source before a function is read.
constexpr std::size_t longest_target = 200;

/// Takes `symbol` and the space before it off the end of `text`, if it is there.
bool take(std::u16string_view& text, char16_t symbol) {
  if (!text.ends_with(symbol)) return false;
  text = trim_end(text.substr(0, text.size() - 1));
  return true;
}

/// Takes a name or a key in brackets off the end of `text`. Empty if there is neither.
std::u16string_view take_key(std::u16string_view& text) {
  std::size_t begin = text.size();
  if (text.ends_with(u']')) {
    begin = std::min(text.rfind(u'['), begin);
  } else {
    while (begin > 0 && is_id_continue(text[begin - 1]))
      --begin;
  }
  const std::u16string_view key = text.substr(begin);
  text = trim_end(text.substr(0, begin));
  return key;
}

std::u16string_view spelling(std::u16string_view key) {
  if (!key.starts_with(u'[')) return key;
  const bool is_quoted = key.size() >= 4 && (key[1] == u'\'' || key[1] == u'"') && key[key.size() - 2] == key[1];
  return is_quoted ? key.substr(2, key.size() - 4) : u"<computed>";
}

/// The name of the function around `code`, if its capital marks it as a constructor.
std::u16string_view enclosing_constructor(const Code& code) {
  const Code* outer = nullptr;
  for (const Code* inner = code.unit->code.get(); inner != &code;) {
    outer = inner;
    const auto found = std::ranges::find_if(outer->functions, [&](const std::unique_ptr<Code>& function) {
      return function->span.begin <= code.span.begin && code.span.end <= function->span.end;
    });
    if (found == outer->functions.end()) return {};
    inner = found->get();
  }
  const bool has_capital = outer && !outer->name.empty() && outer->name[0] >= u'A' && outer->name[0] <= u'Z';
  return has_capital ? std::u16string_view(outer->name) : std::u16string_view();
}

} // namespace

std::string inferred_name(const Code& code) {
  if (code.kind == CodeKind::TopLevel) return "";
  const std::size_t length = std::min<std::size_t>(code.span.begin, longest_target);
  std::u16string_view text = trim_end(std::u16string_view(code.unit->source).substr(code.span.begin - length, length));
  if (!take(text, u'=')) return "";

  std::string name;
  for (bool goes_on = true; goes_on;) {
    const std::u16string_view key = take_key(text);
    goes_on = !key.empty() && (key.starts_with(u'[') || take(text, u'.'));
    const std::u16string_view part = key == u"this" ? enclosing_constructor(code) : spelling(key);
    if (!part.empty() && part != u"prototype") name.insert(0, to_utf8(part) + (name.empty() ? "" : "."));
  }
  return name;
}

} // namespace loopline::js
