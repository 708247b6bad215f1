// The program's source as the trace names it: statements, functions and calls, each described once.
#pragma once

#include "host/session.hpp"

#include <ankerl/unordered_dense.h>

namespace loopline::host {

/// What a chip calls the top level of a file.
std::string_view module_label(std::string_view path);

/// What a chip calls a function: its name, or for a short anonymous one what it does, as in `log('tick')`.
std::string function_label(const js::Code& code);

class Sites {
public:
  /// A statement or a function, and how often it has run since the program last had an effect.
  struct Counted {
    trace::SiteId site = 0;
    std::uint32_t effect = 0;
    std::uint32_t runs = 0;
    std::uint32_t clock_reads = 0;
  };

  /// A call that the program makes: where it is, and a site that only names what it calls.
  struct Call {
    trace::SiteId site = 0;
    trace::SiteId callee = 0;
    trace::TextId argument = 0; ///< Its first argument, if that is a plain name such as `resolve`.
  };

  explicit Sites(Session& session) : session_(session) {}

  /// The references last until the next call.
  Counted& statement(const js::Unit& unit, js::Span span);
  Counted& function(const js::Code& code);
  /// The call, or the `await`, at an instruction.
  Call call(const js::Code& code, std::uint32_t offset);

  /// The label of a function of the program.
  trace::TextId label(const js::Code& code) { return name_of(function(code).site); }
  [[nodiscard]] trace::TextId name_of(trace::SiteId site) const { return session_.recorder.trace().sites[site].name; }

private:
  using Key = std::pair<const void*, std::uint64_t>;
  /// The library's own hash needs a 128-bit product, which WebAssembly computes slowly.
  struct Hash {
    using is_avalanching = void;
    std::uint64_t operator()(const Key& key) const {
      return (reinterpret_cast<std::uintptr_t>(key.first) + key.second + (key.second >> 24)) * 0x9E3779B97F4A7C15;
    }
  };

  trace::SiteId add(const js::Unit& unit, js::Span span, std::string_view name);

  Session& session_;
  ankerl::unordered_dense::map<Key, Counted, Hash> counted_;
  ankerl::unordered_dense::map<Key, Call, Hash> calls_;
};

} // namespace loopline::host
