#include "js/vm/linked_code.hpp"

#include "js/vm/bigint.hpp"
#include "js/vm/operations.hpp"

namespace loopline::js {
namespace {

Result<Value> make_constant(VM& vm, const Constant& constant) {
  if (const auto* number = std::get_if<double>(&constant)) return Value::number(*number);
  if (const auto* bigint = std::get_if<BigIntLiteral>(&constant)) return string_to_bigint(vm, bigint->digits);
  return key_to_value(vm, vm.key(*std::get_if<std::u16string>(&constant)));
}

} // namespace

LinkedCode::LinkedCode(const Code& code, Script* script)
    : parameter_count(code.parameter_count), register_count(code.register_count), work(code.work),
      words(code.words.data()), code(code), script(script) {}

Result<void> LinkedCode::link(VM& vm) {
  constants.clear();
  constants.reserve(code.constants.size());
  for (const Constant& constant : code.constants)
    constants.push_back(TRY(make_constant(vm, constant)));
  caches.resize(code.cache_count);
  functions_.resize(code.functions.size());
  templates_.resize(code.templates.size());
  is_linked = true;
  is_plain = !is_class(code) && code.arguments_register == Code::no_register && code.rest_register == Code::no_register;
  return {};
}

LinkedCode* LinkedCode::function(VM& vm, std::uint32_t index) {
  LinkedCode*& linked = functions_[index];
  if (!linked) linked = vm.make<LinkedCode>(*code.functions[index], script);
  return linked;
}

Result<Object*> LinkedCode::template_object(VM& vm, std::uint32_t index) {
  if (templates_[index]) return templates_[index];
  const TemplateStrings& strings = code.templates[index];
  Array* cooked = vm.array();
  Array* raw = vm.array();
  for (const auto& part : strings.cooked)
    cooked->append(vm.heap, part ? Value(vm.string(*part)) : Value());
  for (const auto& part : strings.raw)
    raw->append(vm.heap, vm.string(part));
  cooked->put(vm, vm.key("raw"), raw, attribute::none);
  TRY(set_integrity_level(vm, raw, IntegrityLevel::Frozen));
  TRY(set_integrity_level(vm, cooked, IntegrityLevel::Frozen));
  return templates_[index] = cooked;
}

void LinkedCode::scan(Marker& marker) {
  marker.count((constants.size() * sizeof(Value)) + (caches.size() * sizeof(InlineCache)));
  marker.mark(script);
  marker.mark_values(constants);
  for (LinkedCode* function : functions_)
    marker.mark(function);
  for (Object* strings : templates_)
    marker.mark(strings);
}

} // namespace loopline::js
