// inotify, behind `fs.watch`. https://man7.org/linux/man-pages/man7/inotify.7.html
#pragma once

#include "node/fs/system_calls.hpp"
#include "node/guest.hpp"
#include "sim/clock.hpp"

namespace loopline::node {

class Environment;

/// watch(path, listener): gives a handle, or the name of an errno. The listener gets "change" or "rename", and a name.
Result<Value> watch_path(VM& vm, const Arguments& arguments);

bool watches_files(const Environment& environment);

/// Carries out a call that `environment` made at `time`, and tells that thread's watchers what it changed.
sim::FileResult<FileValue> perform_watched(Environment& environment, const SystemCall& kind, FileCall& call,
                                           const sim::Instant& time);

} // namespace loopline::node
