// The core as a native command, for debuggers, sanitizers and comparisons with the WebAssembly build.
//
//   loopline_native run|trace|outcomes FILE [--runtime NAME] [--module cjs|esm] [--choices VALUE] [--budget WORK]
//   [--traced 1] [--frames COUNT]
//
// `run` prints the program's output, and with --traced records its steps too. `trace` prints the result and the
// timeline, then each frame or a number of evenly spaced ones, as one line of JSON each. Unlike the real CLI, it lets
// the program read any file.
#include "loopline.hpp"

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>

namespace {

namespace fs = std::filesystem;
using Options = std::map<std::string, std::string>;

constexpr int own_failure = 125;
constexpr double default_jitter = 2;
constexpr std::int64_t slice = 10'000'000;
constexpr std::int64_t default_budget = 1'500'000'000;

std::string read_file(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator(file), {}};
}

std::optional<std::string> read_resource(const fs::path& path) {
  return fs::is_regular_file(path) ? std::optional(read_file(path)) : std::nullopt;
}

loopline::DiskEntry read_disk(const std::string& path) {
  using loopline::FileKind;
  std::error_code error;
  if (fs::is_regular_file(path, error) || path == "/dev/stdin") return {FileKind::File, read_file(path)};
  if (!fs::is_directory(path, error)) return {};
  loopline::DiskEntry directory{FileKind::Directory};
  for (const fs::directory_entry& entry : fs::directory_iterator(path, error))
    directory.names.push_back(entry.path().filename());
  return directory;
}

void print(loopline::Stream stream, std::string_view text) {
  std::FILE* file = stream == loopline::Stream::Stdout ? stdout : stderr;
  std::fwrite(text.data(), 1, text.size(), file);
  std::fflush(file);
}

loopline::Input input_of(const std::string& entry, Options& options) {
  loopline::Input input{.entry = entry,
                        .runtime = options["--runtime"],
                        .choices = options["--choices"],
                        .cwd = fs::current_path(),
                        .trace = options.contains("--traced")};
  if (options["--module"] == "cjs") input.module = loopline::ModuleKind::CommonJs;
  if (options["--module"] == "esm") input.module = loopline::ModuleKind::EsModule;
  for (const char* name : {"UV_THREADPOOL_SIZE", "LOOPLINE_COLLECT_EAGERLY"}) {
    if (const char* value = std::getenv(name)) input.env.emplace_back(name, value);
  }
  return input;
}

void print_outcomes(const loopline::Engine& engine, loopline::Input input, std::int64_t budget) {
  loopline::Search search(engine, std::move(input), read_disk, default_jitter, budget);
  while (search.advance(slice)) {
  }
  std::puts(search.outcomes_json().c_str());
}

void print_trace(loopline::Run& run, Options& options) {
  std::puts(run.result_json().c_str());
  std::puts(run.timeline_json().c_str());
  const loopline::Step gap = options.contains("--frames") ? run.steps() / std::stoi(options["--frames"]) : 0;
  for (loopline::Step step = 0; step < run.steps(); step += gap + 1)
    std::puts(run.frame_json(step).c_str());
}

int exit_code_of(loopline::Run& run) {
  using Kind = loopline::host::Ending::Kind;
  const loopline::host::Ending ending = run.ending();
  if (ending.kind == Kind::Exited || ending.kind == Kind::SyntaxError) return ending.exit_code;
  std::fprintf(stderr, "loopline: %s\n", run.result_json().c_str());
  return own_failure;
}

} // namespace

int main(int count, char** values) {
  const std::vector<std::string> words(values + 1, values + count);
  if (words.size() < 2 || (words[0] != "run" && words[0] != "trace" && words[0] != "outcomes")) {
    std::fputs("usage: loopline_native run|trace|outcomes FILE [--runtime NAME] [--module cjs|esm] …\n", stderr);
    return own_failure;
  }
  Options options{{"--runtime", "node22"}, {"--budget", std::to_string(default_budget)}};
  for (std::size_t index = 2; index + 1 < words.size(); index += 2)
    options[words[index]] = words[index + 1];

  // The command is built into build/<preset>/, and reads the guest libraries that the WASM build does.
  const fs::path resources = fs::absolute(values[0]).parent_path() / "../engine/resources";
  const loopline::Engine engine([&](const std::string& name) { return read_resource(resources / name); });
  const std::int64_t budget = std::atoll(options["--budget"].c_str());
  loopline::Input input = input_of(words[1], options);
  if (words[0] == "outcomes") {
    print_outcomes(engine, std::move(input), budget);
    return 0;
  }

  const bool prints_frames = words[0] == "trace";
  input.trace = input.trace || prints_frames;
  loopline::Run run(engine, std::move(input), read_disk);
  for (bool goes_on = true; goes_on;) {
    goes_on = run.advance(slice, budget);
    if (!prints_frames) run.take_output(print);
  }
  if (prints_frames) print_trace(run, options);
  return exit_code_of(run);
}
