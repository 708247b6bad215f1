#include "node/handles/signals.hpp"

#include "node/environment.hpp"
#include "node/runtime.hpp"

#include <algorithm>
#include <array>

namespace loopline::node {

namespace {

using trace::Message;

/// What a signal does to a Node process that does not listen for it.
enum class Action : std::uint8_t { End, Ignore, Unsupported };

struct Signal {
  std::string_view name;
  Action action = Action::End;
};

/// By number. SIGUSR1 would start the inspector.
constexpr std::array<Signal, 32> signals = {{
    {"", Action::Ignore},
    {"SIGHUP"},
    {"SIGINT"},
    {"SIGQUIT"},
    {"SIGILL"},
    {"SIGTRAP"},
    {"SIGABRT"},
    {"SIGBUS"},
    {"SIGFPE"},
    {"SIGKILL"},
    {"SIGUSR1", Action::Unsupported},
    {"SIGSEGV"},
    {"SIGUSR2"},
    {"SIGPIPE", Action::Ignore},
    {"SIGALRM"},
    {"SIGTERM"},
    {"SIGSTKFLT"},
    {"SIGCHLD", Action::Ignore},
    {"SIGCONT", Action::Ignore},
    {"SIGSTOP", Action::Unsupported},
    {"SIGTSTP", Action::Unsupported},
    {"SIGTTIN", Action::Unsupported},
    {"SIGTTOU", Action::Unsupported},
    {"SIGURG", Action::Ignore},
    {"SIGXCPU"},
    {"SIGXFSZ", Action::Ignore},
    {"SIGVTALRM"},
    {"SIGPROF"},
    {"SIGWINCH", Action::Ignore},
    {"SIGIO"},
    {"SIGPWR"},
    {"SIGSYS"},
}};

/// A shell reports a death by signal as this plus the signal's number.
constexpr int signalled_code = 128;

} // namespace

int signal_number(std::string_view name) {
  const auto found = std::ranges::find(signals, name, &Signal::name);
  return found == signals.end() ? 0 : static_cast<int>(found - signals.begin());
}

std::string_view signal_name(int number) {
  return number > 0 && std::cmp_less(number, signals.size()) ? signals[number].name : std::string_view();
}

Result<bool> send_signal(Environment& sender, int pid, int number) {
  Environment* const target = sender.runtime->find_process(pid);
  if (target == nullptr) return false;
  if (signal_name(number).empty()) return true;
  sender.time().spend(sim::costs::socket_call);

  const auto& watchers = target->process->signal_watchers;
  if (const auto found = watchers.find(number); found != watchers.end()) {
    found->second->deliver(sender.time().instant());
  } else if (signals[number].action == Action::Unsupported) {
    return sender.vm.refuse("the default action of " + std::string(signal_name(number)), "");
  } else if (signals[number].action == Action::End) {
    const Doom doom{sender.time().instant(), Message::ExitSignal, signalled_code + number, number};
    if (target == &sender) return sender.lifecycle.suffer(doom);
    if (!target->activity.doom) target->activity.doom = doom;
  }
  return true;
}

SignalWatcher::SignalWatcher(Environment& environment, int number, Value listener)
    : Watcher(environment, sim::HandleKind::Signal, listener), number_(number) {
  environment.process->signal_watchers[number] = this;
  is_referenced_ = false;
  parting = Message::SignalUnwatched;
  set_state(true, false);
}

void SignalWatcher::deliver(const sim::Instant& now) {
  const trace::CallbackId id =
      announce(trace::Place::Poll, {.message = Message::SignalArrives, .text = signal_name(number_)}, "signal");
  auto callback = std::make_shared<NativeCallback>([this, id] { return tell(id, trace::Place::Poll, "signal"); });
  callback->id = id;
  handle_->post(now, std::move(callback));
}

void SignalWatcher::release() {
  environment_.process->signal_watchers.erase(number_);
}

} // namespace loopline::node
