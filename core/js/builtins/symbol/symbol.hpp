#pragma once

#include "js/vm/builtin.hpp"

namespace loopline::js {

/// The well-known symbol that `member.length` numbers.
Result<Value> make_well_known_symbol(VM& vm, const Member& member);

/// A constant that holds a well-known symbol.
constexpr Member well_known_member(const char* name, WellKnown which) {
  return computed(name, make_well_known_symbol, nullptr, static_cast<std::uint8_t>(which)).with(attribute::none);
}

/// `Symbol.for(key)`
Symbol* symbol_for(VM& vm, String* key);

/// The realm's private symbol for the constant at `address`: a key for a hidden slot of any object.
Symbol* private_symbol(VM& vm, const void* address);

/// "Symbol(description)". https://tc39.es/ecma262/#sec-symboldescriptivestring
Result<String*> symbol_descriptive_string(VM& vm, const Symbol& symbol);

} // namespace loopline::js
