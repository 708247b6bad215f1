#include "node/threads/thread_watcher.hpp"

#include "node/environment.hpp"
#include "node/handles/signals.hpp"

namespace loopline::node {

using trace::Message;
using trace::Place;

ThreadWatcher::ThreadWatcher(Environment& environment, trace::ThreadKind kind, Value listener)
    : Watcher(environment, sim::HandleKind::Signal, listener), is_worker_(kind == trace::ThreadKind::Worker),
      is_awaited_(!listener.is_object()), listener_(environment, listener) {
  handle_->is_active = !is_awaited_;
  parting = Message::Silent;
  if (!is_worker_ && !is_awaited_) resource = "ProcessWrap";
}

void ThreadWatcher::on_exit(const ExitStatus& ended, const sim::Instant& at) {
  thread = nullptr;
  status = ended;
  if (is_closed_) return;
  if (is_awaited_) return environment_.activity.wake(at);

  const trace::Note note =
      ended.signal != 0
          ? trace::Note{.message = Message::ChildKilled, .text = signal_name(ended.signal)}
          : trace::Note{is_worker_ ? Message::WorkerEnds : Message::ChildEnds, static_cast<double>(ended.code)};
  const trace::CallbackId id = announce(Place::Poll, note, "exit");
  const auto self = std::static_pointer_cast<ThreadWatcher>(shared_from_this());
  auto callback = std::make_shared<NativeCallback>([self, id] { return self->report(id); });
  callback->id = id;
  (is_worker_ ? environment_.thread_news() : *handle_).post(at, std::move(callback));
}

Task<void> ThreadWatcher::report(trace::CallbackId id) {
  environment_.time().spend(sim::costs::callback);
  const trace::Rule rule = is_worker_ ? trace::Rule::WorkerExit : trace::Rule::ChildExit;
  co_await environment_.enter_javascript(listener_.call(id, Place::Poll, rule, "exit"));
}

} // namespace loopline::node
