// `Intl` exists, so that a program can ask for it, and each of its members stops the run when it is read.
#include "js/builtins/globals.hpp"

#include "js/builtins/intrinsics.hpp"
#include "js/vm/vm.hpp"

namespace loopline::js {
namespace {

Result<Value> refuse_member(VM& vm, const Member& member) {
  return vm.refuse(std::string("Intl.") + member.name, static_cast<const char*>(member.data));
}

constexpr Member refused(const char* name, const char* nearest = "") {
  return computed(name, refuse_member, nearest);
}

constexpr Member members[] = {
    refused("getCanonicalLocales"),
    refused("supportedValuesOf"),
    refused("DateTimeFormat", "Date.prototype.toLocaleString"),
    refused("NumberFormat", "Number.prototype.toLocaleString"),
    refused("Collator", "String.prototype.localeCompare"),
    refused("PluralRules"),
    refused("RelativeTimeFormat"),
    refused("ListFormat"),
    refused("Locale"),
    refused("DisplayNames"),
    refused("Segmenter"),
    tag("Intl"),
};

} // namespace

constinit const Builtin intl_object = {.prototype = &object_prototype, .members = members};

} // namespace loopline::js
