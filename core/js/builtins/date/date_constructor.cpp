// https://tc39.es/ecma262/#sec-date-constructor
#include "js/builtins/constructor.hpp"
#include "js/builtins/date/calendar.hpp"
#include "js/builtins/date/date.hpp"
#include "js/builtins/date/date_parser.hpp"
#include "js/builtins/globals.hpp"
#include "js/vm/host.hpp"
#include "js/vm/operations.hpp"

namespace loopline::js {
namespace {

Result<double> time_from_fields(VM& vm, const Arguments& arguments) {
  DateFields fields{0, 0, 1};
  for (std::uint32_t index = 0; index < date_field_count && (index == 0 || index < arguments.size()); ++index) {
    fields[index] = TRY(to_number(vm, arguments[index]));
  }
  fields[0] = make_full_year(fields[0]);
  return time_clip(make_date(fields));
}

Result<double> time_from_text(VM& vm, String* text) {
  TRY(vm.charge(std::int64_t{10} * text->length()));
  return parse_date(text->view());
}

Result<double> time_from_arguments(VM& vm, const Arguments& arguments) {
  if (arguments.size() == 0) return vm.host.date_now(vm);
  if (arguments.size() > 1) return time_from_fields(vm, arguments);
  if (const Date* date = arguments[0].as<Date>()) return date->time;
  const Value primitive = TRY(to_primitive(vm, arguments[0]));
  if (primitive.is_string()) return time_from_text(vm, primitive.as_string());
  return time_clip(TRY(to_number(vm, primitive)));
}

Result<Value> construct_date(VM& vm, const Arguments& arguments) {
  if (!arguments.new_target()) return vm.string(to_date_string(vm.host.date_now(vm)));
  const double time = TRY(time_from_arguments(vm, arguments));
  return vm.make<Date>(vm, TRY(get_prototype_from_constructor(vm, arguments.new_target(), date_prototype)), time);
}

Result<Value> date_now(VM& vm, const Arguments&) {
  return Value::number(vm.host.date_now(vm));
}

Result<Value> date_parse(VM& vm, const Arguments& arguments) {
  return Value::number(TRY(time_from_text(vm, TRY(to_string(vm, arguments[0])))));
}

Result<Value> date_utc(VM& vm, const Arguments& arguments) {
  return Value::number(TRY(time_from_fields(vm, arguments)));
}

constexpr Member members[] = {
    prototype_link(date_prototype),
    method("now", 0, date_now),
    method("parse", 1, date_parse),
    method("UTC", 7, date_utc),
};

} // namespace

constinit const Builtin date_constructor = constructor("Date", 7, construct_date, members);

} // namespace loopline::js
