// A query to a name server. It waits on a socket of its own, so unlike a lookup it holds no pool thread.
#include "node/bindings.hpp"
#include "node/environment.hpp"

namespace loopline::node {

namespace {

/// query(label, milliseconds, callback, name?): `name` is that of its chip, for a wait that is Node's own.
Result<Value> query(VM& vm, const Arguments& arguments) {
  Environment& environment = Environment::of(vm);
  const std::string label = TRY(js::to_text(vm, arguments[0]));
  const sim::Cost delay = sim::Cost::about(TRY(js::to_uint32(vm, arguments[1])) * sim::millisecond);
  const std::shared_ptr<sim::Handle> socket = environment.loop.open(sim::HandleKind::Descriptor);
  socket->is_active = true;

  const auto close_socket = [weak = std::weak_ptr(socket)](VM& answered) -> Result<std::vector<Value>> {
    Environment::of(answered).loop.close(weak.lock(), nullptr);
    return std::vector<Value>();
  };
  const auto answer = std::make_shared<GuestCallback>(vm, arguments[2], trace::Place::Poll, close_socket);
  if (environment.recorder.recording()) {
    trace::Origin origin = environment.request_origin(arguments[2], label);
    if (arguments[3].is_string()) origin.label = environment.recorder.text(arguments[3].as_string()->utf8());
    origin.holds = trace::Holder::Socket;
    answer->id = environment.recorder.schedule(origin, {trace::Place::System});
  }
  socket->post(environment.session.clock.after(environment.time().instant(), delay), answer);
  return Value();
}

constexpr js::Member members[] = {js::method("query", 3, query)};

} // namespace

constinit const js::Builtin dns_binding = {.members = members};

} // namespace loopline::node
