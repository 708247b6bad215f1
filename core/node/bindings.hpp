// What Node adds to a realm, and the native halves of its libraries.
#pragma once

#include "node/guest.hpp"

#include <optional>
#include <string>

namespace loopline::node {

/// Adds Node's globals, each of which is made when it is first read.
void add_globals(VM& vm);

/// The `process` object.
extern const js::Builtin process_object;

/// Whether `process` has become an EventEmitter. Until then nobody can be listening to it.
bool process_is_emitter(VM& vm);

/// A value of `process.env`, as the program has left it.
std::optional<std::string> environment_variable(VM& vm, std::string_view name);

extern const js::Builtin crypto_binding;
extern const js::Builtin dns_binding;
extern const js::Builtin fs_binding;
extern const js::Builtin handles_binding;
extern const js::Builtin modules_binding;
extern const js::Builtin pool_binding;
extern const js::Builtin ports_binding;
extern const js::Builtin process_binding;
extern const js::Builtin profile_binding;
extern const js::Builtin threads_binding;
extern const js::Builtin timers_binding;
extern const js::Builtin zlib_binding;

} // namespace loopline::node
