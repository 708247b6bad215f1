#pragma once

#include "js/vm/string.hpp"

// clang-format off
#define LOOPLINE_WELL_KNOWN_SYMBOLS(X) \
  X(AsyncIterator, "asyncIterator") X(HasInstance, "hasInstance") X(IsConcatSpreadable, "isConcatSpreadable") \
  X(Iterator, "iterator") X(Match, "match") X(MatchAll, "matchAll") X(Replace, "replace") X(Search, "search") \
  X(Species, "species") X(Split, "split") X(ToPrimitive, "toPrimitive") X(ToStringTag, "toStringTag") \
  X(Unscopables, "unscopables")
// clang-format on

namespace loopline::js {

enum class WellKnown : std::uint8_t {
#define LOOPLINE_ENUMERATOR(name, text) name,
  LOOPLINE_WELL_KNOWN_SYMBOLS(LOOPLINE_ENUMERATOR)
#undef LOOPLINE_ENUMERATOR
};

/// The property of `Symbol` that holds each well-known symbol.
inline constexpr std::string_view well_known_names[] = {
#define LOOPLINE_NAME(name, text) text,
    LOOPLINE_WELL_KNOWN_SYMBOLS(LOOPLINE_NAME)
#undef LOOPLINE_NAME
};

class Symbol final : public Cell {
public:
  enum class Kind : std::uint8_t {
    Unique,
    Registered, ///< From `Symbol.for`.
    Private,    ///< A private name or a hidden slot: never listed, and used with `Object::peek` and `Object::put`.
  };

  explicit Symbol(String* description, Kind kind = Kind::Unique) : kind(kind), description(description) {}
  void scan(Marker& marker) override { marker.mark(description); }

  const Kind kind;
  String* const description; ///< May be null.
};

} // namespace loopline::js
