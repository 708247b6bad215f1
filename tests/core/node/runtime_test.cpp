// What the corpus cannot record from real Node: refusals, stderr, and which libraries a run loads.
#include "node/runtime.hpp"

#include <doctest/doctest.h>

#include <fstream>
#include <iterator>

namespace loopline::node {
namespace {

using Kind = host::Ending::Kind;

struct Report {
  host::Ending ending;
  std::string out;
  std::string err;
  std::vector<std::string> libraries;
};

Report run(const host::Pairs& files, const std::string& runtime = "node22") {
  Report report;
  host::Store store([&](const std::string& name) -> std::optional<std::string> {
    report.libraries.push_back(name);
    for (const std::string folder : {"core/host/lib/", "core/node/lib/"}) {
      if (std::ifstream file(folder + name); file) return std::string(std::istreambuf_iterator<char>(file), {});
    }
    return std::nullopt;
  });
  const host::Input input{.files = files, .entry = files[0].first, .runtime = runtime};
  host::Session session(input, store);
  const std::unique_ptr<host::Runtime> node = make_runtime(session);
  while (session.ending() == nullptr)
    node->advance(100'000);

  report.ending = *session.ending();
  for (const trace::Output& output : session.recorder.trace().output) {
    (output.stream == trace::Stream::Stdout ? report.out : report.err) += output.text;
  }
  return report;
}

/// The name at which a CommonJS program is refused, or what it printed if it is not.
std::string refusal(const std::string& source) {
  const Report report = run({{"main.cjs", source}});
  return report.ending.kind == Kind::Unsupported ? report.ending.name : "ran: " + report.out + report.err;
}

TEST_CASE("the classic puzzle loads no library in either module system") {
  const std::string puzzle = "setTimeout(() => console.log('timeout'));"
                             "Promise.resolve().then(() => console.log('then'));"
                             "process.nextTick(() => console.log('tick'));";
  const Report commonjs = run({{"main.cjs", puzzle}});
  const Report module = run({{"main.mjs", puzzle}});
  CHECK(commonjs.out == "tick\nthen\ntimeout\n");
  CHECK(module.out == "then\ntick\ntimeout\n");
  CHECK(commonjs.libraries.empty());
  CHECK(module.libraries.empty());
}

TEST_CASE("what real Node has and this lacks is refused by name, past any catch") {
  CHECK(refusal("try { require('node:inspector') } catch {}") == "inspector");
  CHECK(refusal("require('module').register('./hooks.js')") == "module.register");
  CHECK(refusal("process.dlopen()") == "process.dlopen");
  CHECK(refusal("new WebSocket('ws://localhost')") == "WebSocket");
  CHECK(refusal("WebAssembly.compile") == "WebAssembly.compile");
}

TEST_CASE("probing for a missing feature is not a use of it") {
  CHECK(refusal("class Mine extends WebSocket {}"
                "console.log(typeof WebSocket, typeof WebAssembly, {} instanceof WebSocket, typeof window)") ==
        "ran: function object false undefined\n");
}

TEST_CASE("a package may require a missing module, until it uses it") {
  const Report report = run({{"main.cjs", "const tool = require('tool'); console.log('loaded'); tool.open()"},
                             {"node_modules/tool/index.js", "module.exports = require('inspector')"}});
  CHECK(report.out == "loaded\n");
  CHECK(report.ending.name == "inspector.open");
}

TEST_CASE("without a disk, an npm package is explained") {
  CHECK(refusal("require('@scope/name/part')") == "the npm package '@scope/name'");
}

TEST_CASE("Node 10 refuses ES modules") {
  CHECK(run({{"main.js", "export {}"}}, "node10").ending.name == "ES modules on node10");
  CHECK(run({{"main.js", "import('fs')"}}, "node10").ending.name == "import() on node10");
}

TEST_CASE("an uncaught error prints its line, a caret, its stack and the version") {
  const Report report = run({{"main.cjs", "\xEF\xBB\xBF#!/usr/bin/env node\r\n\tthrow new Error('boom');\r\n"}});
  CHECK(report.ending.exit_code == 1);
  CHECK(report.err.starts_with("/app/main.cjs:2\n\tthrow new Error('boom');\n\t^\n\nError: boom\n    at "));
  CHECK(report.err.ends_with("\n\nNode.js v22.22.3\n"));
}

TEST_CASE("a syntax error in a dependency ends the run at its place") {
  const Report report = run({{"main.mjs", "import './b.mjs'"}, {"b.mjs", "let x = ;"}});
  CHECK(report.ending.kind == Kind::SyntaxError);
  CHECK(report.ending.span.file == "b.mjs");
  CHECK(report.err.starts_with("file:///app/b.mjs:1\nlet x = ;\n        ^\n\nSyntaxError: Unexpected token ';'\n"));
}

} // namespace
} // namespace loopline::node
