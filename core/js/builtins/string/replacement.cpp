#include "js/builtins/string/replacement.hpp"

#include "js/unicode/ascii.hpp"
#include "js/vm/operations.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

std::u16string_view rest_of(String* string, std::size_t position) {
  const std::u16string_view text = string->view();
  return text.substr(std::min(position, text.size()));
}

std::size_t end_of(const Occurrence& occurrence) {
  return occurrence.position + occurrence.captures.front().as_string()->length();
}

} // namespace

Result<void> Replacement::set_replacer(Value replacer) {
  replacer_ = is_callable(replacer) ? replacer : TRY(to_string(vm_, replacer));
  is_constant_ = replacer_.is_string() && !replacer_.as_string()->view().contains(u'$');
  return {};
}

/// Copies what precedes a match. False for one that starts too early, which only a custom `exec` can report.
Result<bool> Replacement::skip_to(Span span) {
  if (span.start < position_) return false;
  TRY(text_.append(rest_of(subject_, position_).substr(0, span.start - position_)));
  position_ = span.end;
  return true;
}

Result<void> Replacement::add_span(std::size_t start, std::size_t end) {
  if (!TRY(skip_to({.start = start, .end = end}))) return {};
  return text_.append(replacer_.as_string()->view());
}

Result<void> Replacement::add(const Occurrence& occurrence) {
  const Span span{.start = occurrence.position, .end = end_of(occurrence)};
  if (replacer_.is_string()) return TRY(skip_to(span)) ? substitute(occurrence) : Result<void>();
  Array* call = vm_.array(occurrence.captures);
  call->append(vm_.heap, Value::number(static_cast<double>(occurrence.position)));
  call->append(vm_.heap, subject_);
  if (!occurrence.groups.is_undefined()) call->append(vm_.heap, occurrence.groups);
  calls_.emplace_back(call);
  spans_.push_back(span);
  return vm_.charge();
}

Result<Value> Replacement::finish() {
  if (!calls_.empty()) {
    return vm_.tail_task(
        call_replacer(vm_, vm_.root(subject_), vm_.root(replacer_), vm_.root(std::move(calls_)), std::move(spans_)));
  }
  TRY(text_.append(rest_of(subject_, position_)));
  return text_.finish();
}

Task<Value> Replacement::call_replacer(VM& vm, Root<String*> subject, Root<Value> replacer,
                                       Root<std::vector<Value>> calls, std::vector<Span> spans) {
  Replacement result(vm, *subject);
  for (std::size_t index = 0; index < spans.size(); ++index) {
    const std::span<const Value> arguments = (*calls)[index].as_object()->elements().values();
    const Value returned = co_await invoke(*replacer, {}, arguments);
    result.replacer_ = co_await to_string(vm, returned);
    co_await result.add_span(spans[index].start, spans[index].end);
  }
  co_return co_await result.finish();
}

/// https://tc39.es/ecma262/#sec-getsubstitution
Result<void> Replacement::substitute(const Occurrence& occurrence) {
  if (occurrence.groups.is_null()) TRY(to_object(vm_, occurrence.groups));
  std::u16string_view rest = replacer_.as_string()->view();
  for (std::size_t dollar = rest.find(u'$'); dollar != std::u16string_view::npos; dollar = rest.find(u'$')) {
    TRY(text_.append(rest.substr(0, dollar)));
    rest.remove_prefix(dollar + 1);
    const std::size_t used = rest.empty() ? 0 : TRY(expand(rest, occurrence));
    if (used == 0) TRY(text_.append(u'$'));
    rest.remove_prefix(used);
  }
  return text_.append(rest);
}

/// Appends what the text after a `$` refers to, and returns how much of that text the reference takes.
Result<std::size_t> Replacement::expand(std::u16string_view reference, const Occurrence& occurrence) {
  switch (reference[0]) {
  case '$': TRY(text_.append(u'$')); return 1;
  case '&': TRY(append_capture(occurrence.captures.front())); return 1;
  case '`': TRY(text_.append(subject_->view().substr(0, occurrence.position))); return 1;
  case '\'': TRY(text_.append(rest_of(subject_, end_of(occurrence)))); return 1;
  case '<':
    if (const std::size_t close = reference.find(u'>');
        !occurrence.groups.is_undefined() && close != std::u16string_view::npos) {
      TRY(append_capture(TRY(get(vm_, occurrence.groups, vm_.key(reference.substr(1, close - 1))))));
      return close + 1;
    }
    return 0;
  default: break;
  }
  std::size_t group = 0;
  std::size_t digits = 0;
  for (const char16_t digit : reference.substr(0, 2)) {
    if (!is_ascii_digit(digit) || (group * 10) + (digit - '0') >= occurrence.captures.size()) break;
    group = (group * 10) + (digit - '0');
    ++digits;
  }
  if (group == 0) return 0;
  TRY(append_capture(occurrence.captures[group]));
  return digits;
}

Result<void> Replacement::append_capture(Value capture) {
  if (capture.is_undefined()) return {};
  return text_.append(TRY(to_string(vm_, capture))->view());
}

} // namespace loopline::js
