#include "node/profile.hpp"

namespace loopline::node {

namespace {

constexpr sim::Cost quick_first_output = sim::costs::microseconds(1'000, 2'000, 6'000);

constexpr const char* node24_globals[] = {"AsyncDisposableStack", "DisposableStack", "Float16Array", "SuppressedError",
                                          "URLPattern"};

constexpr StreamRules node18_streams = {
    .judges_room_first = true,
    .reports_every_write = true,
    .succeeds_with_null = false,
    .end_callback_ignores_failure = true,
    .duplex_keeps_waiters = true,
    .reads_ahead_while_reading = true,
    .starts_late_after_construct = true,
    .ended_transform_takes_tick = false,
    .finished_awaits_callbacks = false,
    .pipeline_ends_early = true,
    .operators_run_in_step = true,
    .pipe_waits_only_if_flowing = true,
    .data_listener_recounts = true,
};

/// Of Node 10's own streams, only the missing `close` is modelled.
constexpr StreamRules node10_streams = [] {
  StreamRules rules = node18_streams;
  rules.destroys_when_done = false;
  return rules;
}();

constexpr RuntimeProfile table[] = {
    {
        .name = "node22",
        .version = "22.22.3",
        .libuv_version = "1.52.1",
        .v8_version = "12.4.254.21-node.56",
        .import_rounds = {.start = 2,
                          .links_asynchronously = true,
                          .per_load = 0,
                          .finish = 6,
                          .not_found = 5,
                          .link_error = 7,
                          .entry_error = 4},
    },
    {
        .name = "node24",
        .version = "24.16.0",
        .libuv_version = "1.52.1",
        .v8_version = "13.6.233.17-node.49",
        .warns_of_invalid_delay = true,
        .quirks = {.closes_sync_iterators = true, .edition = js::Edition::Node24},
        .exports_module_exports = true,
        .import_rounds = {.start = 1,
                          .links_asynchronously = false,
                          .per_load = 0,
                          .finish = 6,
                          .not_found = 5,
                          .link_error = 5,
                          .entry_error = 4},
        .later_globals = node24_globals,
        .fetch_parser_time = 0,
        .storage_takes_default = true,
        .streams = {.ignores_flow_when_destroyed = true, .pipe_catches_writes = true, .pipeline_is_strict = true},
    },
    {
        .name = "node18",
        .version = "18.16.1",
        .libuv_version = "1.44.2",
        .v8_version = "10.2.154.26-node.26",
        .loop = sim::libuv_1_44,
        .first_output = quick_first_output,
        .extra_awaits = {.on_delegated_value = true},
        .reports_rejection_handled_in_batch = false,
        .reads_modules_on_pool = true,
        .requires_es_modules = false,
        .reports_unsettled_await = false,
        .import_rounds = {.start = 4,
                          .links_asynchronously = true,
                          .per_load = 8,
                          .finish = 8,
                          .not_found = 10,
                          .link_error = 9,
                          .entry_error = 6},
        .accepts_one_connection = false,
        .reads_on_after_hang_up = true,
        .stream_high_water_mark = 16 * 1024,
        .timers_promises_check_delay = false,
        .keeps_alive_by_default = false,
        .keep_alive_grace = 0,
        .fetch_parser_time = 15,
        .streams = node18_streams,
        .threads = {.flushes_output_on_exit = false},
    },
    {
        .name = "node10",
        .version = "10.22.0",
        .libuv_version = "1.39.0",
        .v8_version = "6.8.275.32-node.58",
        .loop = sim::libuv_1_39,
        .first_output = quick_first_output,
        .checkpoint_inside_batch = false,
        .native_timer_per_list = true,
        .throwing_interval_continues = false,
        .throwing_last_immediate_extends_phase = false,
        .checkpoint_before_immediates = false,
        .quirks = {.await_wraps_promises = true},
        .extra_awaits = {.on_delegated_value = true, .on_falling_off = true},
        .unhandled_rejection_is_fatal = false,
        .reports_rejection_handled_in_batch = false,
        .checkpoint_after_entry_throws = false,
        .has_exception_monitor = false,
        .prints_version_when_fatal = false,
        .has_es_modules = false,
        .requires_es_modules = false,
        .accepts_one_connection = false,
        .reads_on_after_hang_up = true,
        .stream_high_water_mark = 16 * 1024,
        .read_file_chunk = 8 * 1024,
        .promises_read_to_end = true,
        .timers_promises_check_delay = false,
        .keeps_alive_by_default = false,
        .keep_alive_grace = 0,
        .streams = node10_streams,
        .threads = {.has_workers = false,
                    .flushes_output_on_exit = false,
                    .emits_spawn = false,
                    .keeps_early_messages = false,
                    .says_primary = false,
                    .disconnects_before_kill = true},
    },
};

} // namespace

std::span<const RuntimeProfile> profiles() {
  return table;
}

const RuntimeProfile* find_profile(std::string_view name) {
  for (const RuntimeProfile& profile : table) {
    if (profile.name == name) return &profile;
  }
  return nullptr;
}

} // namespace loopline::node
