#include "js/builtins/regexp/regexp_object.hpp"

#include "js/builtins/intrinsics.hpp"
#include "js/builtins/regexp/regexp_realm.hpp"

namespace loopline::js {
namespace {

Result<String*> to_string_or_empty(VM& vm, Value value) {
  if (value.is_undefined()) return vm.string(u"");
  return to_string(vm, value);
}

} // namespace

void CompiledPattern::scan(Marker& marker) {
  marker.mark(source);
  marker.mark(flags);
  marker.count(program.size_in_bytes());
}

RegExp* RegExp::allocate(VM& vm, Object* prototype) {
  auto* regexp = vm.make<RegExp>(vm, prototype);
  regexp->put(vm, vm.names.last_index, Value::integer(0), attribute::writable);
  return regexp;
}

Result<void> RegExp::initialize(VM& vm, Value source, Value flags) {
  String* source_text = TRY(to_string_or_empty(vm, source));
  String* flags_text = TRY(to_string_or_empty(vm, flags));
  pattern_ = TRY(RegExpRealm::of(vm).compile(source_text, flags_text));
  return set_last_index(vm, this, 0);
}

Result<bool> RegExp::advance(VM& vm, String* subject) {
  constexpr std::int64_t setup_work = 16;
  TRY(vm.charge(setup_work));
  RegExpRealm& realm = RegExpRealm::of(vm);
  const std::uint64_t last_index = TRY(get_last_index(vm, this));
  const bool sticky = has(regexp::Flag::Sticky);
  if (!sticky && !has(regexp::Flag::Global)) return realm.search(pattern_, subject, 0, false);
  const bool found = last_index <= subject->view().size() && TRY(realm.search(pattern_, subject, last_index, sticky));
  TRY(set_last_index(vm, this, found ? realm.last_match.end() : 0));
  return found;
}

void RegExp::scan(Marker& marker) {
  Object::scan(marker);
  marker.mark(pattern_);
}

Result<Value> regexp_create(VM& vm, String* pattern, String* flags) {
  RegExp* regexp = RegExp::allocate(vm, vm.intrinsic(regexp_prototype));
  TRY(regexp->initialize(vm, pattern, flags));
  return regexp;
}

Result<bool> is_regexp(VM& vm, Value value) {
  if (!value.is_object()) return false;
  const Value matcher = TRY(get(vm, value, vm.symbol(WellKnown::Match)));
  return matcher.is_undefined() ? value.as<RegExp>() != nullptr : to_boolean(matcher);
}

Result<Value> get_flags(VM& vm, Object* object) {
  const RegExpRealm& realm = RegExpRealm::of(vm);
  if (const RegExp* regexp = realm.as_pristine(object)) return regexp->flags();
  return get(vm, object, realm.flags_key);
}

Result<std::uint64_t> get_last_index(VM& vm, Object* object) {
  const bool is_plain = RegExpRealm::of(vm).as_plain(object) != nullptr;
  return to_length(vm, is_plain ? object->slots()[0] : TRY(get(vm, object, vm.names.last_index)));
}

Result<void> set_last_index(VM& vm, Object* object, std::uint64_t index) {
  const Value value = Value::number(static_cast<double>(index));
  if (!RegExpRealm::of(vm).as_plain(object)) return set(vm, object, vm.names.last_index, value);
  object->slots()[0] = value;
  return {};
}

Result<Object*> this_pattern(VM& vm, const Arguments& arguments, std::string_view method) {
  if (arguments.this_value().is_object()) return arguments.this_value().as_object();
  return throw_incompatible_receiver(vm, "RegExp.prototype." + std::string(method), arguments.this_value());
}

} // namespace loopline::js
