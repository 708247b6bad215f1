#pragma once

#include "js/syntax/scope.hpp"

#include <string>
#include <vector>

namespace loopline::js {

/// What a direct eval can see, kept after its caller's tree is gone.
struct EvalScope {
  struct Binding {
    std::u16string name;
    syntax::VariableKind kind;
  };

  struct Level {
    syntax::ScopeKind kind;
    bool binds_this;
    std::vector<Binding> bindings;
  };

  /// Outermost first. The bindings, in this order, are the captures of the evaluated code.
  std::vector<Level> levels;
  syntax::Allowances allowances;
  bool is_strict = false;
};

} // namespace loopline::js
