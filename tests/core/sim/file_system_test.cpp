#include "sim/file_system.hpp"
#include "sim/path.hpp"

#include <doctest/doctest.h>

namespace loopline::sim {
namespace {

template <typename T>
std::string error_of(const FileResult<T>& result) {
  return result ? "" : result.error();
}

TEST_CASE("paths resolve as text") {
  CHECK(resolve_path("/a/b", "../c/./d/") == "/a/c/d");
  CHECK(resolve_path("/a", "/../..") == "/");
  CHECK(extension_of("/a.b/.profile").empty());
}

TEST_CASE("files of the embedder are read once, when first needed, and changed only in memory") {
  int reads = 0;
  FileSystem files([&](const std::string& path) -> DiskEntry {
    ++reads;
    if (path == "/app") return {.kind = FileKind::Directory, .names = {"a.txt"}};
    if (path == "/app/a.txt") return {.kind = FileKind::File, .content = "text"};
    return {};
  });
  CHECK(reads == 0);
  CHECK((*files.find("/app/a.txt"))->content == "text");
  REQUIRE(files.rename("/app/a.txt", "/app/b.txt"));
  CHECK(error_of(files.find("/app/a.txt")) == "ENOENT");
  CHECK(files.list("/app")->size() == 1);
  CHECK(reads == 3);
}

TEST_CASE("failures have Linux's codes") {
  FileSystem files;
  files.add_file("/app/file", "");
  REQUIRE(files.make_symbolic_link("loop", "/app/loop"));
  CHECK(error_of(files.find("/app/file/x")) == "ENOTDIR");
  CHECK(error_of(files.find("/app/loop")) == "ELOOP");
  CHECK(error_of(files.open("/app", open_flags::write_only, 0)) == "EISDIR");
  CHECK(error_of(files.open("/app/file", open_flags::create | open_flags::exclusive, 0)) == "EEXIST");
  CHECK(error_of(files.make_directory("/no/such", 0777)) == "ENOENT");
  CHECK(error_of(files.remove_directory("/app")) == "ENOTEMPTY");
  CHECK(error_of(files.rename("/app", "/app/inside")) == "EINVAL");
  CHECK(error_of(files.resize(**files.find("/app/file"), FileSystem::capacity + 1)) == "ENOSPC");
}

TEST_CASE("a link is followed from its own directory") {
  FileSystem files;
  files.add_file("/store/pkg/index.js", "");
  REQUIRE(files.make_directories("/app/node_modules", 0777) == "/app");
  REQUIRE(files.make_symbolic_link("../../store/pkg", "/app/node_modules/pkg"));
  CHECK(files.real_path("/app/node_modules/pkg/index.js") == "/store/pkg/index.js");
}

} // namespace
} // namespace loopline::sim
