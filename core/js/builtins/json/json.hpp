// https://tc39.es/ecma262/#sec-json-object
#pragma once

#include "js/vm/operations.hpp"

#include <map>

namespace loopline::js {

/// A primitive that was parsed, with its text.
struct JsonSource {
  Value value;
  std::u16string_view text;
};

/// The primitives of a document, by the bits of their holder and of their key. The root's are both undefined.
using JsonSources = std::map<std::pair<std::uint64_t, std::uint64_t>, JsonSource>;

/// The value of a JSON text, or V8's SyntaxError. `sources`, if given, is filled for a reviver.
Result<Value> json_parse(VM& vm, std::u16string_view text, JsonSources* sources = nullptr);

/// What `JSON.stringify` returns: a string, or undefined.
Result<Value> json_stringify(VM& vm, Value value, Value replacer = {}, Value space = {});

/// The result of `JSON.rawJSON`, whose frozen `rawJSON` property is written as it is.
class RawJson final : public TaggedObject<RawJson> {
public:
  using TaggedObject::TaggedObject;
};

/// Throws V8's SyntaxError for the character at `position`, or for the end of `text`.
Thrown throw_unexpected_json(VM& vm, std::u16string_view text, std::size_t position);

/// Throws a SyntaxError that says `problem` and where it is.
Thrown throw_malformed_json(VM& vm, std::u16string_view text, std::size_t position, std::string_view problem);

} // namespace loopline::js
