// Runs tc39/test262 on the engine alone, with no runtime around it.
#include "execution.hpp"
#include "report.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <sys/wait.h>
#include <unistd.h>

namespace loopline::test262 {
namespace {

namespace fs = std::filesystem;

constexpr const char* usage = R"(Usage: npm run test262 -- CHECKOUT [PATH…] [--verbose] [--update] [--collect]

  CHECKOUT   a checkout of https://github.com/tc39/test262
  PATH       a folder or file under its test/, such as built-ins/Promise; by default, all
  --verbose  print each failure with its reason
  --update   rewrite the list of known failures
  --collect  collect garbage after every allocation
)";

/// A test that takes longer has hung somewhere that counts no work.
constexpr unsigned hang_seconds = 300;

struct Options {
  fs::path checkout;
  std::vector<std::string> paths;
  bool is_verbose = false;
  bool updates = false;
  bool collects_eagerly = false;
};

std::optional<Options> parse_options(std::span<char*> arguments) {
  Options options;
  for (const std::string_view argument : arguments) {
    if (argument == "--verbose") {
      options.is_verbose = true;
    } else if (argument == "--update") {
      options.updates = true;
    } else if (argument == "--collect") {
      options.collects_eagerly = true;
    } else if (options.checkout.empty()) {
      options.checkout = argument;
    } else {
      options.paths.emplace_back(argument);
    }
  }
  if (options.checkout.empty()) return std::nullopt;
  if (options.paths.empty()) options.paths.emplace_back(".");
  for (const std::string& path : options.paths) {
    if (fs::exists(options.checkout / "test" / path)) continue;
    std::fprintf(stderr, "There is no test/%s in %s.\n\n", path.c_str(), options.checkout.c_str());
    return std::nullopt;
  }
  return options;
}

std::set<std::string> find_tests(const Options& options) {
  const fs::path root = (options.checkout / "test").lexically_normal();
  std::set<std::string> names;
  const auto consider = [&](const fs::path& file) {
    if (file.extension() != ".js" || file.filename().string().contains("_FIXTURE")) return;
    names.insert(file.lexically_normal().lexically_relative(root).generic_string());
  };
  for (const std::string& path : options.paths) {
    consider(root / path);
    if (!fs::is_directory(root / path)) continue;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root / path)) {
      consider(entry.path());
    }
  }
  return names;
}

/// Writes a line for each test: why it failed, or nothing.
[[noreturn]] void run_as_child(const Options& options, std::span<const TestCase> tests, int output) {
  Executor executor(options.checkout, options.collects_eagerly);
  for (const TestCase& test : tests) {
    alarm(hang_seconds);
    std::string failure = executor.run(test);
    std::ranges::replace(failure, '\n', ' ');
    dprintf(output, "%.300s\n", failure.c_str());
  }
  _exit(EXIT_SUCCESS);
}

/// Runs tests in another process until they end or one crashes it, and gives the rest.
std::span<const TestCase> run_batch(const Options& options, std::span<const TestCase> tests, Report& report) {
  const auto record = [&](const std::string& failure) {
    if (options.is_verbose && !failure.empty()) std::printf("%s: %s\n", tests.front().name.c_str(), failure.c_str());
    report.add(tests.front(), failure);
    tests = tests.subspan(1);
  };
  int ends[2];
  const pid_t child = pipe(ends) == 0 ? fork() : -1;
  if (child < 0) {
    std::perror("test262");
    std::exit(EXIT_FAILURE);
  }
  if (child == 0) run_as_child(options, tests, ends[1]);
  close(ends[1]);

  FILE* input = fdopen(ends[0], "r");
  for (char line[512]; std::fgets(line, sizeof line, input);) {
    record(std::string(line, std::string_view(line).size() - 1));
  }
  std::fclose(input);
  int status = 0;
  waitpid(child, &status, 0);
  if (!tests.empty()) record("CRASH with status " + std::to_string(status));
  return tests;
}

int run_suite(const Options& options) {
  Report report(LOOPLINE_SOURCE_DIR "/tools/test262/known-failures.txt");
  std::vector<TestCase> tests;
  for (const std::string& name : find_tests(options)) {
    TestCase test = TestCase::read(options.checkout, name);
    if (const std::string reason = test.exclusion(); reason.empty()) {
      tests.push_back(std::move(test));
    } else {
      report.exclude(reason);
    }
  }
  for (std::span<const TestCase> rest = tests; !rest.empty();) {
    rest = run_batch(options, rest, report);
  }
  const bool is_as_known = report.print();
  if (options.updates) report.update_known_failures();
  return is_as_known || options.updates ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace
} // namespace loopline::test262

int main(int count, char** arguments) {
  using namespace loopline::test262;
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  const std::optional<Options> options = parse_options({arguments + 1, arguments + count});
  if (options) return run_suite(*options);
  std::fputs(usage, stderr);
  return EXIT_FAILURE;
}
