#pragma once

#include "js/bytecode/opcodes.hpp"
#include "js/heap/root.hpp"
#include "js/vm/builtin.hpp"
#include "js/vm/quirks.hpp"

#include <initializer_list>
#include <map>
#include <memory>
#include <string>

// clang-format off
/// Property keys that are used often enough to keep at hand, as `vm.names.length`.
#define LOOPLINE_NAMES(X) \
  X(length, "length") X(name, "name") X(prototype, "prototype") X(constructor, "constructor") X(value, "value") \
  X(done, "done") X(next, "next") X(return_name, "return") X(then, "then") X(message, "message") \
  X(to_string, "toString") X(value_of, "valueOf") X(last_index, "lastIndex") X(index, "index") \
  X(arguments, "arguments") X(caller, "caller")
// clang-format on

namespace loopline::js {

class Array;
class Closure;
class Host;
class Interpreter;
class NativeFunction;
class Observer;
struct Realm;
struct Code;
struct Unit;
template <typename T>
class Task;

/// A list of arguments: a braced list, a span or a vector. It does not own them.
struct ValueList : std::span<const Value> {
  using std::span<const Value>::span;
  // NOLINTBEGIN(google-explicit-constructor)
  ValueList(std::span<const Value> values) : std::span<const Value>(values) {}
  ValueList(std::initializer_list<Value> values) : std::span<const Value>(values.begin(), values.size()) {}
  // NOLINTEND(google-explicit-constructor)
};

/// Units kept across runs, by a name of the caller's choice.
using CodeCache = std::map<std::string, std::shared_ptr<const Unit>, std::less<>>;

struct VMOptions {
  std::size_t memory_limit = std::size_t{256} << 20U;
  std::int64_t work_limit = std::numeric_limits<std::int64_t>::max();
  bool collects_eagerly = false; ///< Collect after every allocation, as soon as a collection can happen.
  Quirks quirks;
  CodeCache* code_cache = nullptr; ///< For the built-ins written in JavaScript. It outlives the VM.
};

/// A place in guest code.
struct SourceLocation {
  const Unit* unit = nullptr; ///< Null if there is none.
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  std::uint32_t caret = 0; ///< Where V8 points.
};

/// One frame of JavaScript on the stack.
struct StackFrame {
  Closure* function = nullptr;
  Value this_value;
  bool is_construct = false;
  SourceLocation location;
  std::uint32_t offset = 0; ///< Of the current instruction, for Code::locals.
  const Value* registers = nullptr;
};

/// An instruction of guest code.
struct CodeOffset {
  const Code* code = nullptr; ///< Null if there is none.
  std::uint32_t offset = 0;
};

/// The end of a run that guest code cannot catch.
struct Stop {
  enum class Reason : std::uint8_t {
    Host,        ///< The host has its own reason, such as an exit.
    Unsupported, ///< `subject` exists in the real runtime and not here; `hint` is the nearest thing that does.
    Memory,
    Work,
    Nesting, ///< Source nested past the limit.
  };
  Reason reason = Reason::Host;
  std::string subject;
  std::string hint;
  SourceLocation location; ///< Filled by the VM, from the program's innermost frame.
};

/// Why `VM::run` returned.
enum class RunState : std::uint8_t {
  Finished,  ///< The task ended. If it threw, `take_exception` has the value.
  Paused,    ///< The slice is used up.
  Suspended, ///< A task awaits `suspend`.
  Stopped,   ///< See `stopped`.
};

/// One thread of JavaScript: a heap, a realm and a stack.
class VM {
public:
  VM(Host& host, const VMOptions& options = {});
  VM(const VM&) = delete;
  VM& operator=(const VM&) = delete;
  ~VM();

  // Making things.

  template <typename T, typename... Parameters>
  T* make(Parameters&&... parameters) {
    return heap.make_with_extra<T>(0, std::forward<Parameters>(parameters)...);
  }
  template <typename T>
  Root<T> root(T content) {
    return {heap, std::move(content)};
  }
  /// A string. For text that a program can make huge, call `check_string_length` before building it.
  String* string(std::u16string_view units);
  String* string(std::string_view utf8);
  String* character(char16_t unit);
  Result<String*> concat(String* left, String* right);
  /// `{}`
  Object* object();
  Array* array(ValueList elements = {});
  /// A function that finds `data`, at most three values, with `NativeFunction::data_of`.
  NativeFunction* function(Native function, std::string_view name, std::uint8_t length, ValueList data = {});

  /// The key for a name, which may be an index. "@@" has no meaning here.
  PropertyKey key(std::string_view utf8);
  PropertyKey key(std::u16string_view units);
  PropertyKey key(String* string);
  /// The key for any integer up to 2⁵³.
  PropertyKey index_key(std::uint64_t index);
  Symbol* symbol(WellKnown which);

  /// The object that `builtin` describes.
  Object* intrinsic(const Builtin& builtin);
  Object* global();
  /// A value that lasts as long as the realm, undefined at first, under the address of any constant.
  Value& realm_slot(const void* address);

  // Throwing and stopping. Messages are UTF-8.

  Thrown raise(Value exception);
  Thrown raise(ErrorKind kind, std::string_view message);
  Thrown type_error(std::string_view message) { return raise(ErrorKind::Type, message); }
  Thrown range_error(std::string_view message) { return raise(ErrorKind::Range, message); }
  /// Catches the pending exception. It fails if the run has been stopped.
  Result<Value> take_exception();
  /// Where the last exception was thrown.
  [[nodiscard]] SourceLocation throw_location() const;

  /// Stops the run for good. The first stop counts.
  Thrown stop(Stop stop = {});
  /// Stops the run at something that the real runtime has and we lack.
  Thrown refuse(std::string_view subject, std::string_view hint = {});
  /// Null while the run goes on.
  [[nodiscard]] const Stop* stopped() const;

  // Limits.

  /// Counts work done in C++, about one unit per 3 ns, and enforces the limits on work and memory.
  Result<void> charge(std::int64_t work = 1) {
    heap.meter.charge(work);
    if (heap.meter.is_empty()) [[unlikely]]
      return check_limits();
    return {};
  }
  [[nodiscard]] std::int64_t work() const { return heap.meter.total(); }
  /// Stops the run unless so many bytes fit. Call `heap.account` for those that a cell goes on to own.
  Result<void> check_memory(double bytes);
  /// Throws V8's RangeError for a string that is too long, and then checks the memory.
  Result<void> check_string_length(double length);

  /// Counts one level of recursion in C++ for as long as it lives.
  class Descent {
  public:
    explicit Descent(VM& vm, int cost = 1) : vm_(vm), cost_(cost) { vm_.native_depth_ += cost_; }
    Descent(const Descent&) = delete;
    Descent& operator=(const Descent&) = delete;
    ~Descent() { vm_.native_depth_ -= cost_; }
    /// Throws the RangeError of a full stack if it is too deep. A cost of 1 allows some 2,000 small frames.
    [[nodiscard]] Result<void> check() const;

  private:
    VM& vm_;
    int cost_;
  };

  // Calling. `call` and `construct` re-enter the interpreter, where it cannot pause and has little depth. Code that
  // runs a program's callbacks is a Task instead (task.hpp), or ends in a tail call.

  Result<Value> call(Value function, Value this_value, ValueList arguments = {});
  Result<Object*> construct(Value constructor, ValueList arguments = {}, Object* new_target = nullptr);
  /// Returned by a native function: its result is that of this call, made once it has returned.
  Result<Value> tail_call(Value function, Value this_value, ValueList arguments);
  Result<Value> tail_construct(Value constructor, ValueList arguments, Object* new_target);
  /// Returned by a native function: its result is that of the task, for which its arguments stay alive.
  Result<Value> tail_task(Task<Value> task);

  // Running.

  /// Makes `task` the bottom of the stack.
  void start(Task<void> task);
  /// Runs for about `slice` more work.
  RunState run(std::int64_t slice = std::numeric_limits<std::int64_t>::max());
  /// Destroys the tasks on the stack. A host whose tasks refer to its members calls this before they go.
  void abandon();
  void set_work_limit(std::int64_t limit) { options_.work_limit = limit; }
  /// Whether the running task may `suspend`, which it cannot beneath a `call`.
  [[nodiscard]] bool can_suspend() const;

  /// Up to `limit` frames, innermost first.
  [[nodiscard]] std::vector<StackFrame> stack(std::size_t limit) const;
  /// The place that the innermost frame of the program's own code has reached.
  [[nodiscard]] SourceLocation program_location() const;
  /// The same as an instruction, which is quicker to find. With `skips_top`, the frame on top does not count.
  [[nodiscard]] CodeOffset program_instruction(bool skips_top) const;

  [[nodiscard]] const VMOptions& options() const { return options_; }
  Realm& realm() { return *realm_; }
  Interpreter& interpreter() { return *interpreter_; }

  Heap heap;
  Host& host;
  Observer* observer = nullptr;
  /// The host's asynchronous context. A job keeps the one in which it was made, and runs in it.
  Value context;

  struct Names {
#define LOOPLINE_FIELD(field, text) PropertyKey field;
    LOOPLINE_NAMES(LOOPLINE_FIELD)
#undef LOOPLINE_FIELD
  } names;

private:
  friend class Interpreter;
  Result<void> check_limits();

  VMOptions options_;
  int native_depth_ = 0;
  std::unique_ptr<Realm> realm_;
  std::unique_ptr<Interpreter> interpreter_;
};

} // namespace loopline::js
