// The names of the trace, one table each. Enumerators and JSON names derive from these.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace loopline::trace {

// X(enumerator, name)
#define LOOPLINE_EVENTS(X)                                                                                             \
  X(Statement, "statement") /* a statement of the program begins */                                                    \
  X(Call, "call")           /* a frame goes on the stack */                                                            \
  X(Return, "return")       /* a frame leaves the stack */                                                             \
  X(Schedule, "schedule")   /* a new callback reaches its first place */                                               \
  X(Move, "move")           /* a callback changes place, or changes in place */                                        \
  X(Cancel, "cancel")       /* a callback is gone without running */                                                   \
  X(Start, "start")         /* a callback goes on the stack */                                                         \
  X(Finish, "finish")       /* a callback leaves the stack */                                                          \
  X(Phase, "phase")         /* the loop enters a phase */                                                              \
  X(Output, "output")       /* the program prints */                                                                   \
  X(Note, "note")           /* something to tell that moves no callback */                                             \
  X(Gauge, "gauge")         /* a stream's buffer changes */                                                            \
  X(Paint, "paint")         /* the document is drawn */

// X(enumerator, name, order, lane, the rule by which a callback usually leaves it for the stack)
// A ready queue is its own lane. A waiting place has the lane that its callbacks are bound for.
#define LOOPLINE_PLACES(X)                                                                                             \
  X(None, "", Arrival, None, Script)                                                                                   \
  X(Stack, "stack", Newest, None, Script)                                                                              \
  X(Buffers, "buffers", Identity, None, Script)                                                                        \
  /* Ready */                                                                                                          \
  X(Script, "script", Arrival, Script, Script)                                                                         \
  X(NextTick, "nextTick", Arrival, NextTick, Tick)                                                                     \
  X(Microtasks, "microtasks", Arrival, Microtasks, Microtask)                                                          \
  X(Timers, "timers", Arrival, Timers, Timer)                                                                          \
  X(Pending, "pending", Arrival, Pending, Pending)                                                                     \
  X(Poll, "poll", Arrival, Poll, Poll)                                                                                 \
  X(Check, "check", Arrival, Check, Immediate)                                                                         \
  X(Close, "close", Newest, Close, Close)                                                                              \
  X(Tasks, "tasks", Arrival, Tasks, Task)                                                                              \
  X(Render, "render", Arrival, Render, AnimationFrame)                                                                 \
  X(Idle, "idle", Arrival, Idle, IdleCallback)                                                                         \
  /* Waiting */                                                                                                        \
  X(Promises, "promises", Arrival, Microtasks, Microtask)                                                              \
  X(TimerList, "timerList", Due, Timers, Timer)                                                                        \
  X(PoolQueue, "poolQueue", Arrival, Poll, Poll)                                                                       \
  X(Pool, "pool", Arrival, Poll, Poll)                                                                                 \
  X(System, "system", Identity, Poll, Poll)

// X(enumerator, name)
#define LOOPLINE_PHASES(X)                                                                                             \
  X(Script, "script")                                                                                                  \
  X(Timers, "timers")                                                                                                  \
  X(Pending, "pending")                                                                                                \
  X(Idle, "idle")                                                                                                      \
  X(Poll, "poll")                                                                                                      \
  X(Check, "check")                                                                                                    \
  X(Close, "close")                                                                                                    \
  X(BeforeExit, "beforeExit")                                                                                          \
  X(Ended, "ended") /* a worker or a child is gone */                                                                  \
  X(Exit, "exit")                                                                                                      \
  X(Task, "task")                                                                                                      \
  X(Render, "render")                                                                                                  \
  X(IdlePeriod, "idlePeriod")

// X(enumerator, name): why a callback runs now. Its sentence is the narration key "start.<name>".
#define LOOPLINE_RULES(X)                                                                                              \
  X(Usual, "usual")                               /* stands for the rule of the place that it leaves */                \
  X(Script, "script")                             /* the entry runs to its end */                                      \
  X(ModuleJob, "moduleJob")                       /* an ES module's body runs inside a microtask */                    \
  X(Tick, "tick")                                 /* ticks drain first */                                              \
  X(TickAfterMicrotasks, "tickAfterMicrotasks")   /* a tick queued in a microtask waited for the rest */               \
  X(Microtask, "microtask")                       /* microtasks drain after the ticks */                               \
  X(MicrotaskAfterModule, "microtaskAfterModule") /* the drain that ran a module's body goes on */                     \
  X(Timer, "timer")                                                                                                    \
  X(TimerSameList, "timerSameList") /* its list is finished before an earlier timer of another */                      \
  X(Pending, "pending")                                                                                                \
  X(Poll, "poll")                                                                                                      \
  X(Immediate, "immediate")                                                                                            \
  X(Close, "close")                                                                                                    \
  X(AfterThrow, "afterThrow")     /* the checkpoint was skipped, because the last callback threw */                    \
  X(NoCheckpoint, "noCheckpoint") /* Node 10 drains nothing inside a batch */                                          \
  X(ProcessEvent, "processEvent") /* the runtime emits an event on `process` */                                        \
  X(Task, "task")                                                                                                      \
  X(PortMessage, "portMessage")                                                                                        \
  X(PortClosed, "portClosed")                                                                                          \
  X(PeerClosed, "peerClosed")                                                                                          \
  X(IpcMessage, "ipcMessage")                                                                                          \
  X(ClusterMessage, "clusterMessage")                                                                                  \
  X(WorkerNews, "workerNews")                                                                                          \
  X(RelayedOutput, "relayedOutput")                                                                                    \
  X(OutputWanted, "outputWanted")                                                                                      \
  X(WorkerExit, "workerExit")                                                                                          \
  X(ChildExit, "childExit")                                                                                            \
  X(Listener, "listener") /* the browser calls a listener, with nothing else on the stack */                           \
  X(AnimationFrame, "animationFrame")                                                                                  \
  X(IdleCallback, "idleCallback")

// X(enumerator, name): the kinds of thing that keep a process alive.
#define LOOPLINE_HOLDERS(X)                                                                                            \
  X(None, "")                                                                                                          \
  X(Timer, "timer")                                                                                                    \
  X(Immediate, "immediate")                                                                                            \
  X(Request, "request")                                                                                                \
  X(Server, "server")                                                                                                  \
  X(Socket, "socket")                                                                                                  \
  X(Child, "child")                                                                                                    \
  X(Worker, "worker")                                                                                                  \
  X(Port, "port")                                                                                                      \
  X(Stdin, "stdin")

// X(enumerator, narration key, name of Note::number, name of Note::text). web/narration has a sentence for each key.
// `Usual` stands for the key that follows from the event, such as "schedule.nextTick" or "phase.poll".
#define LOOPLINE_MESSAGES(X)                                                                                           \
  X(Usual, "", "", "")                                                                                                 \
  X(Silent, "", "", "") /* the state changes, but the event is not a step */                                           \
  X(Await, "await", "", "")                                                                                            \
  X(AwaitSettled, "await.settled", "", "")                                                                             \
  X(Resume, "resume", "", "")                                                                                          \
  X(Suspend, "suspend", "", "")                                                                                        \
  X(FinishPaused, "finish.paused", "", "")                                                                             \
  X(FinishThrew, "finish.threw", "", "")                                                                               \
  X(CallResumes, "call.resumes", "", "")                                                                               \
  X(Unwind, "unwind", "", "")                                                                                          \
  X(ThenSettled, "then.settled", "", "")                                                                               \
  X(Adopt, "adopt", "", "")                                                                                            \
  X(Follow, "follow", "", "")                                                                                          \
  X(Fulfilled, "fulfilled", "", "")                                                                                    \
  X(Rejected, "rejected", "", "")                                                                                      \
  X(PassOn, "passOn", "", "")                                                                                          \
  X(ModuleRuns, "module.runs", "", "")                                                                                 \
  X(ModuleDone, "module.done", "", "")                                                                                 \
  X(Repeats, "repeats", "count", "")                                                                                   \
  X(Blocked, "blocked", "ms", "")                                                                                      \
  X(BlockedCall, "blocked.call", "ms", "name")                                                                         \
  X(TimerClamped, "timer.clamped", "", "asked")                                                                        \
  X(TimerRepeats, "timer.repeats", "", "")                                                                             \
  X(TimerRefreshed, "timer.refreshed", "", "")                                                                         \
  X(Ref, "ref", "", "")                                                                                                \
  X(Unref, "unref", "", "")                                                                                            \
  X(PollWaitsForTimer, "poll.waitsForTimer", "ms", "")                                                                 \
  X(PollWaitsForIo, "poll.waitsForIo", "ms", "")                                                                       \
  X(NextTrip, "pool.nextTrip", "", "")                                                                                 \
  X(Listens, "net.listens", "", "")                                                                                    \
  X(StopsListening, "net.stopsListening", "", "")                                                                      \
  X(SocketConnects, "net.connects", "", "")                                                                            \
  X(SocketAccepted, "net.accepted", "", "")                                                                            \
  X(SocketOpens, "net.opens", "", "")                                                                                  \
  X(ConnectionArrives, "net.connection", "", "")                                                                       \
  X(Connected, "net.connected", "", "")                                                                                \
  X(ConnectionRefused, "net.refused", "", "")                                                                          \
  X(ConnectionReset, "net.reset", "", "")                                                                              \
  X(DataArrives, "net.data", "", "")                                                                                   \
  X(RequestArrives, "http.request", "", "request")                                                                     \
  X(ResponseArrives, "http.response", "", "status")                                                                    \
  X(ParserGoesOn, "http.parses", "", "")                                                                               \
  X(EndArrives, "net.end", "", "")                                                                                     \
  X(SocketFull, "net.full", "bytes", "")                                                                               \
  X(SocketWritable, "net.writable", "", "")                                                                            \
  X(SocketShutsDown, "net.shutdown", "", "")                                                                           \
  X(SocketCloses, "net.close", "", "")                                                                                 \
  X(ReplyAwaited, "reply.awaited", "ms", "url")                                                                        \
  X(ReplyArrives, "reply.arrives", "", "url")                                                                          \
  X(InputOpens, "stdin.opens", "", "")                                                                                 \
  X(InputArrives, "stdin.data", "", "")                                                                                \
  X(InputEnds, "stdin.end", "", "")                                                                                    \
  X(SignalWatched, "signal.watched", "", "")                                                                           \
  X(SignalUnwatched, "signal.unwatched", "", "")                                                                       \
  X(SignalArrives, "signal.arrives", "", "signal")                                                                     \
  X(SignalKills, "signal.kills", "", "signal")                                                                         \
  X(ExitSignal, "exit.signal", "code", "")                                                                             \
  X(VisitorSignals, "visitor.signal", "", "signal")                                                                    \
  X(VisitorRequests, "visitor.request", "", "request")                                                                 \
  X(VisitorAnswered, "visitor.answered", "", "status")                                                                 \
  X(VisitorUnanswered, "visitor.unanswered", "", "")                                                                   \
  X(VisitorClicks, "visitor.click", "", "target")                                                                      \
  X(ListenerAdded, "listener.added", "", "")                                                                           \
  X(ListenerRemoved, "listener.removed", "", "")                                                                       \
  X(FetchStarts, "fetch.starts", "", "")                                                                               \
  X(PageRests, "page.rests", "", "")                                                                                   \
  X(PollSleeps, "poll.sleeps", "", "")                                                                                 \
  X(PollWakes, "poll.wakes", "ms", "")                                                                                 \
  X(WorkerStarts, "worker.starts", "", "")                                                                             \
  X(WorkerOnline, "worker.online", "", "")                                                                             \
  X(OutputPosted, "worker.output", "", "")                                                                             \
  X(OutputHeld, "worker.outputHeld", "count", "")                                                                      \
  X(OutputWanted, "worker.outputWanted", "", "")                                                                       \
  X(InputPosted, "worker.input", "", "")                                                                               \
  X(WorkerFails, "worker.error", "", "")                                                                               \
  X(Terminates, "worker.terminates", "", "name")                                                                       \
  X(WorkerEnds, "worker.ends", "code", "")                                                                             \
  X(ExitTerminated, "exit.terminated", "code", "")                                                                     \
  X(ExitWithParent, "exit.withParent", "", "")                                                                         \
  X(PortListens, "port.listens", "", "")                                                                               \
  X(PortJoins, "port.joins", "", "")                                                                                   \
  X(MessagePosted, "port.posted", "", "")                                                                              \
  X(MessageHeld, "port.held", "", "")                                                                                  \
  X(MessageReleased, "port.released", "", "")                                                                          \
  X(MessageTaken, "port.taken", "", "")                                                                                \
  X(MessageLost, "port.lost", "", "")                                                                                  \
  X(PortCloses, "port.closes", "", "")                                                                                 \
  X(PeerCloses, "port.peerCloses", "", "")                                                                             \
  X(Waits, "atomics.waits", "", "")                                                                                    \
  X(WaitEnds, "atomics.woken", "ms", "")                                                                               \
  X(WaitTimesOut, "atomics.timesOut", "ms", "")                                                                        \
  X(Notifies, "atomics.notifies", "count", "")                                                                         \
  X(WaitsAsync, "atomics.waitsAsync", "", "")                                                                          \
  X(WaitNotified, "atomics.notified", "", "")                                                                          \
  X(WaitExpires, "atomics.expires", "", "")                                                                            \
  X(ChildStarts, "child.starts", "", "")                                                                               \
  X(ChildAwaited, "child.awaited", "", "name")                                                                         \
  X(ChildReturns, "child.returns", "ms", "")                                                                           \
  X(ShellStarts, "child.fromShell", "", "name")                                                                        \
  X(ChildEnds, "child.ends", "code", "")                                                                               \
  X(ChildKilled, "child.killed", "", "signal")                                                                         \
  X(SignalSent, "signal.sent", "", "signal")                                                                           \
  X(PipeOpens, "pipe.opens", "", "")                                                                                   \
  X(PipeWritten, "pipe.written", "bytes", "stream")                                                                    \
  X(PipeData, "pipe.data", "", "")                                                                                     \
  X(PipeEnds, "pipe.end", "", "")                                                                                      \
  X(ChannelOpens, "ipc.opens", "", "")                                                                                 \
  X(ChannelListens, "ipc.listens", "", "")                                                                             \
  X(MessageSent, "ipc.sent", "", "")                                                                                   \
  X(ChannelCloses, "ipc.closes", "", "")                                                                               \
  X(ClusterSends, "cluster.sends", "", "")                                                                             \
  X(ClusterListens, "cluster.listens", "", "")                                                                         \
  X(ModuleCached, "module.cached", "", "name")                                                                         \
  X(ModuleCycle, "module.cycle", "", "name")                                                                           \
  X(Uncaught, "uncaught", "", "error")                                                                                 \
  X(UncaughtHandled, "uncaught.handled", "", "error")                                                                  \
  X(UnhandledRejection, "unhandledRejection", "", "error")                                                             \
  X(ExitNatural, "exit.natural", "code", "")                                                                           \
  X(ExitCalled, "exit.called", "code", "")                                                                             \
  X(ExitFatal, "exit.fatal", "code", "")                                                                               \
  X(ExitUnsettled, "exit.unsettled", "code", "")

#define LOOPLINE_ENUMERATOR(enumerator, ...) enumerator,
enum class EventKind : std::uint8_t { LOOPLINE_EVENTS(LOOPLINE_ENUMERATOR) };
enum class Place : std::uint8_t { LOOPLINE_PLACES(LOOPLINE_ENUMERATOR) };
enum class Phase : std::uint8_t { LOOPLINE_PHASES(LOOPLINE_ENUMERATOR) };
enum class Rule : std::uint8_t { LOOPLINE_RULES(LOOPLINE_ENUMERATOR) };
enum class Holder : std::uint8_t { LOOPLINE_HOLDERS(LOOPLINE_ENUMERATOR) };
enum class Message : std::uint8_t { LOOPLINE_MESSAGES(LOOPLINE_ENUMERATOR) };
#undef LOOPLINE_ENUMERATOR

inline constexpr std::size_t place_count = static_cast<std::size_t>(Place::System) + 1;
inline constexpr std::size_t holder_count = static_cast<std::size_t>(Holder::Stdin) + 1;

enum class Stream : std::uint8_t { Stdout, Stderr };
/// A `Process` is a child that runs Node, and a `Command` one that has no event loop.
enum class ThreadKind : std::uint8_t { Main, Worker, Process, Command };

/// The order in which a place shows its callbacks.
enum class Order : std::uint8_t { Arrival, Newest, Due, Identity };

/// A row of the table of places.
struct PlaceInfo {
  std::string_view name;
  Order order;
  Place lane;
  Rule rule;
};

/// A row of the table of messages.
struct MessageInfo {
  std::string_view key;
  std::string_view number_name;
  std::string_view text_name;
};

const PlaceInfo& info(Place place);
const MessageInfo& info(Message message);
/// The message with that narration key, or else `Silent`.
Message message_named(std::string_view key);

/// The name that JSON and narration keys use.
std::string_view name_of(EventKind kind);
std::string_view name_of(Place place);
std::string_view name_of(Phase phase);
std::string_view name_of(Rule rule);
std::string_view name_of(Holder holder);
std::string_view name_of(Stream stream);
std::string_view name_of(ThreadKind kind);

} // namespace loopline::trace
