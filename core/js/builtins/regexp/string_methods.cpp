// The methods of RegExp.prototype that String.prototype delegates to. A program can take part in each step, by
// overriding `exec` for one. While it has not, they read the matcher's result directly and build no match arrays.
#include "js/builtins/globals.hpp"
#include "js/builtins/intrinsics.hpp"
#include "js/builtins/regexp/regexp_realm.hpp"
#include "js/builtins/string/replacement.hpp"
#include "js/builtins/string/string.hpp"
#include "js/unicode/utf.hpp"
#include "js/vm/iterator.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

Result<String*> read_flags(VM& vm, Object* object) {
  return to_string(vm, TRY(get_flags(vm, object)));
}

bool reads_code_points(String* flags) {
  return flags->view().find_first_of(u"uv") != std::u16string_view::npos;
}

/// https://tc39.es/ecma262/#sec-advancestringindex
std::uint64_t advance_string_index(String* subject, std::uint64_t index, bool code_points) {
  const std::u16string_view text = subject->view();
  return index + (code_points && index < text.size() ? utf16_length(code_point_at(text, index)) : 1);
}

/// Finds the matches of a pattern one after another: all of them if it is global, and otherwise the first.
class MatchSequence {
public:
  MatchSequence(Object* pattern, String* subject, String* flags)
      : pattern_(pattern), subject_(subject), global_(flags->view().contains(u'g')),
        code_points_(reads_code_points(flags)) {}

  [[nodiscard]] bool is_global() const { return global_; }

  /// The next result of `exec`, or null. For a global pattern, `matched` is set to its text.
  Result<Object*> next_result(VM& vm, Value& matched) {
    if (done_) return nullptr;
    TRY(vm.charge());
    Object* result = TRY(regexp_exec(vm, pattern_, subject_));
    done_ = !result || !global_;
    if (done_) return result;
    matched = TRY(to_string(vm, TRY(get(vm, result, PropertyKey::from_index(0)))));
    if (matched.as_string()->length() == 0) TRY(step_over_empty_match(vm));
    return result;
  }

  /// The next match of a pristine pattern, or null.
  Result<const RegExpMatch*> next_match(VM& vm) {
    if (done_ || !TRY(pattern_->as<RegExp>()->advance(vm, subject_))) return nullptr;
    done_ = !global_;
    const RegExpMatch& match = RegExpRealm::of(vm).last_match;
    if (global_ && match.start() == match.end()) TRY(step_over_empty_match(vm));
    return &match;
  }

  void scan(Marker& marker) const {
    marker.mark(pattern_);
    marker.mark(subject_);
  }

private:
  Result<void> step_over_empty_match(VM& vm) {
    const std::uint64_t index = TRY(get_last_index(vm, pattern_));
    return set_last_index(vm, pattern_, advance_string_index(subject_, index, code_points_));
  }

  Object* pattern_;
  String* subject_;
  bool global_;
  bool code_points_;
  bool done_ = false;
};

Result<Value> match_iterator_next(VM& vm, const Arguments& arguments) {
  return NativeIterator::next(vm, arguments, match_iterator_next, "%RegExpStringIterator%.prototype.next");
}

constexpr Member iterator_members[] = {method("next", 0, match_iterator_next), tag("RegExp String Iterator")};
constinit const Builtin match_iterator_prototype = {.prototype = &iterator_prototype, .members = iterator_members};

/// https://tc39.es/ecma262/#sec-regexp-string-iterator-objects
class MatchIterator final : public NativeIterator {
public:
  MatchIterator(VM& vm, MatchSequence matches)
      : NativeIterator(vm, vm.intrinsic(match_iterator_prototype), match_iterator_next), matches_(matches) {}

  Result<Value> step(VM& vm) override {
    Value matched;
    Object* result = TRY(matches_.next_result(vm, matched));
    return result ? result : Value::hole();
  }

  void scan(Marker& marker) override {
    NativeIterator::scan(marker);
    matches_.scan(marker);
  }

private:
  MatchSequence matches_;
};

/// Reads what a custom `exec` returned.
Result<Occurrence> read_occurrence(VM& vm, Object* result, String* subject) {
  Occurrence occurrence;
  const std::uint64_t count = TRY(length_of_array_like(vm, result));
  TRY(vm.check_memory(static_cast<double>(count) * sizeof(Value)));
  occurrence.captures.emplace_back(TRY(to_string(vm, TRY(get(vm, result, PropertyKey::from_index(0))))));
  occurrence.position = TRY(to_position(vm, TRY(get(vm, result, vm.names.index)), subject->view().size()));
  for (std::uint64_t group = 1; group < count; ++group) {
    TRY(vm.charge());
    const Value capture = TRY(get(vm, result, vm.index_key(group)));
    occurrence.captures.push_back(capture.is_undefined() ? capture : TRY(to_string(vm, capture)));
  }
  occurrence.groups = TRY(get(vm, result, RegExpRealm::of(vm).groups_key));
  return occurrence;
}

Result<void> replace_results(VM& vm, MatchSequence& matches, String* subject, Replacement& replacement) {
  Array* results = vm.array();
  Value matched;
  while (Object* result = TRY(matches.next_result(vm, matched))) {
    results->append(vm.heap, result);
  }
  for (const Value result : results->elements().values()) {
    TRY(replacement.add(TRY(read_occurrence(vm, result.as_object(), subject))));
  }
  return {};
}

Result<void> replace_matches(VM& vm, MatchSequence& matches, Replacement& replacement) {
  while (const RegExpMatch* match = TRY(matches.next_match(vm))) {
    if (replacement.is_constant()) {
      TRY(replacement.add_span(match->start(), match->end()));
      continue;
    }
    Occurrence occurrence{.position = match->start(), .captures = match->captures(vm)};
    occurrence.groups = match->by_name(vm, occurrence.captures);
    TRY(replacement.add(occurrence));
  }
  return {};
}

/// Cuts a string at the matches of a sticky pattern. https://tc39.es/ecma262/#sec-regexp.prototype-%symbol.split%
class Splitter {
public:
  Splitter(VM& vm, Object* pattern, String* subject, std::uint32_t limit)
      : vm_(vm), pattern_(pattern), pristine_(RegExpRealm::of(vm).as_pristine(pattern)), subject_(subject),
        length_(subject->view().size()), limit_(limit), pieces_(vm.array()) {}

  Result<Array*> split(bool code_points) {
    if (limit_ == 0 || (length_ == 0 && TRY(regexp_exec(vm_, pattern_, subject_)))) return pieces_;
    std::size_t piece_start = 0;
    for (std::size_t from = 0; from < length_ && !is_full();) {
      const auto end = TRY(pristine_ ? find_directly(from) : try_exec(from));
      if (from == length_) break;
      if (!end || *end == piece_start) {
        from = advance_string_index(subject_, from, code_points);
        continue;
      }
      add(substring(vm_, subject_, piece_start, from));
      TRY(add_captures());
      piece_start = from = *end;
    }
    add(substring(vm_, subject_, piece_start, length_));
    return pieces_;
  }

private:
  /// Moves `from` to the start of the next match, or to the length, and gives the end of that match.
  Result<std::optional<std::size_t>> find_directly(std::size_t& from) {
    RegExpRealm& realm = RegExpRealm::of(vm_);
    const bool found = TRY(realm.search(pristine_->pattern(), subject_, from, false));
    from = found ? realm.last_match.start() : length_;
    return realm.last_match.end();
  }

  /// The end of a match that starts at `from`.
  Result<std::optional<std::size_t>> try_exec(std::size_t from) {
    TRY(vm_.charge());
    TRY(set_last_index(vm_, pattern_, from));
    result_ = TRY(regexp_exec(vm_, pattern_, subject_));
    if (!result_) return std::nullopt;
    return static_cast<std::size_t>(std::min<std::uint64_t>(TRY(get_last_index(vm_, pattern_)), length_));
  }

  Result<void> add_captures() {
    if (is_full()) return {};
    const RegExpMatch& match = RegExpRealm::of(vm_).last_match;
    const std::uint64_t count = pristine_ ? match.group_count() : TRY(length_of_array_like(vm_, result_));
    for (std::uint64_t group = 1; group < count && !is_full(); ++group) {
      TRY(vm_.charge());
      add(pristine_ ? match.capture(vm_, group) : TRY(get(vm_, result_, vm_.index_key(group))));
    }
    return {};
  }

  void add(Value piece) {
    if (!is_full()) pieces_->append(vm_.heap, piece);
  }

  [[nodiscard]] bool is_full() const { return pieces_->length() == limit_; }

  VM& vm_;
  Object* pattern_;
  RegExp* pristine_;
  String* subject_;
  std::size_t length_;
  std::uint32_t limit_;
  Array* pieces_;
  Object* result_ = nullptr;
};

} // namespace

Result<Value> regexp_match(VM& vm, const Arguments& arguments) {
  Object* pattern = TRY(this_pattern(vm, arguments, "@@match"));
  String* subject = TRY(to_string(vm, arguments[0]));
  MatchSequence matches(pattern, subject, TRY(read_flags(vm, pattern)));
  if (!matches.is_global()) return Value::object_or_null(TRY(regexp_exec(vm, pattern, subject)));
  TRY(set_last_index(vm, pattern, 0));
  Array* texts = vm.array();
  if (RegExpRealm::of(vm).as_pristine(pattern)) {
    while (const RegExpMatch* match = TRY(matches.next_match(vm))) {
      texts->append(vm.heap, match->capture(vm, 0));
    }
  } else {
    for (Value matched; TRY(matches.next_result(vm, matched));) {
      texts->append(vm.heap, matched);
    }
  }
  return texts->length() > 0 ? texts : Value::null();
}

Result<Value> regexp_match_all(VM& vm, const Arguments& arguments) {
  Object* pattern = TRY(this_pattern(vm, arguments, "@@matchAll"));
  String* subject = TRY(to_string(vm, arguments[0]));
  Object* constructor = TRY(species_constructor(vm, pattern, regexp_constructor));
  String* flags = TRY(read_flags(vm, pattern));
  Object* copy = TRY(vm.construct(constructor, {pattern, flags}));
  TRY(set_last_index(vm, copy, TRY(get_last_index(vm, pattern))));
  return vm.make<MatchIterator>(vm, MatchSequence(copy, subject, flags));
}

Result<Value> regexp_replace(VM& vm, const Arguments& arguments) {
  Object* pattern = TRY(this_pattern(vm, arguments, "@@replace"));
  String* subject = TRY(to_string(vm, arguments[0]));
  Replacement replacement(vm, subject);
  TRY(replacement.set_replacer(arguments[1]));
  const RegExp* pristine = RegExpRealm::of(vm).as_pristine(pattern);
  MatchSequence matches(pattern, subject, pristine ? pristine->flags() : TRY(read_flags(vm, pattern)));
  if (matches.is_global()) TRY(set_last_index(vm, pattern, 0));
  TRY(pristine ? replace_matches(vm, matches, replacement) : replace_results(vm, matches, subject, replacement));
  return replacement.finish();
}

Result<Value> regexp_search(VM& vm, const Arguments& arguments) {
  Object* pattern = TRY(this_pattern(vm, arguments, "@@search"));
  String* subject = TRY(to_string(vm, arguments[0]));
  const Value before = TRY(get(vm, pattern, vm.names.last_index));
  if (!same_value(before, Value::integer(0))) TRY(set_last_index(vm, pattern, 0));
  Object* result = TRY(regexp_exec(vm, pattern, subject));
  if (!same_value(TRY(get(vm, pattern, vm.names.last_index)), before))
    TRY(set(vm, pattern, vm.names.last_index, before));
  if (!result) return Value::integer(-1);
  return get(vm, result, vm.names.index);
}

Result<Value> regexp_split(VM& vm, const Arguments& arguments) {
  Object* pattern = TRY(this_pattern(vm, arguments, "@@split"));
  String* subject = TRY(to_string(vm, arguments[0]));
  Object* constructor = TRY(species_constructor(vm, pattern, regexp_constructor));
  String* flags = TRY(read_flags(vm, pattern));
  if (!flags->view().contains(u'y')) flags = TRY(vm.concat(flags, vm.character(u'y')));
  Object* sticky = TRY(vm.construct(constructor, {pattern, flags}));
  const std::uint32_t limit = TRY(to_split_limit(vm, arguments[1]));
  return Splitter(vm, sticky, subject, limit).split(reads_code_points(flags));
}

} // namespace loopline::js
