// Built-ins written in JavaScript. Those that take a callback are, so that the callback is an ordinary frame of the VM
// and a run can pause inside it.
//
// The build turns array/sort.js into the constant `array_sort_js`. The file is a strict function body that is given
// `natives` and sets `module.exports` to an object of methods. It is compiled when one of them is first read.
//
//   extern const char array_sort_js[];
//   constexpr EmbeddedScript sort_script = {"array/sort", array_sort_js, sort_natives};
//   constexpr Member array_members[] = {scripted("sort", sort_script)};
//
// A program may have replaced any global or method by then. So a script names no global but `undefined`, calls a
// program's functions directly or with `callFunction`, and neither spreads, destructures nor iterates its own arrays.
#pragma once

#include "js/vm/builtin.hpp"

namespace loopline::js {

class Array;

/// A JavaScript file inside the binary.
struct EmbeddedScript {
  const char* name;
  const char* source;
  /// What it finds in `natives`, besides the operations that natives.d.ts lists for every script.
  std::span<const Member> natives;
};

/// The export of the EmbeddedScript in `member.data` that has the member's name.
Result<Value> load_scripted_member(VM& vm, const Member& member);

/// A method that `script` exports under the same name. It also lets one script use another's function as a native.
constexpr Member scripted(const char* name, const EmbeddedScript& script) {
  return computed(name, load_scripted_member, &script);
}

/// An array without a prototype, which no setter of a program can watch.
Array* create_list(VM& vm);

} // namespace loopline::js
