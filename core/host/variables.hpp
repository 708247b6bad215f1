// The variables that the program has in scope at this moment.
#pragma once

#include "js/vm/vm.hpp"

#include <string>
#include <vector>

namespace loopline::host {

struct Variable {
  std::string name;
  std::string preview;
  std::string_view scope; ///< "local", "closure" or "module".
};

class Variables {
public:
  explicit Variables(js::VM& vm) : vm_(vm), kept_values_(vm.heap, {}) {}

  /// Keeps the variables of the top level that is leaving the stack, for the callbacks that outlive it.
  void keep();
  /// Innermost first, without those that are shadowed or not yet initialized.
  std::vector<Variable> list();

private:
  /// A variable whose slot holds its value, or its box.
  struct Binding {
    std::u16string name;
    js::Value slot;
    bool is_boxed;
    bool is_captured;
  };

  static std::vector<Binding> bindings_of(const js::StackFrame& frame);
  void add(std::vector<Variable>& variables, const Binding& binding, std::string_view scope);

  js::VM& vm_;
  std::vector<std::pair<const js::Unit*, std::vector<Binding>>> kept_;
  js::Root<std::vector<js::Value>> kept_values_;
};

} // namespace loopline::host
