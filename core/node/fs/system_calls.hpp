// libuv's file operations. They touch no guest value, so the pool can carry them out whenever they finish.
#pragma once

#include "node/process.hpp"
#include "sim/file_system.hpp"

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace loopline::node {

/// One call's arguments, by type and in order.
struct FileCall {
  sim::FileSystem& files;
  Process& process;
  /// Absolute, except for the target of a link.
  std::vector<std::string> paths;
  std::vector<double> numbers;
  /// What is to be written, or what has been read.
  std::string bytes;
};

/// What a call gives: a number, or a list.
using FileItem = std::variant<double, std::string>;
using FileValue = std::variant<double, std::vector<FileItem>>;

struct SystemCall {
  const char* name;
  /// A letter for each argument: `p` a path, `t` text that stays as it is, `n` a number, and `r` or `w` the three
  /// that name the part of a buffer to read into or to write.
  std::string_view signature;
  /// Whether it adds or removes a name, which takes longer.
  bool changes_directory;
  sim::FileResult<FileValue> (*perform)(FileCall& call);
};

std::span<const SystemCall> system_calls();

} // namespace loopline::node
