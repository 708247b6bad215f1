#pragma once

#include "js/builtins/regexp/regexp_object.hpp"
#include "js/regexp/matcher.hpp"

#include <map>

namespace loopline::js {

/// A successful match.
struct RegExpMatch {
  CompiledPattern* pattern = nullptr;
  String* subject = nullptr;
  /// The start and end of each group.
  std::vector<int> bounds;

  [[nodiscard]] std::size_t start() const { return bounds[0]; }
  [[nodiscard]] std::size_t end() const { return bounds[1]; }
  [[nodiscard]] std::size_t group_count() const { return bounds.size() / 2; }

  /// A string, or undefined for a group that took no part.
  [[nodiscard]] Value capture(VM& vm, std::size_t group) const;
  [[nodiscard]] std::vector<Value> captures(VM& vm) const;
  /// An object with those of `values` whose groups have names. Undefined if none has.
  [[nodiscard]] Value by_name(VM& vm, std::span<const Value> values) const;
  /// What `exec` returns.
  [[nodiscard]] Array* to_array(VM& vm) const;
};

/// What the regular expressions of one realm share.
class RegExpRealm final : public Cell {
public:
  explicit RegExpRealm(VM& vm);
  static RegExpRealm& of(VM& vm);

  /// The program for a source and flags, or V8's SyntaxError.
  Result<CompiledPattern*> compile(String* source, String* flags);

  /// Looks for a match from `start`, which is within the subject, and makes it the last match.
  Result<bool> search(CompiledPattern* pattern, String* subject, std::size_t start, bool sticky);

  /// `object` as a RegExp whose `lastIndex` is a writable number in its first slot, and that adds nothing else to
  /// RegExp.prototype. Otherwise null.
  RegExp* as_plain(Object* object) const;
  /// The same, if its `exec` and flag getters are the original ones, so that calling them cannot be observed.
  RegExp* as_pristine(Object* object) const;

  void scan(Marker& marker) override;

  RegExpMatch last_match;
  /// `RegExp.input`, which a program may set.
  String* input;

  const PropertyKey exec_key;
  const PropertyKey flags_key;
  const PropertyKey input_key;
  const PropertyKey groups_key;

private:
  /// A member of RegExp.prototype that matching consults, and its original behaviour.
  struct Original {
    PropertyKey key;
    Native function;
  };

  VM& vm_;
  regexp::Matcher matcher_;
  RegExp* plain_sample_;
  std::vector<Original> originals_;
  /// By source and flags, as views of the pattern's own strings.
  std::map<std::pair<std::u16string_view, std::u16string_view>, CompiledPattern*> compiled_;
};

} // namespace loopline::js
