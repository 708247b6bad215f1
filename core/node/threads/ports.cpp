#include "node/threads/ports.hpp"

#include "host/thread.hpp"
#include "node/threads/listener.hpp"
#include "node/threads/port_watcher.hpp"

#include <utility>

namespace loopline::node {

using trace::Message;

std::size_t Parcel::size() const {
  // This counts as work too, so it must not depend on the size of a pointer.
  constexpr std::size_t overhead = 128;
  std::size_t bytes = overhead + text.size();
  for (const std::shared_ptr<js::DataBlock>& block : blocks)
    bytes += block->is_shared ? 0 : block->bytes.size();
  return bytes;
}

Port* Ports::find(PortId id) {
  const auto found = ports_.find(id);
  return found == ports_.end() ? nullptr : &found->second;
}

PortId Ports::pair(trace::ThreadId thread) {
  const PortId first = ++last_id_;
  const PortId second = ++last_id_;
  ports_[first] = {.id = first, .peer = second, .thread = thread};
  ports_[second] = {.id = second, .peer = first, .thread = thread};
  return first;
}

PortId Ports::join(trace::ThreadId thread, std::string name) {
  const PortId id = ++last_id_;
  ports_[id] = {.id = id, .group = std::move(name), .thread = thread};
  return id;
}

bool Ports::post(PortId id, Parcel parcel) {
  const Port* const from = find(id);
  if (from != nullptr && from->group) {
    for (auto& [other, port] : ports_) {
      if (other == id || port.group != from->group || bytes_ > js::VMOptions().memory_limit) continue;
      Parcel copy = parcel;
      for (std::shared_ptr<js::DataBlock>& block : copy.blocks)
        if (!block->is_shared) block = std::make_shared<js::DataBlock>(*block);
      add(port, std::move(copy));
    }
    return true;
  }

  Port* const to = from != nullptr ? find(from->peer) : nullptr;
  for (const PortId moved : parcel.ports) {
    if (to == nullptr)
      close(moved, parcel.at);
    else if (Port* port = find(moved))
      move_to(*port, to->thread);
  }
  if (to != nullptr) add(*to, std::move(parcel));
  return to != nullptr;
}

void Ports::add(Port& port, Parcel parcel) {
  if (parcel.message != Message::Silent) {
    const bool is_held = parcel.message == Message::MessagePosted && !(port.watcher && port.watcher->is_receiving());
    const trace::Destination to{is_held ? trace::Place::System : trace::Place::Poll};
    parcel.id = send_chip(recorder_, parcel.origin, port.thread, to, {is_held ? Message::MessageHeld : parcel.message});
  }
  session_.active_thread()->report({host::Medium::PortTail, port.id});
  bytes_ += parcel.size();
  port.queue.push_back(std::move(parcel));
  if (port.watcher != nullptr) port.watcher->on_queue_change();
}

Parcel Ports::take(Port& port) {
  bytes_ -= port.queue.front().size();
  Parcel parcel = std::move(port.queue.front());
  port.queue.pop_front();
  return parcel;
}

void Ports::move_to(Port& port, trace::ThreadId thread) {
  if (std::exchange(port.thread, thread) == thread) return;
  for (Parcel& parcel : port.queue) {
    if (parcel.id == 0) continue;
    recorder_.cancel(parcel.id, trace::silent);
    parcel.id = send_chip(recorder_, parcel.origin, thread, {trace::Place::System}, trace::silent);
  }
}

void Ports::close(PortId id, const sim::Instant& now) {
  // The ports inside its parcels go with it.
  for (std::vector<PortId> doomed = {id}; !doomed.empty();) {
    auto entry = ports_.extract(doomed.back());
    doomed.pop_back();
    if (entry.empty()) continue;
    Port& port = entry.mapped();
    while (!port.queue.empty()) {
      const Parcel parcel = take(port);
      recorder_.cancel(parcel.id, trace::silent);
      doomed.insert(doomed.end(), parcel.ports.begin(), parcel.ports.end());
    }
    Port* const peer = find(port.peer);
    if (peer == nullptr) continue;
    Parcel last{.at = now};
    if (peer->watcher != nullptr) peer->watcher->describe_end(last);
    add(*peer, std::move(last));
  }
}

} // namespace loopline::node
