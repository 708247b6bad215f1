#include "sim/path.hpp"

#include <algorithm>

namespace loopline::sim {

std::vector<std::string_view> split_path(std::string_view path) {
  std::vector<std::string_view> names;
  for (std::size_t start = 0; start < path.size();) {
    const std::size_t end = std::min(path.find('/', start), path.size());
    if (end > start) names.push_back(path.substr(start, end - start));
    start = end + 1;
  }
  return names;
}

std::string resolve_path(std::string_view directory, std::string_view path) {
  std::string resolved;
  for (const std::string_view part : {path.starts_with('/') ? std::string_view() : directory, path}) {
    for (const std::string_view name : split_path(part)) {
      if (name == "..") {
        resolved.resize(resolved.empty() ? 0 : resolved.rfind('/'));
      } else if (name != ".") {
        resolved.append("/").append(name);
      }
    }
  }
  return resolved.empty() ? "/" : resolved;
}

std::string_view parent_path(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return slash == 0 || slash == std::string_view::npos ? "/" : path.substr(0, slash);
}

std::string_view base_name(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

std::string_view extension_of(std::string_view path) {
  const std::string_view name = base_name(path);
  const std::size_t dot = name.rfind('.');
  return dot == 0 || dot == std::string_view::npos ? "" : name.substr(dot);
}

} // namespace loopline::sim
