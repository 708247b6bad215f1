// JavaScript objects, in the shapes that web/engine declares, as the core's types.
#pragma once

#include "loopline.hpp"

#include <emscripten/val.h>

namespace loopline::wasm {

Input input_from(const emscripten::val& input);
Anchor anchor_from(const emscripten::val& anchor);
std::vector<Line> lines_from(const emscripten::val& lines);
/// `entry` is a file's bytes, a directory's names, or undefined.
DiskEntry disk_entry_from(const emscripten::val& entry);

} // namespace loopline::wasm
