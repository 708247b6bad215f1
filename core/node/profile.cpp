#include "node/profile.hpp"

namespace loopline::node {

namespace {

constexpr sim::Cost quick_first_output = sim::costs::microseconds(1'000, 2'000, 6'000);

constexpr RuntimeProfile table[] = {
    {
        .name = "node22",
        .version = "22.22.3",
        .libuv_version = "1.52.1",
        .v8_version = "12.4.254.21-node.56",
        .major = 22,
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
        .major = 24,
        .warns_of_invalid_delay = true,
        .exports_module_exports = true,
        .import_rounds = {.start = 1,
                          .links_asynchronously = false,
                          .per_load = 0,
                          .finish = 6,
                          .not_found = 5,
                          .link_error = 5,
                          .entry_error = 4},
    },
    {
        .name = "node18",
        .version = "18.16.1",
        .libuv_version = "1.44.2",
        .v8_version = "10.2.154.26-node.26",
        .major = 18,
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
        .stream_high_water_mark = 16 * 1024,
        .timers_promises_check_delay = false,
        .accepts_one_connection = false,
    },
    {
        .name = "node10",
        .version = "10.22.0",
        .libuv_version = "1.39.0",
        .v8_version = "6.8.275.32-node.58",
        .major = 10,
        .loop = sim::libuv_1_39,
        .first_output = quick_first_output,
        .checkpoint_inside_batch = false,
        .native_timer_per_list = true,
        .throwing_interval_continues = false,
        .throwing_last_immediate_extends_phase = false,
        .checkpoint_before_immediates = false,
        .await_wraps_promises = true,
        .extra_awaits = {.on_delegated_value = true, .on_falling_off = true},
        .unhandled_rejection_is_fatal = false,
        .reports_rejection_handled_in_batch = false,
        .checkpoint_after_entry_throws = false,
        .has_exception_monitor = false,
        .prints_version_when_fatal = false,
        .has_es_modules = false,
        .requires_es_modules = false,
        .stream_high_water_mark = 16 * 1024,
        .read_file_chunk = 8 * 1024,
        .promises_read_to_end = true,
        .timers_promises_check_delay = false,
        .accepts_one_connection = false,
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
