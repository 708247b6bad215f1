// The handles that a library opens, such as sockets and signal listeners.
#pragma once

#include "node/callback.hpp"
#include "sim/handle.hpp"
#include "trace/recorder.hpp"

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace loopline::node {

/// A callback of the loop that is C++. It has no checkpoint of its own.
class NativeCallback final : public LoopCallback {
public:
  explicit NativeCallback(std::function<Task<void>()> action = {}) : action_(std::move(action)) {}

  Task<void> run(Environment& environment) override;

private:
  std::function<Task<void>()> action_;
};

/// A handle of the loop, the guest function that hears of its events, and its place in the trace.
class Watcher : public std::enable_shared_from_this<Watcher> {
public:
  Watcher(Environment& environment, sim::HandleKind kind, Value listener);
  virtual ~Watcher() = default;

  /// Shows it in the `System` place. `awaited` says what for.
  void show(std::string_view label, std::string_view awaited, trace::Holder holder, trace::Message message);
  /// Names it in the trace after a function of the program.
  void name_after(Value function) const;
  /// `ref` and `unref`.
  void set_referenced(bool is_referenced);
  /// Closes it. With `tells`, the listener gets "close" in the close phase.
  void close(bool tells);
  /// Gives up what it holds in the kernel, because it is closed or its thread has ended.
  virtual void release() = 0;

  /// Its name in `process.getActiveResourcesInfo()`, or nothing if it is not listed there.
  [[nodiscard]] std::string_view resource_name() const { return is_referenced_ ? resource : std::string_view(); }

  /// What Node calls its kind, such as "TCPServerWrap".
  std::string resource;
  /// What the trace says when it is closed without a callback.
  trace::Message parting = trace::Message::Usual;

protected:
  /// Brings the loop's handle up to date after a change at `now`.
  virtual void update(const sim::Instant& now) = 0;
  /// Sets whether the handle is active, and whether it then keeps the loop alive.
  void set_state(bool is_active, bool is_referenced);
  /// Records one of its callbacks as ready. Any thread may be the running one.
  /// `label` is its name unless it turns out to run a listener of the program.
  trace::CallbackId announce(trace::Place place, const trace::Note& note, std::string_view label);
  /// Calls the listener with `event` and what `make_value` gives, as the callback `id`. A checkpoint follows.
  Task<void> tell(trace::CallbackId id, trace::Place lane, std::string_view event,
                  std::function<Result<Value>(VM& vm)> make_value = {});

  Environment& environment_;
  const std::shared_ptr<sim::Handle> handle_;
  bool is_referenced_ = true;
  bool is_closed_ = false;

private:
  js::Root<Value> listener_;
  trace::Origin origin_;
  trace::Holder holder_ = trace::Holder::None;
  trace::CallbackId chip_ = 0;
};

/// The open watchers of one thread, by the number that its libraries know them by.
struct Watchers {
  ~Watchers() {
    for (const auto& [number, watcher] : open)
      watcher->release();
  }

  std::int32_t add(std::shared_ptr<Watcher> watcher) {
    open.emplace(++last_number, std::move(watcher));
    return last_number;
  }

  void remove(const Watcher& watcher) {
    std::erase_if(open, [&](const auto& entry) { return entry.second.get() == &watcher; });
  }

  std::map<std::int32_t, std::shared_ptr<Watcher>> open;
  std::int32_t last_number = 0;
};

} // namespace loopline::node
