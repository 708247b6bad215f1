#include "node/threads/port_watcher.hpp"

#include "node/environment.hpp"
#include "node/runtime.hpp"
#include "node/threads/costs.hpp"

#include <utility>

namespace loopline::node {

using trace::Message;
using trace::Place;
using trace::Rule;

namespace {

Rule rule_for(Message posted) {
  switch (posted) {
  case Message::MessagePosted: return Rule::PortMessage;
  case Message::MessageSent: return Rule::IpcMessage;
  case Message::ClusterSends: return Rule::ClusterMessage;
  case Message::PeerCloses:
  case Message::ChannelCloses: return Rule::PeerClosed;
  case Message::OutputPosted: return Rule::RelayedOutput;
  case Message::OutputWanted: return Rule::OutputWanted;
  default: return Rule::WorkerNews;
  }
}

} // namespace

PortWatcher::PortWatcher(Environment& environment, sim::HandleKind kind, PortId id, Value listener)
    : Watcher(environment, kind, listener), port(id), ports_(environment.runtime->ports),
      listener_(environment, listener) {
  is_referenced_ = false;
  parting = Message::Silent;
  if (is_channel()) environment.loop.activate(handle_);
  handle_->is_active = true;
  handle_->is_referenced = false;
  if (Port* own = ports_.find(port)) {
    own->watcher = this;
    ports_.move_to(*own, environment.id);
    on_queue_change();
  }
}

// The handle has one event for each parcel that can be delivered. A port that nobody listens to still notices that
// the other end has closed.
void PortWatcher::on_queue_change() {
  const Port* const own = ports_.find(port);
  if (own == nullptr || is_closed_) return;
  std::size_t count = own->queue.size();
  if (!is_receiving_ && has_message()) count = 0;
  while (handle_->events.size() > count)
    handle_->events.pop_back();
  while (handle_->events.size() < count) {
    const Parcel& parcel = own->queue[handle_->events.size()];
    auto callback = std::make_shared<NativeCallback>([this] { return serve(); });
    callback->id = parcel.id;
    handle_->post(parcel.at, std::move(callback));
  }
}

bool PortWatcher::has_message() {
  const Port* const own = ports_.find(port);
  return own != nullptr && !own->queue.empty() && !own->queue.front().text.empty();
}

void PortWatcher::set_receiving(bool is_receiving) {
  const Port* const own = ports_.find(port);
  if (own == nullptr || std::exchange(is_receiving_, is_receiving) == is_receiving) return;
  const Place place = is_receiving ? Place::Poll : Place::System;
  trace::Note note{is_receiving ? Message::MessageReleased : Message::Silent};
  for (const Parcel& parcel : own->queue) {
    if (parcel.id == 0 || parcel.text.empty() || environment_.recorder.place_of(parcel.id) == place) continue;
    environment_.recorder.move(parcel.id, {place}, std::exchange(note, trace::silent));
  }
  on_queue_change();
}

trace::Origin PortWatcher::named(std::string_view label) const {
  const trace::TextId text = environment_.recorder.text(label);
  return {.label = text, .api = text, .internal = true};
}

void PortWatcher::describe_end(Parcel& parcel) const {
  if (!is_public || is_closing_) return;
  parcel.message = is_channel() ? Message::ChannelCloses : Message::PeerCloses;
  parcel.origin = named(is_channel() ? "disconnect" : "close");
}

Value PortWatcher::unpack(Parcel parcel) {
  VM& vm = environment_.vm;
  vm.heap.account(parcel.size());
  js::Array* const buffers = vm.array();
  for (std::shared_ptr<js::DataBlock>& block : parcel.blocks) {
    if (block->is_shared && parcel.sender != &environment_) environment_.session.shares_memory = true;
    buffers->append(vm.heap, js::ArrayBuffer::adopt(vm, std::move(block)));
  }
  js::Array* const ports = vm.array();
  for (const PortId moved : parcel.ports)
    ports->append(vm.heap, Value::integer(moved));
  return vm.array({vm.string(parcel.text), buffers, ports});
}

Parcel PortWatcher::take() {
  environment_.report({host::Medium::PortHead, port});
  return ports_.take(*ports_.find(port));
}

Value PortWatcher::receive(const trace::Note& note) {
  if (!has_message()) return {};
  Parcel parcel = take();
  if (!handle_->events.empty()) handle_->events.pop_front();
  environment_.recorder.cancel(parcel.id, note);
  on_queue_change();
  return unpack(std::move(parcel));
}

Task<void> PortWatcher::deliver() {
  Parcel parcel = take();
  on_queue_change();
  const trace::CallbackId id = parcel.id;
  const Rule rule = rule_for(parcel.message);
  const bool is_foreign = parcel.sender != &environment_;
  environment_.spend(is_foreign ? sim::costs::first_message : sim::costs::callback, sim::costs::callback);
  if (parcel.text.empty()) {
    co_await listener_.call(id, Place::Poll, rule, "end");
  } else {
    co_await listener_.call(id, Place::Poll, rule, "message", unpack(std::move(parcel)));
  }
}

Task<void> PortWatcher::drain() {
  const std::shared_ptr<Watcher> kept = shared_from_this();
  while (has_message()) {
    if (!handle_->events.empty()) handle_->events.pop_front();
    co_await deliver();
  }
}

Task<void> PortWatcher::serve() {
  const std::shared_ptr<Watcher> kept = shared_from_this();
  is_being_served_ = true;
  co_await environment_.enter_javascript(deliver());
  // The port looks at its queue again, and so finds what other threads have posted meanwhile.
  if (!is_channel() && is_receiving_ && !is_closed_ && handle_->events.empty()) co_await environment_.take_turn();
  is_being_served_ = false;
  if (is_closing_ && !is_closed_ && handle_->events.empty()) finish_closing();
}

// A port that is closed by its own listener still delivers the rest of its queue.
void PortWatcher::shut(bool is_moving) {
  if (std::exchange(is_closing_, true)) return;
  if (is_moving) {
    set_receiving(false);
    if (Port* own = ports_.find(std::exchange(port, 0))) own->watcher = nullptr;
  }
  if (is_moving || is_channel() || !is_being_served_ || handle_->events.empty()) finish_closing();
}

// The other end of a port is told only in the close phase. A descriptor is closed at once.
void PortWatcher::finish_closing() {
  const PortId closed = is_channel() ? 0 : std::exchange(port, 0);
  is_referenced_ = false;
  if (Port* own = ports_.find(closed)) own->watcher = nullptr;
  handle_->events.clear();
  close(false);
  const auto self = std::static_pointer_cast<PortWatcher>(shared_from_this());
  if (!is_channel()) {
    const trace::CallbackId id =
        is_public ? environment_.recorder.schedule(named("close"), {Place::Close}, {Message::PortCloses}) : 0;
    environment_.loop.close(handle_, std::make_shared<NativeCallback>([=] { return self->report_closed(closed, id); }));
    // If the thread ends before that phase, `release` closes the port.
    port = closed;
  } else {
    environment_.watchers->remove(*this);
  }
}

Task<void> PortWatcher::report_closed(PortId closed, trace::CallbackId id) {
  ports_.close(closed, environment_.time().instant());
  environment_.watchers->remove(*this);
  co_await environment_.enter_javascript(listener_.call(id, Place::Close, Rule::PortClosed, "close"));
}

void PortWatcher::release() {
  if (!environment_.runtime->is_over()) ports_.close(std::exchange(port, 0), environment_.time().instant());
}

} // namespace loopline::node
