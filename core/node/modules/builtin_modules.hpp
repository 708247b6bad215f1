// Node's own modules.
#pragma once

#include "node/guest.hpp"

#include <optional>
#include <string_view>

namespace loopline::node {

/// The name of the module that `specifier` means, such as "fs" for "node:fs", if Node has it.
std::optional<std::string_view> builtin_name(std::string_view specifier);

/// Stops the run if the module `name` is not simulated at all.
/// A package is let through, since many require a module that they will not use; its members then refuse.
Result<void> check_builtin(VM& vm, std::string_view name, std::string_view requirer);

/// The exports of the module `name`, with stand-ins for what is not simulated.
Result<Value> load_builtin(VM& vm, std::string_view name);

/// Accounts for the time that the program's first use of the module `name` takes.
void spend_on_builtin(VM& vm, std::string_view name);

} // namespace loopline::node
