// Finding steps: by stride, by breakpoint, and by a name that outlives a release.
#pragma once

#include "trace/playback.hpp"

#include <span>

namespace loopline::trace {

enum class Stride : std::uint8_t { Step, Line, Callback, Breakpoint };

/// A line of a file.
struct Line {
  std::string file;
  std::uint32_t line = 0;
};

/// The step one stride away in `direction` (1 or -1), stopping at either end.
Step next_step(const Playback& playback, Step from, Stride stride, int direction,
               std::span<const Line> breakpoints = {});

/// Names a step by what happens, where in the source, and for which time.
struct Anchor {
  std::string kind;
  std::string file;
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  std::uint32_t occurrence = 0;
};

/// The step that an anchor names, or the one most like it.
struct Resolved {
  Step step = 0;
  bool exact = false;
};

Anchor anchor_of(const Playback& playback, Step step);
Resolved resolve(const Trace& trace, const Anchor& anchor);

} // namespace loopline::trace
