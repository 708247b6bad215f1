#include "node/fs/system_calls.hpp"

#include "sim/path.hpp"

#include <algorithm>
#include <cstdint>

namespace loopline::node {

namespace {

using sim::FileKind;
using sim::Inode;
using std::unexpected;
using Outcome = sim::FileResult<FileValue>;
using List = std::vector<FileItem>;
using InodeResult = sim::FileResult<std::shared_ptr<Inode>>;

/// Node's own descriptors take the numbers below this.
constexpr int first_descriptor = 17;
constexpr std::size_t most_open_files = 1024;
constexpr std::uint32_t permission_bits = 07777;

/// A number as a size or position. Anything past the file system's capacity fails alike.
std::size_t to_size(double number) {
  return static_cast<std::size_t>(std::clamp<double>(number, 0, sim::FileSystem::capacity * 4));
}

int integer(const FileCall& call, std::size_t index) {
  return static_cast<int>(std::clamp<double>(call.numbers[index], INT32_MIN, INT32_MAX));
}

Outcome done(const sim::FileResult<void>& result) {
  return result ? Outcome(0.0) : unexpected(result.error());
}

OpenFile* open_file(FileCall& call) {
  const auto found = call.process.open_files.find(integer(call, 0));
  if (found != call.process.open_files.end()) return &found->second;
  if (integer(call, 0) != 0) return nullptr;
  const InodeResult input = call.files.find("/dev/stdin");
  return &(call.process.open_files[0] = {input ? *input : std::make_shared<Inode>()});
}

/// The file that a call names, by its path or its descriptor.
InodeResult subject(FileCall& call) {
  if (!call.paths.empty()) return call.files.find(call.paths[0]);
  if (const OpenFile* file = open_file(call)) return file->inode;
  return unexpected("EBADF");
}

Outcome open(FileCall& call) {
  std::map<int, OpenFile>& table = call.process.open_files;
  if (table.size() >= most_open_files) return unexpected("EMFILE");
  const InodeResult inode = call.files.open(call.paths[0], integer(call, 0), integer(call, 1));
  if (!inode) return unexpected(inode.error());
  int descriptor = first_descriptor;
  while (table.contains(descriptor))
    ++descriptor;
  table[descriptor] = {*inode, integer(call, 0)};
  return static_cast<double>(descriptor);
}

Outcome close(FileCall& call) {
  return call.process.open_files.erase(integer(call, 0)) == 1 ? Outcome(0.0) : unexpected("EBADF");
}

/// The numbers are the descriptor, the length, and the position or -1.
Outcome read(FileCall& call) {
  OpenFile* file = open_file(call);
  if (file == nullptr || (file->flags & sim::open_flags::write_only) != 0) return unexpected("EBADF");
  if (file->inode->kind == FileKind::Directory) return unexpected("EISDIR");
  const bool is_positioned = call.numbers[2] >= 0;
  const std::string& content = file->inode->content;
  const std::size_t position = is_positioned ? to_size(call.numbers[2]) : file->position;
  call.bytes = content.substr(std::min(position, content.size()), to_size(call.numbers[1]));
  if (!is_positioned) file->position += call.bytes.size();
  return static_cast<double>(call.bytes.size());
}

bool is_writable(const OpenFile& file) {
  return (file.flags & (sim::open_flags::write_only | sim::open_flags::read_write)) != 0;
}

Outcome write(FileCall& call) {
  OpenFile* file = open_file(call);
  if (file == nullptr || !is_writable(*file)) return unexpected("EBADF");
  const bool is_positioned = call.numbers[2] >= 0;
  std::size_t position = is_positioned ? to_size(call.numbers[2]) : file->position;
  if ((file->flags & sim::open_flags::append) != 0) position = file->inode->content.size();
  if (const auto written = call.files.write(*file->inode, position, call.bytes); !written) return done(written);
  if (!is_positioned) file->position = position + call.bytes.size();
  return static_cast<double>(call.bytes.size());
}

Outcome describe(const InodeResult& found) {
  if (!found) return unexpected(found.error());
  constexpr double device = 2049;
  constexpr double owner = 1000;
  constexpr std::size_t block_size = 4096;
  constexpr std::uint32_t type_bits[] = {0, 0100000, 0040000, 0120000};
  const Inode& inode = **found;
  const std::size_t size = inode.kind == FileKind::Directory ? block_size : inode.content.size();
  const std::size_t sectors = (size + block_size - 1) / block_size * (block_size / 512);
  const auto number = [](std::size_t value) { return static_cast<double>(value); };
  return List{device,
              number(type_bits[static_cast<int>(inode.kind)] | inode.permissions),
              number(inode.links),
              owner,
              owner,
              0.0,
              number(block_size),
              number(inode.number),
              number(size),
              number(sectors),
              inode.accessed,
              inode.modified,
              inode.changed,
              inode.created};
}

Outcome stat(FileCall& call) {
  return describe(subject(call));
}

Outcome lstat(FileCall& call) {
  return describe(call.files.find(call.paths[0], false));
}

Outcome access(FileCall& call) {
  const InodeResult inode = subject(call);
  if (!inode) return unexpected(inode.error());
  const auto wanted = static_cast<std::uint32_t>(integer(call, 0)) << 6U;
  return ((*inode)->permissions & wanted) == wanted ? Outcome(0.0) : unexpected("EACCES");
}

Outcome chmod(FileCall& call) {
  const InodeResult inode = subject(call);
  if (!inode) return unexpected(inode.error());
  (*inode)->permissions = static_cast<std::uint32_t>(integer(call, call.numbers.size() - 1)) & permission_bits;
  return 0.0;
}

Outcome utimes(FileCall& call) {
  const InodeResult inode = subject(call);
  if (!inode) return unexpected(inode.error());
  (*inode)->accessed = call.numbers[call.numbers.size() - 2];
  (*inode)->modified = call.numbers.back();
  return 0.0;
}

Outcome ftruncate(FileCall& call) {
  const OpenFile* file = open_file(call);
  if (file == nullptr) return unexpected("EBADF");
  if (!is_writable(*file)) return unexpected("EINVAL");
  return done(call.files.resize(*file->inode, to_size(call.numbers[1])));
}

Outcome fsync(FileCall& call) {
  return open_file(call) != nullptr ? Outcome(0.0) : unexpected("EBADF");
}

Outcome mkdir(FileCall& call) {
  return done(call.files.make_directory(call.paths[0], integer(call, 0)));
}

Outcome mkdirp(FileCall& call) {
  const auto first = call.files.make_directories(call.paths[0], integer(call, 0));
  if (!first) return unexpected(first.error());
  return first->empty() ? List{} : List{sim::resolve_path("/", *first)};
}

/// The suffix counts up, from a number that the seed decides.
Outcome mkdtemp(FileCall& call) {
  for (std::uint32_t suffix = 100'000 + (call.process.session.system_pick() * 123'457 % 800'000);; ++suffix) {
    std::string path = call.paths[0] + std::to_string(suffix);
    const auto made = call.files.make_directory(path.starts_with('/') ? path : call.process.cwd + "/" + path, 0700);
    if (made) return List{std::move(path)};
    if (std::string_view(made.error()) != "EEXIST") return done(made);
  }
}

Outcome readdir(FileCall& call) {
  const auto entries = call.files.list(call.paths[0]);
  if (!entries) return unexpected(entries.error());
  List list;
  for (const auto& [name, kind] : *entries)
    list.insert(list.end(), {name, static_cast<double>(kind)});
  return list;
}

Outcome readlink(FileCall& call) {
  const InodeResult inode = call.files.find(call.paths[0], false);
  if (!inode) return unexpected(inode.error());
  return (*inode)->kind == FileKind::Link ? Outcome(List{(*inode)->content}) : unexpected("EINVAL");
}

Outcome realpath(FileCall& call) {
  const auto path = call.files.real_path(call.paths[0]);
  return path ? Outcome(List{*path}) : unexpected(path.error());
}

Outcome copy_file(FileCall& call) {
  const InodeResult source = call.files.open(call.paths[0], 0, 0);
  if (!source) return unexpected(source.error());
  if ((*source)->kind == FileKind::Directory) return unexpected("EISDIR");
  const int exclusive = (integer(call, 0) & 1) != 0 ? sim::open_flags::exclusive : 0;
  const int flags = sim::open_flags::write_only | sim::open_flags::create | exclusive;
  const InodeResult target = call.files.open(call.paths[1], flags, (*source)->permissions);
  if (!target) return unexpected(target.error());
  if (*target == *source) return 0.0;
  (*target)->content.clear();
  return done(call.files.write(**target, 0, (*source)->content));
}

constexpr SystemCall table[] = {
    {"open", "pnn", false, open},
    {"close", "n", false, close},
    {"read", "nrn", false, read},
    {"write", "nwn", false, write},
    {"stat", "p", false, stat},
    {"fstat", "n", false, stat},
    {"lstat", "p", false, lstat},
    {"access", "pn", false, access},
    {"chmod", "pn", false, chmod},
    {"fchmod", "nn", false, chmod},
    {"utimes", "pnn", false, utimes},
    {"futimes", "nnn", false, utimes},
    {"ftruncate", "nn", false, ftruncate},
    {"fsync", "n", true, fsync},
    {"readdir", "p", false, readdir},
    {"readlink", "p", false, readlink},
    {"realpath", "p", false, realpath},
    {"mkdir", "pn", true, mkdir},
    {"mkdirp", "pn", true, mkdirp},
    {"mkdtemp", "t", true, mkdtemp},
    {"copyFile", "ppn", true, copy_file},
    {"rmdir", "p", true, [](FileCall& call) { return done(call.files.remove_directory(call.paths[0])); }},
    {"unlink", "p", true, [](FileCall& call) { return done(call.files.unlink(call.paths[0])); }},
    {"rename", "pp", true, [](FileCall& call) { return done(call.files.rename(call.paths[0], call.paths[1])); }},
    {"link", "pp", true, [](FileCall& call) { return done(call.files.link(call.paths[0], call.paths[1])); }},
    {"symlink", "tp", true,
     [](FileCall& call) { return done(call.files.make_symbolic_link(call.paths[0], call.paths[1])); }},
};

} // namespace

std::span<const SystemCall> system_calls() {
  return table;
}

} // namespace loopline::node
