#pragma once

#include "host/run.hpp"
#include "node/guest.hpp"
#include "sim/network.hpp"

#include <deque>

namespace loopline::node {

class Environment;

/// The person outside the program, who sends it the requests and signals of `Input::inputs`, each at its time.
class Visitor {
public:
  /// How much of each answer is kept.
  static constexpr std::size_t answer_limit = 4096;

  /// `main` is the main thread of the main process.
  explicit Visitor(Environment& main);

private:
  /// The visitor's end of one connection.
  struct Client final : sim::SocketObserver {
    Client(Environment& thread, sim::SocketId id, std::size_t input) : main(thread), socket(id), index(input) {}
    void on_change(const sim::Instant& now) override;

    Environment& main;
    sim::SocketId socket;
    /// Which input it is.
    std::size_t index;
  };

  Task<void> act(std::size_t index);
  void request(std::size_t index);

  Environment& main_;
  std::deque<Client> clients_;
};

/// The socket that is a process's standard input. That of the main process is made on first use, and holds what was
/// piped to the run or else what the visitor types.
sim::SocketId standard_input(Environment& environment);

} // namespace loopline::node
