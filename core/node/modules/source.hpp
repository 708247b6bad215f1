// Reading a file of the program, and deciding what kind of module it is.
#pragma once

#include "js/bytecode/code.hpp"
#include "node/guest.hpp"

#include <cstdint>
#include <memory>
#include <string>

namespace loopline::node {

class Environment;

enum class Format : std::uint8_t { CommonJs, EsModule, Json };

/// A file that is ready to run.
struct Source {
  std::string path;
  Format format = Format::CommonJs;
  /// Null for JSON.
  std::shared_ptr<const js::Unit> unit;
};

/// A file's text without its byte order mark, or none if it cannot be read.
std::string read_text(Environment& environment, std::string_view path);

/// Compiles the file at a real path. Its format follows from its extension, its package and its syntax, as in Node.
Result<Source> read_source(Environment& environment, const std::string& path);

/// The same for the file that the thread was started with.
Result<Source> read_entry(Environment& environment);

/// The `file:` URL of an absolute path.
std::string file_url(std::string_view path);

} // namespace loopline::node
