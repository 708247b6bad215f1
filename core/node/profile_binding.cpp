// binding('profile'): the fields of the RuntimeProfile that guest libraries read.
#include "node/bindings.hpp"
#include "node/environment.hpp"

namespace loopline::node {

namespace {

template <typename Rules>
struct Flag {
  const char* name;
  bool Rules::* field;
};

constexpr Flag<StreamRules> stream_flags[] = {
    {"destroysWhenDone", &StreamRules::destroys_when_done},
    {"judgesRoomFirst", &StreamRules::judges_room_first},
    {"reportsEveryWrite", &StreamRules::reports_every_write},
    {"succeedsWithNull", &StreamRules::succeeds_with_null},
    {"endCallbackIgnoresFailure", &StreamRules::end_callback_ignores_failure},
    {"duplexKeepsWaiters", &StreamRules::duplex_keeps_waiters},
    {"readsAheadWhileReading", &StreamRules::reads_ahead_while_reading},
    {"startsLateAfterConstruct", &StreamRules::starts_late_after_construct},
    {"endedTransformTakesTick", &StreamRules::ended_transform_takes_tick},
    {"finishedAwaitsCallbacks", &StreamRules::finished_awaits_callbacks},
    {"pipelineEndsEarly", &StreamRules::pipeline_ends_early},
    {"operatorsRunInStep", &StreamRules::operators_run_in_step},
    {"pipeWaitsOnlyIfFlowing", &StreamRules::pipe_waits_only_if_flowing},
    {"dataListenerRecounts", &StreamRules::data_listener_recounts},
    {"ignoresFlowWhenDestroyed", &StreamRules::ignores_flow_when_destroyed},
    {"pipeCatchesWrites", &StreamRules::pipe_catches_writes},
    {"pipelineIsStrict", &StreamRules::pipeline_is_strict},
};

constexpr Flag<ThreadRules> thread_flags[] = {
    {"hasWorkers", &ThreadRules::has_workers},   {"flushesOutputOnExit", &ThreadRules::flushes_output_on_exit},
    {"emitsSpawn", &ThreadRules::emits_spawn},   {"keepsEarlyMessages", &ThreadRules::keeps_early_messages},
    {"saysPrimary", &ThreadRules::says_primary}, {"disconnectsBeforeKill", &ThreadRules::disconnects_before_kill},
};

constexpr Flag<RuntimeProfile> other_flags[] = {
    {"promisesReadToEnd", &RuntimeProfile::promises_read_to_end},
    {"timersPromisesCheckDelay", &RuntimeProfile::timers_promises_check_delay},
    {"keepsAliveByDefault", &RuntimeProfile::keeps_alive_by_default},
    {"storageTakesDefault", &RuntimeProfile::storage_takes_default},
};

template <typename Rules>
Object* put_flags(VM& vm, Object* object, const Rules& rules, const auto& flags) {
  for (const Flag<Rules>& flag : flags)
    put(vm, object, flag.name, Value::boolean(rules.*flag.field));
  return object;
}

Object* create_binding(VM& vm, Object* prototype) {
  const RuntimeProfile& profile = Environment::of(vm).profile;
  auto* binding = vm.make<Object>(vm, prototype);
  put(vm, binding, "version", vm.string(profile.version));
  put(vm, binding, "libuvVersion", vm.string(profile.libuv_version));
  put(vm, binding, "v8Version", vm.string(profile.v8_version));
  put(vm, binding, "streamHighWaterMark", Value::integer(profile.stream_high_water_mark));
  put(vm, binding, "readFileChunk", Value::integer(profile.read_file_chunk));
  put(vm, binding, "fetchParserTime", Value::integer(profile.fetch_parser_time));
  put(vm, binding, "keepAliveGrace", Value::integer(profile.keep_alive_grace));
  put(vm, binding, "streams", put_flags(vm, vm.object(), profile.streams, stream_flags));
  put(vm, binding, "threads", put_flags(vm, vm.object(), profile.threads, thread_flags));
  return put_flags(vm, binding, profile, other_flags);
}

} // namespace

constinit const js::Builtin profile_binding = {.create = create_binding};

} // namespace loopline::node
