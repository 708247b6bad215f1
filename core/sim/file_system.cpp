#include "sim/file_system.hpp"

#include "sim/path.hpp"

#include <algorithm>

namespace loopline::sim {

namespace {

using std::unexpected;

constexpr int most_links_followed = 40;
constexpr std::size_t longest_name = 255;
constexpr std::size_t longest_path = 4095;
constexpr std::uint32_t creation_mask = 022;

} // namespace

FileSystem::FileSystem(DiskReader disk) : disk_(std::move(disk)), root_(make_inode(FileKind::Directory, 0777)) {
  if (disk_) root_->disk_path = "/";
}

std::shared_ptr<Inode> FileSystem::make_inode(FileKind kind, std::uint32_t permissions) {
  auto inode = std::make_shared<Inode>();
  inode->kind = kind;
  inode->number = ++inodes_;
  inode->permissions = kind == FileKind::Link ? 0777 : permissions & 07777 & ~creation_mask;
  inode->accessed = inode->modified = inode->changed = inode->created = time_;
  return inode;
}

std::shared_ptr<Inode> FileSystem::entry(Inode& directory, const std::string& name) {
  if (const auto known = directory.entries.find(name); known != directory.entries.end()) return known->second;
  if (directory.disk_path.empty()) return nullptr;

  std::string path = resolve_path(directory.disk_path, name);
  DiskEntry found = disk_(path);
  std::shared_ptr<Inode>& inode = directory.entries[name];
  if (found.kind == FileKind::Missing) return nullptr;
  inode = make_inode(found.kind, found.kind == FileKind::Directory ? 0777 : 0666);
  inode->content = std::move(found.content);
  inode->disk_names = std::move(found.names);
  if (found.kind == FileKind::Directory) inode->disk_path = std::move(path);
  return inode;
}

FileResult<FileSystem::Location> FileSystem::locate(std::string_view path, bool follow) {
  if (path.empty()) return unexpected("ENOENT");
  if (path.size() > longest_path) return unexpected("ENAMETOOLONG");

  std::vector<std::string> ahead; // The names still to walk, the next one last.
  const auto prepend = [&](std::string_view text) {
    const std::vector<std::string_view> names = split_path(text);
    ahead.insert(ahead.end(), names.rbegin(), names.rend());
  };
  prepend(path);

  std::vector<Location> trail = {{root_, "", root_, ""}};
  for (int links = 0; !ahead.empty();) {
    const std::shared_ptr<Inode> directory = trail.back().inode;
    if (!directory) return unexpected("ENOENT");
    if (directory->kind != FileKind::Directory) return unexpected("ENOTDIR");
    const std::string name = std::move(ahead.back());
    ahead.pop_back();
    if (name.size() > longest_name) return unexpected("ENAMETOOLONG");
    if (name == ".." && trail.size() > 1) trail.pop_back();
    if (name == "." || name == "..") continue;

    std::shared_ptr<Inode> inode = entry(*directory, name);
    if (inode && inode->kind == FileKind::Link && (follow || !ahead.empty())) {
      if (++links > most_links_followed) return unexpected("ELOOP");
      if (inode->content.starts_with('/')) trail.resize(1);
      prepend(inode->content);
    } else {
      trail.push_back({directory, name, std::move(inode), trail.back().real_path + "/" + name});
    }
  }
  const std::shared_ptr<Inode>& last = trail.back().inode;
  if (path.ends_with('/') && last && last->kind == FileKind::File) return unexpected("ENOTDIR");
  return std::move(trail.back());
}

FileResult<FileSystem::Location> FileSystem::locate_vacancy(std::string_view path) {
  FileResult<Location> location = locate(path, false);
  if (location && location->inode) return unexpected("EEXIST");
  return location;
}

void FileSystem::set_entry(const Location& location, std::shared_ptr<Inode> inode) {
  has_changed_ = true;
  location.directory->entries[location.name] = std::move(inode);
  location.directory->modified = location.directory->changed = time_;
}

void FileSystem::add_file(std::string_view path, std::string content) {
  if (!make_directories(parent_path(path), 0777)) return;
  if (const auto file = open(path, open_flags::create | open_flags::write_only, 0666)) {
    (*file)->content = std::move(content);
  }
  has_changed_ = false;
}

FileResult<std::shared_ptr<Inode>> FileSystem::find(std::string_view path, bool follow) {
  const FileResult<Location> location = locate(path, follow);
  if (!location) return unexpected(location.error());
  if (!location->inode) return unexpected("ENOENT");
  return location->inode;
}

FileKind FileSystem::kind_of(std::string_view path) {
  const auto inode = find(path);
  return inode ? (*inode)->kind : FileKind::Missing;
}

FileResult<std::string> FileSystem::real_path(std::string_view path) {
  const FileResult<Location> location = locate(path, true);
  if (!location) return unexpected(location.error());
  if (!location->inode) return unexpected("ENOENT");
  return location->real_path.empty() ? "/" : location->real_path;
}

std::vector<std::pair<std::string, FileKind>> FileSystem::entries_of(Inode& directory) {
  for (const std::string& name : std::exchange(directory.disk_names, {}))
    entry(directory, name);
  std::vector<std::pair<std::string, FileKind>> entries;
  for (const auto& [name, inode] : directory.entries) {
    if (inode) entries.emplace_back(name, inode->kind);
  }
  return entries;
}

FileResult<std::vector<std::pair<std::string, FileKind>>> FileSystem::list(std::string_view path) {
  const auto directory = find(path);
  if (!directory) return unexpected(directory.error());
  if ((*directory)->kind != FileKind::Directory) return unexpected("ENOTDIR");
  return entries_of(**directory);
}

FileResult<std::shared_ptr<Inode>> FileSystem::open(std::string_view path, int flags, std::uint32_t permissions) {
  const bool creates = (flags & open_flags::create) != 0;
  const bool writes = (flags & (open_flags::write_only | open_flags::read_write)) != 0;
  FileResult<Location> location =
      creates && (flags & open_flags::exclusive) != 0 ? locate_vacancy(path) : locate(path, true);
  if (!location) return unexpected(location.error());

  if (!location->inode) {
    if (!creates) return unexpected("ENOENT");
    if (path.ends_with('/')) return unexpected("EISDIR");
    location->inode = make_inode(FileKind::File, permissions);
    set_entry(*location, location->inode);
  } else if (location->inode->kind == FileKind::Directory) {
    if (writes || creates) return unexpected("EISDIR");
  } else if ((flags & open_flags::directory) != 0) {
    return unexpected("ENOTDIR");
  } else if ((location->inode->permissions & (writes ? 0200 : 0400)) == 0) {
    return unexpected("EACCES");
  } else if ((flags & open_flags::truncate) != 0) {
    location->inode->content.clear();
    location->inode->modified = location->inode->changed = time_;
  }
  return location->inode;
}

FileResult<void> FileSystem::resize(Inode& file, std::size_t size) {
  const std::size_t added = size - std::min(size, file.content.size());
  if (added > capacity - bytes_added_) return unexpected("ENOSPC");
  bytes_added_ += added;
  has_changed_ = true;
  file.content.resize(size);
  file.modified = file.changed = time_;
  return {};
}

FileResult<void> FileSystem::write(Inode& file, std::size_t position, std::string_view bytes) {
  if (bytes.empty()) return {};
  const FileResult<void> grown = resize(file, std::max(file.content.size(), position + bytes.size()));
  if (grown) file.content.replace(position, bytes.size(), bytes);
  return grown;
}

FileResult<void> FileSystem::make_directory(std::string_view path, std::uint32_t permissions) {
  const FileResult<Location> location = locate_vacancy(path);
  if (!location) return unexpected(location.error());
  set_entry(*location, make_inode(FileKind::Directory, permissions));
  return {};
}

FileResult<std::string> FileSystem::make_directories(std::string_view path, std::uint32_t permissions) {
  std::string first_made;
  std::string prefix;
  for (const std::string_view name : split_path(path)) {
    prefix.append("/").append(name);
    const FileResult<void> made = make_directory(prefix, permissions);
    if (made && first_made.empty()) first_made = prefix;
    if (!made && std::string_view(made.error()) != "EEXIST") return unexpected(made.error());
  }
  if (kind_of(path) != FileKind::Directory) return unexpected("EEXIST");
  return first_made;
}

FileResult<void> FileSystem::make_symbolic_link(std::string_view target, std::string_view path) {
  if (target.empty()) return unexpected("ENOENT");
  const FileResult<Location> location = locate_vacancy(path);
  if (!location) return unexpected(location.error());
  std::shared_ptr<Inode> inode = make_inode(FileKind::Link, 0);
  inode->content = target;
  set_entry(*location, std::move(inode));
  return {};
}

FileResult<void> FileSystem::link(std::string_view existing, std::string_view path) {
  const auto inode = find(existing, false);
  if (!inode) return unexpected(inode.error());
  const FileResult<Location> location = locate_vacancy(path);
  if (!location) return unexpected(location.error());
  if ((*inode)->kind == FileKind::Directory) return unexpected("EPERM");
  ++(*inode)->links;
  set_entry(*location, *inode);
  return {};
}

FileResult<void> FileSystem::rename(std::string_view from, std::string_view to) {
  const FileResult<Location> source = locate(from, false);
  if (!source) return unexpected(source.error());
  if (!source->inode) return unexpected("ENOENT");
  const FileResult<Location> target = locate(to, false);
  if (!target) return unexpected(target.error());
  if (source->inode == target->inode) return {};
  if (target->real_path.starts_with(source->real_path + "/")) return unexpected("EINVAL");

  if (target->inode) {
    const bool moves_directory = source->inode->kind == FileKind::Directory;
    const bool replaces_directory = target->inode->kind == FileKind::Directory;
    if (moves_directory != replaces_directory) return unexpected(moves_directory ? "ENOTDIR" : "EISDIR");
    if (replaces_directory && !entries_of(*target->inode).empty()) return unexpected("ENOTEMPTY");
    --target->inode->links;
  }
  set_entry(*source, nullptr);
  set_entry(*target, source->inode);
  return {};
}

FileResult<void> FileSystem::unlink(std::string_view path) {
  const FileResult<Location> location = locate(path, false);
  if (!location) return unexpected(location.error());
  if (!location->inode) return unexpected("ENOENT");
  if (location->inode->kind == FileKind::Directory) return unexpected("EISDIR");
  --location->inode->links;
  set_entry(*location, nullptr);
  return {};
}

FileResult<void> FileSystem::remove_directory(std::string_view path) {
  const FileResult<Location> location = locate(path, false);
  if (!location) return unexpected(location.error());
  if (!location->inode) return unexpected("ENOENT");
  if (location->inode->kind != FileKind::Directory) return unexpected("ENOTDIR");
  if (location->inode == root_) return unexpected("EBUSY");
  if (!entries_of(*location->inode).empty()) return unexpected("ENOTEMPTY");
  set_entry(*location, nullptr);
  return {};
}

} // namespace loopline::sim
