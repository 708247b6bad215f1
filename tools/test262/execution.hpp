#pragma once

#include "js/vm/script.hpp"
#include "js/vm/vm.hpp"
#include "test_case.hpp"

namespace loopline::test262 {

/// Runs tests, each in a fresh VM, and keeps what they share: the compiled harness and the engine's data files.
class Executor {
public:
  Executor(std::filesystem::path checkout, bool collects_eagerly)
      : checkout_(std::move(checkout)), collects_eagerly_(collects_eagerly) {}

  /// Runs the test in each of its modes. Gives the reason for the first failure; empty if it passes.
  std::string run(const TestCase& test);

  /// A file of harness/, compiled. Null if that fails.
  std::shared_ptr<const js::Unit> harness(const std::string& name);
  std::string_view resource(const std::string& name);
  js::VMOptions vm_options();

private:
  std::filesystem::path checkout_;
  bool collects_eagerly_;
  js::CodeCache code_;
  std::map<std::string, std::string> resources_;
};

} // namespace loopline::test262
