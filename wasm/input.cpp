#include "input.hpp"

#include <emscripten/bind.h>

namespace loopline::wasm {
namespace {

using emscripten::val;

/// Sets `field` from a member, unless that is absent.
template <typename T>
void read(const val& object, const char* name, T& field) {
  if (const val member = object[name]; !member.isUndefined()) field = member.as<T>();
}

/// The items of an array, or none for undefined.
std::vector<val> items(const val& array) {
  std::vector<val> values;
  const auto length = array.isUndefined() ? 0 : array["length"].as<unsigned>();
  for (unsigned index = 0; index < length; ++index)
    values.push_back(array[index]);
  return values;
}

std::vector<std::string> strings_from(const val& array) {
  std::vector<std::string> strings;
  for (const val& item : items(array))
    strings.push_back(item.as<std::string>());
  return strings;
}

host::Pairs pairs_from(const val& record) {
  host::Pairs pairs;
  if (record.isUndefined()) return pairs;
  for (const val& key : items(val::global("Object").call<val>("keys", record)))
    pairs.emplace_back(key.as<std::string>(), record[key].as<std::string>());
  return pairs;
}

} // namespace

Input input_from(const val& input) {
  Input parsed{
      .files = pairs_from(input["files"]), .env = pairs_from(input["env"]), .args = strings_from(input["args"])};
  read(input, "entry", parsed.entry);
  read(input, "runtime", parsed.runtime);
  read(input, "choices", parsed.choices);
  read(input, "cwd", parsed.cwd);
  read(input, "html", parsed.html);
  read(input, "trace", parsed.trace);

  std::string module;
  read(input, "module", module);
  if (!module.empty()) parsed.module = module == "esm" ? ModuleKind::EsModule : ModuleKind::CommonJs;

  for (const val& item : items(input["inputs"])) {
    host::VisitorInput& action = parsed.inputs.emplace_back();
    read(item, "kind", action.kind);
    read(item, "time", action.time);
    read(item, "target", action.target);
    read(item, "data", action.data);
  }
  for (const val& item : items(input["replies"])) {
    host::Reply& reply = parsed.replies.emplace_back();
    read(item, "url", reply.url);
    read(item, "status", reply.status);
    read(item, "body", reply.body);
    read(item, "latency", reply.latency);
  }
  return parsed;
}

Anchor anchor_from(const val& anchor) {
  Anchor parsed;
  read(anchor, "kind", parsed.kind);
  read(anchor, "file", parsed.file);
  read(anchor, "line", parsed.line);
  read(anchor, "column", parsed.column);
  read(anchor, "occurrence", parsed.occurrence);
  return parsed;
}

std::vector<Line> lines_from(const val& lines) {
  std::vector<Line> parsed;
  for (const val& item : items(lines))
    parsed.push_back({item["file"].as<std::string>(), item["line"].as<unsigned>()});
  return parsed;
}

DiskEntry disk_entry_from(const val& entry) {
  if (entry.isUndefined()) return {};
  if (entry.isArray()) return {.kind = FileKind::Directory, .names = strings_from(entry)};
  return {FileKind::File, entry.as<std::string>()};
}

} // namespace loopline::wasm
