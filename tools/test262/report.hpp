#pragma once

#include "test_case.hpp"

#include <map>
#include <set>

namespace loopline::test262 {

/// The outcomes of a run of the suite, set against the list of known failures.
class Report {
public:
  explicit Report(std::filesystem::path known_failures);

  void exclude(const std::string& reason) { ++excluded_[reason]; }
  /// `failure` is empty for a test that passed.
  void add(const TestCase& test, const std::string& failure);

  /// Prints the figures by folder, and tells whether the failures are exactly the known ones.
  [[nodiscard]] bool print() const;
  /// Rewrites the list of known failures. Tests that were not run keep their place in it.
  void update_known_failures() const;

private:
  struct Tally {
    void print(std::string_view label) const;
    int passed = 0;
    int run = 0;
  };

  std::filesystem::path known_failures_;
  std::set<std::string> known_;
  std::set<std::string> newly_failing_;
  std::set<std::string> newly_passing_;
  std::map<std::string, Tally> folders_;
  std::map<std::string, int> excluded_;
  Tally asynchrony_;
  Tally total_;
};

} // namespace loopline::test262
