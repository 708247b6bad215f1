#include "node/modules/source.hpp"

#include "node/environment.hpp"
#include "node/fatal_error.hpp"
#include "sim/path.hpp"

#include <optional>

namespace loopline::node {

namespace {

/// Whether a package.json lies in any directory above `path`. Without one, no library is needed to read it.
bool may_be_in_package(sim::FileSystem& files, std::string_view path) {
  while (path != "/") {
    path = sim::parent_path(path);
    if (files.kind_of(sim::resolve_path(path, "package.json")) == sim::FileKind::File) return true;
  }
  return false;
}

/// The format that a file has whatever is in it. https://nodejs.org/api/packages.html#determining-module-system
Result<std::optional<Format>> declared_format(Environment& environment, const std::string& path) {
  VM& vm = environment.vm;
  const std::string_view extension = sim::extension_of(path);
  if (extension == ".mjs") return Format::EsModule;
  if (environment.launch.source && path == environment.launch.entry) return std::nullopt;
  if (extension == ".cjs") return Format::CommonJs;
  if (extension == ".json") return Format::Json;
  if (extension == ".ts" || extension == ".mts" || extension == ".cts") return vm.refuse("TypeScript", "JavaScript");
  if (extension == ".node" || extension == ".wasm") return vm.refuse("loading a " + std::string(extension) + " file");

  const host::ModuleKind chosen = environment.session.input.module;
  if (chosen != host::ModuleKind::Detect && !path.contains("/node_modules/")) {
    return chosen == host::ModuleKind::EsModule ? Format::EsModule : Format::CommonJs;
  }
  if (!may_be_in_package(environment.session.files, path)) return std::nullopt;
  const Value type = TRY(call_library(vm, "internal/modules/packages", "packageType", {vm.string(path)}));
  const std::string name = type.is_string() ? type.as_string()->utf8() : "";
  if (name == "module") return Format::EsModule;
  if (name == "commonjs") return Format::CommonJs;
  return std::nullopt;
}

std::string name_in_stack(const std::string& path, Format format) {
  return format == Format::EsModule ? file_url(path) : path;
}

js::CompileResult compile_as(Environment& environment, const std::string& path, std::string_view text, Format format) {
  js::CompileOptions options{.name = name_in_stack(path, format), .goal = js::Goal::Module};
  options.extra_awaits = environment.profile.extra_awaits;
  if (format == Format::CommonJs) {
    options.goal = js::Goal::FunctionBody;
    options.parameters = {u"exports", u"require", u"module", u"__filename", u"__dirname"};
  }
  return environment.compile(text, std::move(options));
}

/// Whether CommonJS failed on what only a module may hold, so that a module's own error is the one to report.
bool is_module_syntax(const js::CompileError& error) {
  return error.message.ends_with("outside a module") || error.message == "Unexpected token 'export'";
}

} // namespace

std::string read_text(Environment& environment, std::string_view path) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (environment.launch.source && path == environment.launch.entry) return *environment.launch.source;
  const auto file = environment.session.files.find(path);
  if (!file) return {};
  return (*file)->content.substr((*file)->content.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

Result<Source> read_source(Environment& environment, const std::string& path) {
  const RuntimeProfile& profile = environment.profile;
  const std::optional<Format> declared = TRY(declared_format(environment, path));
  Format format = declared.value_or(Format::CommonJs);
  if (format == Format::Json) return Source{path, format};

  std::string text = read_text(environment, path);
  constexpr double syntax_tree_bytes = 16;
  TRY(environment.vm.check_memory(syntax_tree_bytes * static_cast<double>(text.size())));
  if (text.starts_with("#!")) text.replace(0, 2, "//");
  js::CompileResult compiled = compile_as(environment, path, text, format);
  if (!compiled && !declared && (profile.requires_es_modules || !profile.has_es_modules)) {
    js::CompileResult as_module = compile_as(environment, path, text, Format::EsModule);
    if (as_module || is_module_syntax(compiled.error())) {
      format = Format::EsModule;
      compiled = std::move(as_module);
    }
  }
  if (format == Format::EsModule && !profile.has_es_modules) {
    return environment.vm.refuse("ES modules on " + std::string(profile.name), "CommonJS, or a later runtime");
  }
  if (!compiled) return throw_syntax_error(environment, name_in_stack(path, format), text, compiled.error());
  return Source{path, format, *compiled};
}

Result<Source> read_entry(Environment& environment) {
  VM& vm = environment.vm;
  sim::FileSystem& files = environment.session.files;
  const std::string& entry = environment.launch.entry;
  if (environment.launch.source) return read_source(environment, entry);
  if (files.kind_of(entry) == sim::FileKind::File) return read_source(environment, *files.real_path(entry));
  const Value path = TRY(call_library(vm, "internal/modules/resolve-require", "resolveEntry", {vm.string(entry)}));
  return read_source(environment, TRY(js::to_text(vm, path)));
}

std::string file_url(std::string_view path) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  constexpr std::string_view reserved = "\"#%<>?[\\]^`{|}~";
  std::string url = "file://";
  for (const char character : path) {
    const auto byte = static_cast<unsigned char>(character);
    if (byte > ' ' && byte < 0x7F && !reserved.contains(character)) {
      url += character;
    } else {
      url += {'%', digits[byte >> 4U], digits[byte & 0xFU]};
    }
  }
  return url;
}

} // namespace loopline::node
