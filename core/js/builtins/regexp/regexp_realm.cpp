#include "js/builtins/regexp/regexp_realm.hpp"

#include "js/builtins/string/string.hpp"
#include "js/regexp/parser.hpp"
#include "js/vm/host.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

constexpr std::size_t max_cached_patterns = 256;
constexpr std::int64_t compile_work_per_unit = 100;
constexpr char realm_identity = 0;

Array* index_pairs(VM& vm, const RegExpMatch& match) {
  Array* pairs = vm.array();
  for (std::size_t index = 0; index < match.bounds.size(); index += 2) {
    const Value start = Value::integer(match.bounds[index]);
    const Value end = Value::integer(match.bounds[index + 1]);
    pairs->append(vm.heap, end.as_int() == regexp::unset ? Value::undefined() : vm.array({start, end}));
  }
  pairs->put(vm, RegExpRealm::of(vm).groups_key, match.by_name(vm, pairs->elements().values()));
  return pairs;
}

} // namespace

Value RegExpMatch::capture(VM& vm, std::size_t group) const {
  if (bounds[2 * group] == regexp::unset) return Value::undefined();
  return substring(vm, subject, bounds[2 * group], bounds[(2 * group) + 1]);
}

std::vector<Value> RegExpMatch::captures(VM& vm) const {
  std::vector<Value> values(group_count());
  for (std::size_t group = 0; group < values.size() && !vm.heap.is_exhausted(); ++group) {
    values[group] = capture(vm, group);
  }
  return values;
}

Value RegExpMatch::by_name(VM& vm, std::span<const Value> values) const {
  if (pattern->program.names.empty()) return Value::undefined();
  auto* groups = vm.make<Object>(vm, nullptr);
  for (const auto& [name, group] : pattern->program.names) {
    groups->put(vm, vm.key(name), values[group]);
  }
  return groups;
}

Array* RegExpMatch::to_array(VM& vm) const {
  const RegExpRealm& realm = RegExpRealm::of(vm);
  Array* array = vm.array(captures(vm));
  array->put(vm, vm.names.index, Value::integer(bounds[0]));
  array->put(vm, realm.input_key, subject);
  array->put(vm, realm.groups_key, by_name(vm, array->elements().values()));
  if (pattern->program.flags.has(regexp::Flag::HasIndices)) array->put(vm, vm.key("indices"), index_pairs(vm, *this));
  return array;
}

RegExpRealm::RegExpRealm(VM& vm)
    : last_match{.subject = vm.string(u""), .bounds = {0, 0}}, input(last_match.subject), exec_key(vm.key("exec")),
      flags_key(vm.key("flags")), input_key(vm.key("input")), groups_key(vm.key("groups")), vm_(vm),
      matcher_([&vm](std::size_t steps) { return vm.charge(static_cast<std::int64_t>(steps)).ok(); }),
      plain_sample_(RegExp::allocate(vm, vm.intrinsic(regexp_prototype))) {
  for (const Member& member : regexp_prototype.members) {
    if (member.kind == Member::Kind::Accessor || member.name == std::string_view("exec")) {
      originals_.push_back({.key = vm.key(member.name), .function = member.function});
    }
  }
}

RegExpRealm& RegExpRealm::of(VM& vm) {
  if (vm.realm_slot(&realm_identity).is_undefined()) {
    const Value realm = Value::internal(vm.make<RegExpRealm>(vm));
    vm.realm_slot(&realm_identity) = realm;
  }
  return *vm.realm_slot(&realm_identity).as_internal<RegExpRealm>();
}

Result<CompiledPattern*> RegExpRealm::compile(String* source, String* flags) {
  const auto parsed_flags = regexp::Flags::parse(flags->view());
  if (!parsed_flags) {
    return vm_.raise(ErrorKind::Syntax, "Invalid flags supplied to RegExp constructor '" + flags->utf8() + "'");
  }
  const std::u16string letters = parsed_flags->letters();
  if (const auto cached = compiled_.find({source->view(), letters}); cached != compiled_.end()) return cached->second;

  TRY(vm_.charge(compile_work_per_unit * source->length()));
  bool is_loaded = true;
  const auto pattern = regexp::parse_pattern(source->view(), *parsed_flags, [&](std::string_view name) {
    Result<std::string_view> resource = vm_.host.resource(vm_, name);
    is_loaded &= resource.ok();
    return resource.take();
  });
  if (!is_loaded) return Thrown{};
  if (!pattern) {
    return vm_.raise(ErrorKind::Syntax, regexp::syntax_error_message(source->view(), letters, pattern.error()));
  }

  auto* compiled = vm_.make<CompiledPattern>(source, vm_.string(letters), regexp::compile(*pattern, *parsed_flags));
  vm_.heap.account(compiled->program.size_in_bytes());
  if (compiled_.size() == max_cached_patterns) compiled_.clear();
  compiled_[{source->view(), compiled->flags->view()}] = compiled;
  return compiled;
}

Result<bool> RegExpRealm::search(CompiledPattern* pattern, String* subject, std::size_t start, bool sticky) {
  switch (matcher_.search(pattern->program, subject->view(), start, sticky)) {
  case regexp::Outcome::NoMatch: return false;
  case regexp::Outcome::OutOfWork: return Thrown{};
  case regexp::Outcome::OutOfStack: return vm_.range_error("Maximum call stack size exceeded");
  case regexp::Outcome::Matched: break;
  }
  last_match.pattern = pattern;
  last_match.subject = subject;
  last_match.bounds.assign(matcher_.bounds().begin(), matcher_.bounds().end());
  input = subject;
  return true;
}

RegExp* RegExpRealm::as_plain(Object* object) const {
  return object->shape() == plain_sample_->shape() && object->slots()[0].is_int() ? object->as<RegExp>() : nullptr;
}

RegExp* RegExpRealm::as_pristine(Object* object) const {
  RegExp* regexp = as_plain(object);
  const auto is_intact = [this, regexp](const Original& original) {
    const OwnProperty property = regexp->prototype()->get_own_property(vm_, original.key).take();
    return property && is_native(original.key == exec_key ? property->value : property->getter, original.function);
  };
  return regexp && std::ranges::all_of(originals_, is_intact) ? regexp : nullptr;
}

void RegExpRealm::scan(Marker& marker) {
  marker.mark(last_match.pattern);
  marker.mark(last_match.subject);
  marker.mark(input);
  marker.mark(plain_sample_);
  for (const PropertyKey key : {exec_key, flags_key, input_key, groups_key}) {
    key.scan(marker);
  }
  for (const Original& original : originals_) {
    original.key.scan(marker);
  }
  for (const auto& [key, pattern] : compiled_) {
    marker.mark(pattern);
  }
}

} // namespace loopline::js
