// Where a thread's output goes: through a worker's parent, into a pipe, or to the run's own.
#include "node/environment.hpp"
#include "node/runtime.hpp"

#include <utility>

namespace loopline::node {

Result<void> Environment::deliver(trace::Stream stream, std::string_view text) {
  if (launch.kind != trace::ThreadKind::Worker) return deliver_directly(stream, text);
  TRY(call_library(vm, launch.library, "relayOutput", {vm.string(name_of(stream)), vm.string(text)}));
  return {};
}

// A pipe takes whatever is written, so that a write is complete when it returns.
Result<void> Environment::deliver_directly(trace::Stream stream, std::string_view text) {
  const Output& output = process->outputs[std::to_underlying(stream)];
  if (output.stream) return Thread::deliver(*output.stream, text);

  sim::Network& network = runtime->network;
  const sim::SocketId reader = output.socket != 0 ? network.at(output.socket).peer : 0;
  if (reader == 0 || text.empty()) return {};
  if (network.unread() + text.size() > host::Session::output_limit)
    return end_run({host::Ending::Kind::Limit, "output"});
  recorder.note({trace::Message::PipeWritten, static_cast<double>(text.size()), name_of(stream)});
  report({host::Medium::SocketTail, reader});
  network.deliver(reader, text, time().now());
  network.notify(reader, time().instant());
  return {};
}

} // namespace loopline::node
