// Node's globals. https://nodejs.org/api/globals.html
#include "node/bindings.hpp"
#include "node/environment.hpp"
#include "node/modules/builtin_modules.hpp"
#include "node/surface.hpp"

namespace loopline::node {

namespace {

Result<Value> queue_microtask(VM& vm, const Arguments& arguments) {
  TRY(validate_callback(vm, arguments[0]));
  host::queue_microtask(vm, arguments[0]);
  return Value();
}

Result<Value> global_object(VM& vm, const js::Member& /*member*/) {
  return vm.global();
}

Result<Value> timer_function(VM& vm, const js::Member& member) {
  return js::get(vm, vm.intrinsic(timers_binding), member.name);
}

Result<Value> export_of(VM& vm, std::string_view library, const char* name) {
  const Value exports = TRY(is_real_module(library) ? load_builtin(vm, library) : Environment::of(vm).require(library));
  return js::get(vm, exports, name);
}

/// The export of the same name from the library that `member.data` names.
Result<Value> from_library(VM& vm, const js::Member& member) {
  return export_of(vm, static_cast<const char*>(member.data), member.name);
}

Result<Value> get_crypto(VM& vm, const Arguments& /*arguments*/) {
  return js::get(vm, TRY(load_builtin(vm, "crypto")), "webcrypto");
}

Result<Value> get_navigator(VM& vm, const Arguments& /*arguments*/) {
  return js::get(vm, TRY(Environment::of(vm).require("web/node-navigator")), "navigator");
}

Result<Value> get_performance(VM& vm, const Arguments& /*arguments*/) {
  return js::get(vm, TRY(load_builtin(vm, "perf_hooks")), "performance");
}

Result<Value> set_performance(VM& vm, const Arguments& arguments) {
  vm.global()->put(vm, vm.key("performance"), arguments[0]);
  return Value();
}

constexpr js::Member enumerable_accessor(const char* name, js::Native getter, js::Native setter = nullptr) {
  return js::accessor(name, getter, setter).with(js::attribute::enumerable | js::attribute::configurable);
}

// In Node's order, which `console.log(this)` shows in a plain function.
constexpr js::Member native_globals[] = {
    listed(js::computed("global", global_object)),
    js::link("console", host::console_object),
    js::link("process", process_object),
    listed(js::computed("clearImmediate", timer_function)),
    listed(js::computed("setImmediate", timer_function)),
    listed(js::computed("clearInterval", timer_function)),
    listed(js::computed("clearTimeout", timer_function)),
    listed(js::computed("setInterval", timer_function)),
    listed(js::computed("setTimeout", timer_function)),
    listed(js::method("queueMicrotask", 1, queue_microtask)),
    listed(js::computed("structuredClone", from_library, "web/structured-clone")),
    listed(js::computed("atob", from_library, "web/base64")),
    listed(js::computed("btoa", from_library, "web/base64")),
    enumerable_accessor("performance", get_performance, set_performance),
    listed(js::computed("fetch", from_library, "web/http-fetch")),
    enumerable_accessor("navigator", get_navigator),
    enumerable_accessor("crypto", get_crypto),
    js::tag("global"),
};

/// The library that exports each of the other globals.
constexpr std::pair<std::string_view, const char*> library_globals[] = {
    {"AbortController", "web/abort"},
    {"AbortSignal", "web/abort"},
    {"Blob", "web/blob"},
    {"BroadcastChannel", "web/worker-ports"},
    {"Buffer", "buffer"},
    {"ByteLengthQueuingStrategy", "web/streams"},
    {"CompressionStream", "stream/web"},
    {"CountQueuingStrategy", "web/streams"},
    {"CustomEvent", "web/event-target"},
    {"DecompressionStream", "stream/web"},
    {"DOMException", "web/dom-exception"},
    {"Event", "web/event-target"},
    {"EventTarget", "web/event-target"},
    {"File", "web/blob"},
    {"Headers", "web/headers"},
    {"MessageChannel", "web/worker-ports"},
    {"MessageEvent", "web/worker-ports"},
    {"MessagePort", "web/worker-ports"},
    {"Performance", "perf_hooks"},
    {"PerformanceEntry", "perf_hooks"},
    {"PerformanceMark", "perf_hooks"},
    {"PerformanceMeasure", "perf_hooks"},
    {"PerformanceObserver", "perf_hooks"},
    {"ReadableStream", "web/streams"},
    {"ReadableStreamDefaultController", "web/streams"},
    {"ReadableStreamDefaultReader", "web/streams"},
    {"Request", "web/request"},
    {"Response", "web/response"},
    {"TextDecoder", "web/encoding"},
    {"TextDecoderStream", "web/streams"},
    {"TextEncoder", "web/encoding"},
    {"TextEncoderStream", "web/streams"},
    {"TransformStream", "web/streams"},
    {"TransformStreamDefaultController", "web/streams"},
    {"URL", "web/url"},
    {"URLSearchParams", "web/url"},
    {"WritableStream", "web/streams"},
    {"WritableStreamDefaultController", "web/streams"},
    {"WritableStreamDefaultWriter", "web/streams"},
};

/// From a library where one has it, and otherwise a stand-in.
Result<Value> make_other_global(VM& vm, const js::Member& member) {
  for (const auto& [name, library] : library_globals) {
    if (name == member.name) return export_of(vm, library, member.name);
  }
  return make_stand_in(vm, member.name, static_cast<RealMember::Kind>(member.length));
}

} // namespace

void add_globals(VM& vm) {
  static const std::vector<js::Member> others = other_members("globalThis", native_globals, make_other_global);
  js::add_members(vm, vm.global(), native_globals);
  js::add_members(vm, vm.global(), others);
  for (const char* const name : Environment::of(vm).profile.later_globals)
    vm.global()->put(vm, vm.key(name), make_stand_in(vm, name, RealMember::Kind::Function), js::attribute::hidden);
}

} // namespace loopline::node
