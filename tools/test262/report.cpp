#include "report.hpp"

#include <cstdio>
#include <fstream>

namespace loopline::test262 {
namespace {

/// How many differences from the known failures are named.
constexpr std::size_t most_listed = 20;

void print_difference(const char* title, const std::set<std::string>& names) {
  if (names.empty()) return;
  std::printf("\n%zu %s\n", names.size(), title);
  if (names.size() > most_listed) return;
  for (const std::string& name : names) {
    std::printf("  %s\n", name.c_str());
  }
}

} // namespace

Report::Report(std::filesystem::path known_failures) : known_failures_(std::move(known_failures)) {
  std::ifstream file(known_failures_);
  for (std::string name; file >> name;) {
    known_.insert(name);
  }
}

void Report::add(const TestCase& test, const std::string& failure) {
  const bool passed = failure.empty();
  const auto count = [passed](Tally& tally) {
    ++tally.run;
    tally.passed += passed ? 1 : 0;
  };
  const std::string folder = std::filesystem::path(test.name).parent_path().generic_string();
  count(folders_[folder.substr(0, folder.find('/', folder.find('/') + 1))]);
  count(total_);
  if (test.is_about_asynchrony()) count(asynchrony_);
  if (passed == known_.contains(test.name)) (passed ? newly_passing_ : newly_failing_).insert(test.name);
}

void Report::Tally::print(std::string_view label) const {
  if (run > 0) std::printf("%-44s %6d / %-6d %6.2f%%\n", std::string(label).c_str(), passed, run, 100.0 * passed / run);
}

bool Report::print() const {
  for (const auto& [folder, tally] : folders_) {
    tally.print(folder);
  }
  std::puts("");
  asynchrony_.print("Promises, async and modules");
  total_.print("All");
  for (const auto& [reason, count] : excluded_) {
    std::printf("Excluded, %s: %d\n", reason.c_str(), count);
  }
  print_difference("failed that are not known to (--verbose gives the reasons)", newly_failing_);
  print_difference("passed that are listed as failing (--update takes them off)", newly_passing_);
  return newly_failing_.empty() && newly_passing_.empty();
}

void Report::update_known_failures() const {
  std::set<std::string> names = known_;
  names.insert(newly_failing_.begin(), newly_failing_.end());
  std::ofstream file(known_failures_);
  for (const std::string& name : names) {
    if (!newly_passing_.contains(name)) file << name << '\n';
  }
}

} // namespace loopline::test262
