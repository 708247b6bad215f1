// A value in a few words. No getter, proxy trap or other guest code runs, and no work is counted.
#pragma once

#include "js/vm/vm.hpp"

#include <string>

namespace loopline::host {

std::string preview(js::VM& vm, js::Value value);

/// The name that a function was made with, or nothing.
std::string own_name(js::Value function);

/// The `AsyncLocalStorage` store of the running code: the `store` property of `VM::context`. Empty if there is none.
std::string preview_store(js::VM& vm);

} // namespace loopline::host
