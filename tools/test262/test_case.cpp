#include "test_case.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace loopline::test262 {
namespace {

constexpr std::string_view excluded_folders[] = {"intl402", "staging", "annexB"};

/// What Node 22 does not have without a flag.
constexpr std::string_view missing_features[] = {
    "Atomics.pause",
    "Error.isError",
    "Float16Array",
    "IsHTMLDDA",
    "Iterator.prototype.join",
    "Math.sumPrecise",
    "RegExp.escape",
    "ShadowRealm",
    "Temporal",
    "await-dictionary",
    "decorators",
    "error-stack-accessor",
    "explicit-resource-management",
    "export-defer",
    "immutable-arraybuffer",
    "import-bytes",
    "import-defer",
    "import-text",
    "iterator-chunking",
    "iterator-includes",
    "iterator-sequencing",
    "joint-iteration",
    "nonextensible-applies-to-private",
    "promise-try",
    "regexp-duplicate-named-groups",
    "regexp-modifiers",
    "source-phase-imports",
    "source-phase-imports-module-source",
    "tail-call-optimization",
    "uint8array-base64",
    "upsert",
};

constexpr std::string_view asynchrony_folders[] = {
    "built-ins/Promise/",
    "built-ins/Async",
    "/async-",
    "/for-await-of/",
    "/await/",
    "/dynamic-import/",
    "/import.meta/",
    "language/module-code/",
    "language/import/",
    "language/export/",
};
constexpr std::string_view asynchrony_features[] = {"async-functions", "async-iteration", "top-level-await",
                                                    "dynamic-import"};

/// The words under `key` in the front matter, on its line and the indented lines after it.
std::vector<std::string> words_under(std::string_view front_matter, std::string_view key) {
  std::size_t begin = front_matter.find("\n" + std::string(key) + ":");
  if (begin == std::string_view::npos) return {};
  begin += key.size() + 2;
  std::size_t end = front_matter.find('\n', begin);
  while (end + 1 < front_matter.size() && end != std::string_view::npos && front_matter[end + 1] == ' ') {
    end = front_matter.find('\n', end + 1);
  }

  std::string text(front_matter.substr(begin, end - begin));
  std::ranges::replace_if(text, [](char c) { return std::string_view("[],:").contains(c); }, ' ');
  std::istringstream stream(text);
  std::vector<std::string> words;
  for (std::string word; stream >> word;) {
    if (word != "-") words.push_back(word);
  }
  return words;
}

} // namespace

std::optional<std::string> read_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file || !std::filesystem::is_regular_file(path)) return std::nullopt;
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

TestCase TestCase::read(const std::filesystem::path& checkout, const std::string& name) {
  TestCase test = {.name = name, .path = checkout / "test" / name};
  test.source = read_file(test.path).value_or("");
  const std::size_t begin = std::min(test.source.find("/*---"), test.source.size());
  std::string front_matter = test.source.substr(begin, test.source.find("---*/") - begin);
  std::ranges::replace(front_matter, '\r', '\n');

  test.flags = words_under(front_matter, "flags");
  test.features = words_under(front_matter, "features");
  test.includes = words_under(front_matter, "includes");
  const std::vector<std::string> negative = words_under(front_matter, "negative");
  for (std::size_t index = 0; index + 1 < negative.size(); index += 2) {
    (negative[index] == "phase" ? test.error_phase : test.error_type) = negative[index + 1];
  }
  return test;
}

bool TestCase::has_flag(std::string_view flag) const {
  return std::ranges::contains(flags, flag);
}

std::string TestCase::exclusion() const {
  for (const std::string_view folder : excluded_folders) {
    if (name.starts_with(folder)) return std::string(folder);
  }
  if (std::ranges::find_first_of(features, missing_features) != features.end()) return "not in Node 22";
  if (source.contains("$262.createRealm")) return "second realm";
  if (source.contains("$262.agent") || std::ranges::contains(includes, "atomicsHelper.js")) return "second agent";
  return "";
}

bool TestCase::is_about_asynchrony() const {
  return has_flag("module") || std::ranges::find_first_of(features, asynchrony_features) != features.end() ||
         std::ranges::any_of(asynchrony_folders, [&](std::string_view folder) { return name.contains(folder); });
}

} // namespace loopline::test262
