// One file of the suite. https://github.com/tc39/test262/blob/main/INTERPRETING.md
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace loopline::test262 {

/// The content of a file, if it can be read.
std::optional<std::string> read_file(const std::filesystem::path& path);

struct TestCase {
  /// Reads the test at `name`, a path under the checkout's test/ folder.
  static TestCase read(const std::filesystem::path& checkout, const std::string& name);

  [[nodiscard]] bool has_flag(std::string_view flag) const;
  /// Why it is not run; empty if it is.
  [[nodiscard]] std::string exclusion() const;
  /// Whether it is about promises, async functions and generators, `for await`, modules or dynamic import.
  [[nodiscard]] bool is_about_asynchrony() const;

  std::string name;
  std::filesystem::path path;
  std::string source;
  std::vector<std::string> flags;
  std::vector<std::string> features;
  std::vector<std::string> includes;
  std::string error_phase; ///< For a negative test: "parse", "resolution" or "runtime".
  std::string error_type;
};

} // namespace loopline::test262
