#pragma once

#include "js/bytecode/code.hpp"

namespace loopline::js {

/// What a stack trace calls a function that has no name but is assigned to a property, such as "api.load" or, for
/// `Shape.prototype.area`, "Shape.area". Empty for any other. It is read from the source, so compiling pays nothing.
std::string inferred_name(const Code& code);

} // namespace loopline::js
