// What a run is given, and the ways in which it ends. web/engine has the same types for JavaScript.
#pragma once

#include "trace/vocabulary.hpp"

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace loopline::host {

enum class ModuleKind : std::uint8_t { Detect, CommonJs, EsModule };

/// Something that the visitor does to a waiting program.
struct VisitorInput {
  std::string kind;   ///< "stdin", "signal", "request" or "click".
  double time = 0;    ///< In virtual milliseconds.
  std::string target; ///< The signal's name, the request's method and URL, or the clicked selector.
  std::string data;   ///< The text typed, or the request's body.
};

/// The simulated answer of a URL outside the program.
struct Reply {
  std::string url;
  int status = 200;
  std::string body;
  double latency = 50; ///< In virtual milliseconds.
};

using Pairs = std::vector<std::pair<std::string, std::string>>;

/// All that a run depends on.
struct Input {
  Pairs files; ///< Paths and contents. A relative path is taken from `cwd`.
  std::string entry;
  std::string runtime = "node22";
  ModuleKind module = ModuleKind::Detect; ///< How `.js` files are read.
  std::string choices;
  std::vector<VisitorInput> inputs;
  Pairs env;
  std::vector<std::string> args;
  std::string cwd = "/app";
  std::vector<Reply> replies;
  std::string html;
  bool trace = true;
};

/// A stretch of a file of the input. With line 0 there is none.
struct Span {
  std::string file;
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  std::uint32_t end_line = 0;
  std::uint32_t end_column = 0;
};

// X(enumerator, name)
#define LOOPLINE_ENDINGS(X)                                                                                            \
  X(Exited, "exited")           /* the process ended */                                                                \
  X(SyntaxError, "syntaxError") /* it ended because a file did not parse; `name` is the message */                     \
  X(Unsupported, "unsupported") /* it used `name`, which is not simulated */                                           \
  X(Limit, "limit")             /* it passed the limit on `name` */                                                    \
  X(Needs, "needs")             /* the resource `name` has to be provided, and the run repeated */                     \
  X(Spinning, "spinning")       /* a loop can never end */                                                             \
  X(Starved, "starved")         /* the budget ran out while the queue `name` kept the event loop from moving on */     \
  X(Computing, "computing")     /* the budget ran out inside one callback */                                           \
  X(Alive, "alive")             /* the budget ran out while the event loop was turning */                              \
  X(Idle, "alive")              /* the event loop waits for something that no input will bring */

/// Why a run has stopped.
struct Ending {
#define LOOPLINE_ENUMERATOR(enumerator, name) enumerator,
  enum class Kind : std::uint8_t { LOOPLINE_ENDINGS(LOOPLINE_ENUMERATOR) };
#undef LOOPLINE_ENUMERATOR

  Kind kind = Kind::Exited;
  std::string name;
  std::string nearest; ///< The most similar thing that is simulated.
  Span span;
  int exit_code = 0;
};

} // namespace loopline::host
