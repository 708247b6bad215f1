// Turns what the VM does into the steps that a viewer sees. It only watches: a traced run is the same run.
#pragma once

#include "host/sites.hpp"
#include "host/thread.hpp"
#include "host/variables.hpp"

namespace loopline::host {

/// Whose name a library's callback goes by: its own, or that of the callback that the program gave the library.
enum class Attribution : std::uint8_t { Own, Program };

class Tracer final : public js::Observer {
public:
  explicit Tracer(Thread& thread);

  // tracer.cpp: the stack.

  void on_statement(const js::Unit& unit, js::Span span) override;
  void on_enter(js::Closure* function, bool is_resumed) override;
  void on_leave(js::Closure* function, js::Departure departure) override;
  void on_native_enter(js::NativeFunction* function, std::span<const js::Value> arguments) override;
  void on_native_leave() override;
  /// The program read the clock at `time`.
  void on_clock_read(double time, bool is_spinning);
  /// From `time` on, time passes with nothing to see.
  void on_stall(double time);
  /// Records what was put off, because the program is about to have an effect.
  void catch_up();

  // tracer_callbacks.cpp: callbacks and jobs.

  /// Who `callback` is, as `api` schedules it now.
  trace::Origin origin(js::Value callback, std::string_view api, Attribution attribution);
  /// The name of the call into the runtime that the program is making, if any.
  trace::TextId current_api();
  void begin(const Dispatch& dispatch, const trace::Note& note);
  void begin(const js::Job& job);
  void end();
  /// The running callback is about to leave the stack, to wait for a top-level await.
  void pause() { parting_ = trace::Message::FinishPaused; }
  void on_reaction(js::Job* job, js::Promise* promise) override;
  void on_enqueue(js::Job& job);

  /// The trace's gauge for a library's key.
  trace::CallbackId gauge(std::int32_t key, std::string_view label);

  /// What the program has in scope.
  Variables variables;

private:
  /// A frame of the VM, native ones included.
  struct Frame {
    enum class Kind : std::uint8_t {
      Program,
      Api,      ///< Called by the program, and standing for all the library frames above it.
      Library,  ///< Folded.
      Callback, ///< The function that its callback's chip stands for.
    };
    Kind kind = Kind::Library;
    bool is_native = false;
    bool is_recorded = false;
    bool is_step = false;
    trace::SiteId site = 0;
    const js::Code* given = nullptr; ///< For an API, the function that the program passed.
    js::Value first_argument;        ///< Only to compare with, since nothing keeps it alive.
  };

  void push_foreign(bool is_native, std::span<const js::Value> arguments);
  void enter_program(const js::Code& code, bool is_resumed);
  [[nodiscard]] bool is_the_callback(trace::TextId label) const;
  bool is_worth_a_step(Sites::Counted& counted);
  void prepare_step();
  void end_stall();
  void record_frames(std::size_t end);
  void pop(const trace::Note& note);

  /// The depth of the stack below the running callback.
  [[nodiscard]] std::size_t base() const { return bases_.empty() ? 0 : bases_.back(); }
  /// The innermost frame of the running callback that is not folded, or null.
  Frame* innermost();
  /// Whether the program itself is running, or a native function that it called, with no library between.
  bool is_called_directly();
  /// The call that the program's innermost frame is making. `skips_top` passes over one that was just entered.
  Sites::Call current_call(bool skips_top = false);
  trace::Origin job_origin(const js::Job& job, js::Value handler);
  [[nodiscard]] trace::Rule rule_of(const Dispatch& dispatch) const;

  Thread& thread_;
  trace::Recorder& recorder_;
  Sites sites_;
  std::vector<Frame> frames_;
  std::vector<std::size_t> bases_;
  std::size_t recorded_depth_ = 0; ///< The frames below this are in the trace, if they ever will be.

  std::uint32_t effects_ = 1;
  std::uint32_t clock_reads_ = 0;
  std::uint32_t skipped_ = 0;
  std::optional<double> stalled_since_;
  bool is_after_module_ = false;
  trace::Message parting_ = trace::Message::Usual; ///< How the running callback's own function left the stack.
  ankerl::unordered_dense::map<std::int32_t, trace::CallbackId> gauges_;
};

/// The code of a function that the program wrote, bound or not, or null.
const js::Code* program_code(js::Value function);

} // namespace loopline::host
