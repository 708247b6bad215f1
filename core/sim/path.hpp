// POSIX paths as text. Nothing here looks at a file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace loopline::sim {

/// The names between the slashes, without empty ones.
std::vector<std::string_view> split_path(std::string_view path);

/// The absolute path that `path` means in `directory`, with no `.`, `..` or trailing slash.
std::string resolve_path(std::string_view directory, std::string_view path);

/// The directory that holds an absolute path. That of the root is the root.
std::string_view parent_path(std::string_view path);

/// The last name of a path.
std::string_view base_name(std::string_view path);

/// The last name from its last dot on, or nothing if it has none or begins with it.
std::string_view extension_of(std::string_view path);

} // namespace loopline::sim
