// binding('fs'): a function for each system call. With a callback it makes one trip through the pool, and without
// one it blocks. Either way the result is a number, a list, or the code of an error as a string.
#include "js/builtins/binary/typed_array.hpp"
#include "js/builtins/intrinsics.hpp"
#include "node/bindings.hpp"
#include "node/environment.hpp"
#include "node/fs/file_watcher.hpp"
#include "node/fs/pool_output.hpp"
#include "sim/path.hpp"

#include <algorithm>
#include <cmath>

namespace loopline::node {

namespace {

/// A call from when it is made until its result is delivered.
struct Operation {
  Operation(Environment& caller, const SystemCall& system_call)
      : kind(system_call), environment(caller), call{environment.session.files, *environment.process},
        buffer(environment.vm.root(Value())), callback(buffer) {}

  const SystemCall& kind;
  Environment& environment;
  /// Set if a watcher may have to hear of it.
  std::optional<sim::Instant> made_at;
  FileCall call;
  /// Set once it has been carried out.
  std::optional<sim::FileResult<FileValue>> outcome;
  /// Where the bytes of a read go.
  js::Root<Value> buffer;
  std::size_t offset = 0;
  js::Root<Value> callback;
  /// How many trips are to come before the one that has the effect.
  int idle_trips = 0;
};

/// Whether the call can change what another one finds.
bool may_change_files(const Operation& operation) {
  const std::string_view name = operation.kind.name;
  if (name == "open") return operation.call.numbers[0] != 0;
  return operation.kind.changes_directory || name == "write" || name == "ftruncate" || name.ends_with("chmod") ||
         name.ends_with("utimes");
}

/// The kernel stamps files with the time of its latest tick. At its coarsest that is a whole tick ago, and the same for
/// all calls that follow each other within a tick.
double file_time(const Environment& environment) {
  constexpr double tick = 4;
  const double now = host::Thread::epoch + environment.recorder.time();
  if (!environment.session.luck.has_coarse_file_times) return now;
  Process& process = *environment.process;
  if (now - std::exchange(process.last_file_call, now) >= tick) process.file_time = now - tick;
  return process.file_time;
}

void perform(Operation& operation) {
  host::Session& session = operation.environment.session;
  if (session.input.trace && may_change_files(operation))
    session.file_changes.push_back(static_cast<trace::EventId>(session.recorder.trace().events.size()));
  operation.environment.report({.medium = host::Medium::Files, .only_looks = !may_change_files(operation)});
  operation.call.files.set_time(file_time(operation.environment));
  operation.outcome = operation.made_at
                          ? perform_watched(operation.environment, operation.kind, operation.call, *operation.made_at)
                          : operation.kind.perform(operation.call);
}

std::span<std::uint8_t> bytes_in(Value buffer) {
  const auto* array = buffer.as<js::TypedArray>();
  return array != nullptr ? array->bytes() : std::span<std::uint8_t>();
}

Result<double> number_of(VM& vm, Value value) {
  const double number = TRY(js::to_number(vm, value));
  return std::isnan(number) ? 0 : number;
}

/// Fills in the operation from the arguments, and gives how many those were.
Result<std::uint32_t> read_arguments(VM& vm, const Arguments& arguments, Operation& operation) {
  FileCall& call = operation.call;
  std::uint32_t next = 0;
  for (const char type : operation.kind.signature) {
    const Value value = arguments[next++];
    if (type == 'n') {
      call.numbers.push_back(TRY(number_of(vm, value)));
    } else if (type == 'p' || type == 't') {
      const std::string text = TRY(js::to_text(vm, value));
      const bool is_relative = type == 'p' && !text.empty() && !text.starts_with('/');
      call.paths.push_back(is_relative ? call.process.cwd + "/" + text : text);
    } else {
      const double offset = TRY(number_of(vm, arguments[next++]));
      const double length = TRY(number_of(vm, arguments[next++]));
      const std::span<const std::uint8_t> bytes = bytes_in(value);
      operation.offset = static_cast<std::size_t>(std::clamp(offset, 0.0, static_cast<double>(bytes.size())));
      call.numbers.push_back(std::clamp(length, 0.0, static_cast<double>(bytes.size() - operation.offset)));
      const auto part = bytes.subspan(operation.offset, static_cast<std::size_t>(call.numbers.back()));
      if (type == 'w') call.bytes.assign(part.begin(), part.end());
      if (type == 'r') *operation.buffer = value;
      TRY(vm.charge(static_cast<std::int64_t>(part.size() / 32)));
    }
  }
  return next;
}

sim::Cost cost_of(const Operation& operation) {
  const FileCall& call = operation.call;
  const bool creates = operation.kind.name == std::string_view("open") &&
                       (static_cast<std::int64_t>(call.numbers[0]) & sim::open_flags::create) != 0;
  const bool moves_bytes = operation.kind.signature.find_first_of("rw") != std::string_view::npos;
  const sim::Cost transfer = sim::costs::file_kibibyte * (moves_bytes ? std::llround(call.numbers[1] / 1024) : 0);
  return operation.kind.changes_directory || creates ? transfer + sim::costs::directory_change : transfer;
}

Value to_guest(VM& vm, const FileItem& item) {
  const auto* text = std::get_if<std::string>(&item);
  return text != nullptr ? Value(vm.string(*text)) : Value::number(*std::get_if<double>(&item));
}

Value deliver(VM& vm, const Operation& operation) {
  const sim::FileResult<FileValue>& outcome = *operation.outcome;
  if (!outcome) return vm.string(outcome.error());
  const std::span<std::uint8_t> target = bytes_in(*operation.buffer);
  const std::string& bytes = operation.call.bytes;
  if (!target.empty() && operation.offset + bytes.size() <= target.size()) {
    std::ranges::copy(bytes, target.subspan(operation.offset).begin());
  }
  if (const auto* number = std::get_if<double>(&*outcome)) return Value::number(*number);
  js::Array* list = vm.array();
  for (const FileItem& item : *std::get_if<1>(&*outcome))
    list->append(vm.heap, to_guest(vm, item));
  return list;
}

/// Which of stdout and stderr it writes to, if either.
std::optional<trace::Stream> output_of(const Operation& operation) {
  if (!operation.kind.signature.contains('w')) return std::nullopt;
  const double descriptor = operation.call.numbers[0];
  if (descriptor == 1) return trace::Stream::Stdout;
  return descriptor == 2 ? std::optional(trace::Stream::Stderr) : std::nullopt;
}

/// A recursive `mkdir` fails its way up to the first directory that exists, and then makes its way down again. If the
/// whole path exists, it takes a `stat` to see that it is a directory.
int idle_trips_of(const Operation& operation) {
  if (operation.kind.name != std::string_view("mkdirp") || operation.call.paths[0].empty()) return 0;
  const std::string path = sim::resolve_path("/", operation.call.paths[0]);
  int missing = 0;
  for (std::string_view rest = path; operation.call.files.kind_of(rest) == sim::FileKind::Missing; ++missing) {
    rest = sim::parent_path(rest);
  }
  return missing == 0 ? 1 : 2 * (missing - 1);
}

void make_trip(Environment& environment, const std::shared_ptr<Operation>& operation) {
  sim::Request request{.label = operation->kind.name, .cost = sim::costs::file_trip};
  if (operation->idle_trips-- > 0) {
    environment.submit(std::move(request), environment.vm.intrinsic(js::function_prototype), [operation](VM& vm) {
      make_trip(Environment::of(vm), operation);
      return std::vector<Value>();
    });
    return;
  }
  request.cost = request.cost + cost_of(*operation);
  request.work = [operation] { perform(*operation); };
  environment.submit(std::move(request), *operation->callback,
                     [operation](VM& vm) { return std::vector{deliver(vm, *operation)}; });
}

Result<Value> make_system_call(VM& vm, const Arguments& arguments) {
  Environment& environment = Environment::of(vm);
  const SystemCall& kind = system_calls()[js::NativeFunction::data_of(arguments)[0].as_int()];
  const auto operation = std::make_shared<Operation>(environment, kind);
  const Value callback = arguments[TRY(read_arguments(vm, arguments, *operation))];
  if (may_change_files(*operation)) environment.stall_by_luck();
  if (watches_files(environment)) operation->made_at = environment.time().instant();
  const std::optional<trace::Stream> output = output_of(*operation);
  const std::string& bytes = operation->call.bytes;

  if (js::is_callable(callback)) {
    *operation->callback = callback;
    operation->idle_trips = idle_trips_of(*operation);
    if (output) {
      TRY(print_on_pool(environment, *output, bytes, callback));
    } else {
      make_trip(environment, operation);
    }
    return Value();
  }
  // Requests that the pool has finished by now have had their effect, although their callbacks still wait.
  sim::Pool& pool = environment.process->pool;
  if (pool.running_count() > 0) environment.time().spend(sim::costs::file_call_entry);
  pool.catch_up(environment.time().instant());
  if (output) {
    TRY(environment.deliver_directly(*output, bytes));
    operation->outcome = static_cast<double>(bytes.size());
  } else {
    perform(*operation);
  }
  environment.block(kind.name, sim::costs::synchronous_file_call + cost_of(*operation));
  return deliver(vm, *operation);
}

Result<Value> note_abortable_read(VM& vm, const Arguments& /*arguments*/) {
  Environment::of(vm).session.has_abortable_read = true;
  return Value();
}

Result<Value> note_timestamps(VM& vm, const Arguments& /*arguments*/) {
  Environment::of(vm).session.has_timestamps = true;
  return Value();
}

Object* create_binding(VM& vm, Object* prototype) {
  auto* binding = vm.make<Object>(vm, prototype);
  put(vm, binding, "noteAbortableRead", vm.function(note_abortable_read, "noteAbortableRead", 0, {}));
  put(vm, binding, "noteTimestamps", vm.function(note_timestamps, "noteTimestamps", 0, {}));
  std::int32_t index = 0;
  for (const SystemCall& kind : system_calls()) {
    put(vm, binding, kind.name, vm.function(host::in_turn<make_system_call>, kind.name, 0, {Value::integer(index++)}));
  }
  put(vm, binding, "watch", vm.function(host::in_turn<watch_path>, "watch", 2));
  return binding;
}

} // namespace

constinit const js::Builtin fs_binding = {.create = create_binding};

} // namespace loopline::node
