// Compiled code, as one VM holds it.
#pragma once

#include "js/compiler/compiler.hpp"
#include "js/vm/function.hpp"
#include "js/vm/vm.hpp"

namespace loopline::js {

class Module;

/// A unit in a realm.
class Script final : public Cell {
public:
  explicit Script(std::shared_ptr<const Unit> unit) : unit(std::move(unit)) {}
  void scan(Marker& marker) override;

  const std::shared_ptr<const Unit> unit;
  Module* module = nullptr; ///< If it is a module's body.
  Script* parent = nullptr; ///< For an eval, the script that called it.
};

/// A function that runs a script, an eval or a function body. Call a script with the global object as `this`.
Closure* instantiate(VM& vm, std::shared_ptr<const Unit> unit);

/// Throws the SyntaxError for `error`, or stops the run if the source was nested too deeply.
Thrown throw_compile_error(VM& vm, const CompileError& error);

/// The same as `instantiate` for what `eval` or `Function` compiled, which imports relative to the running script.
Result<Closure*> instantiate_eval(VM& vm, CompileResult compiled);

} // namespace loopline::js
