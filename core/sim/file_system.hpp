#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace loopline::sim {

/// Numbered as libuv numbers directory entries.
enum class FileKind : std::uint8_t { Missing, File, Directory, Link };

/// What the embedder has at a path.
struct DiskEntry {
  FileKind kind = FileKind::Missing;
  /// A file's bytes, or a link's target.
  std::string content;
  /// A directory's entries.
  std::vector<std::string> names;
};

/// Reads an absolute path with no link before its last name. It is asked at most once for each.
using DiskReader = std::function<DiskEntry(const std::string& path)>;

/// The result of a file operation, or the name of its `errno`, such as "ENOENT".
template <typename T>
using FileResult = std::expected<T, const char*>;

/// A file, directory or link, whatever its names.
struct Inode {
  FileKind kind = FileKind::File;
  std::uint32_t number = 0;
  std::uint32_t permissions = 0;
  std::uint32_t links = 1;
  /// In milliseconds since 1970.
  double accessed = 0;
  double modified = 0;
  double changed = 0;
  double created = 0;
  std::string content;

  /// A null entry is known not to exist.
  std::map<std::string, std::shared_ptr<Inode>, std::less<>> entries;
  /// Where the embedder has this directory, if it does, and which of its names have not been listed yet.
  std::string disk_path;
  std::vector<std::string> disk_names;
};

/// Linux's flags for `open`.
namespace open_flags {
constexpr int write_only = 01;
constexpr int read_write = 02;
constexpr int create = 0100;
constexpr int exclusive = 0200;
constexpr int truncate = 01000;
constexpr int append = 02000;
constexpr int directory = 0200000;
} // namespace open_flags

/// Files in memory, laid over those that the embedder supplies on demand. Nothing is ever written back.
/// Paths are absolute.
class FileSystem {
public:
  /// How many bytes a run may add to files. Past it, writes fail with ENOSPC.
  static constexpr std::size_t capacity = std::size_t{128} << 20;

  explicit FileSystem(DiskReader disk = {});

  /// Whether the embedder supplies files beyond the input's.
  [[nodiscard]] bool has_disk() const { return static_cast<bool>(disk_); }
  /// Whether anything has been created, written or removed since the last input file was added.
  [[nodiscard]] bool has_changed() const { return has_changed_; }
  /// Adds one of the run's input files, with its directories.
  void add_file(std::string_view path, std::string content);
  /// Sets the time that the following changes are stamped with.
  void set_time(double milliseconds) { time_ = milliseconds; }

  /// What a path names, following a final link or not.
  FileResult<std::shared_ptr<Inode>> find(std::string_view path, bool follow = true);
  /// The kind of what a path leads to.
  FileKind kind_of(std::string_view path);
  /// The path with every link resolved.
  FileResult<std::string> real_path(std::string_view path);
  /// A directory's entries, by name.
  FileResult<std::vector<std::pair<std::string, FileKind>>> list(std::string_view path);

  /// Finds or creates a file as `open` does.
  FileResult<std::shared_ptr<Inode>> open(std::string_view path, int flags, std::uint32_t permissions);
  FileResult<void> write(Inode& file, std::size_t position, std::string_view bytes);
  FileResult<void> resize(Inode& file, std::size_t size);

  FileResult<void> make_directory(std::string_view path, std::uint32_t permissions);
  /// Also makes the missing parents. Returns the first that it made, or nothing.
  FileResult<std::string> make_directories(std::string_view path, std::uint32_t permissions);
  FileResult<void> make_symbolic_link(std::string_view target, std::string_view path);
  FileResult<void> link(std::string_view existing, std::string_view path);
  FileResult<void> rename(std::string_view from, std::string_view to);
  FileResult<void> unlink(std::string_view path);
  FileResult<void> remove_directory(std::string_view path);

private:
  /// Where a path ends: a name in a directory, and what has that name, if anything.
  struct Location {
    std::shared_ptr<Inode> directory;
    std::string name;
    std::shared_ptr<Inode> inode;
    std::string real_path;
  };

  FileResult<Location> locate(std::string_view path, bool follow);
  FileResult<Location> locate_vacancy(std::string_view path);
  std::shared_ptr<Inode> entry(Inode& directory, const std::string& name);
  std::shared_ptr<Inode> make_inode(FileKind kind, std::uint32_t permissions);
  void set_entry(const Location& location, std::shared_ptr<Inode> inode);
  std::vector<std::pair<std::string, FileKind>> entries_of(Inode& directory);

  DiskReader disk_;
  double time_ = 0;
  bool has_changed_ = false;
  std::uint32_t inodes_ = 0;
  std::size_t bytes_added_ = 0;
  std::shared_ptr<Inode> root_;
};

} // namespace loopline::sim
