// The time zone is UTC, so each local method is its UTC twin.
// https://tc39.es/ecma262/#sec-properties-of-the-date-prototype-object
#include "js/builtins/constructor.hpp"
#include "js/builtins/date/calendar.hpp"
#include "js/builtins/date/date.hpp"
#include "js/builtins/globals.hpp"
#include "js/builtins/locale/date_locale.hpp"
#include "js/builtins/receiver.hpp"

#include <cmath>

namespace loopline::js {
namespace {

constexpr std::string_view date_pattern = "EEE MMM dd uuuu";
constexpr std::string_view time_pattern = "HH:mm:ss 'GMT+0000' (zzzz)";

Result<Date*> this_date(VM& vm, const Arguments& arguments) {
  if (Date* date = arguments.this_value().as<Date>()) return date;
  return throw_incompatible_receiver(vm, method_name(arguments, "Date"), arguments.this_value());
}

/// The getters have a message of their own in V8.
Result<double> this_time(VM& vm, const Arguments& arguments) {
  if (const Date* date = arguments.this_value().as<Date>()) return date->time;
  return vm.type_error("this is not a Date object.");
}

Result<Value> get_time(VM& vm, const Arguments& arguments) {
  return Value::number(TRY(this_time(vm, arguments)));
}

template <int CivilTime::* field, int origin = 0>
Result<Value> get_field(VM& vm, const Arguments& arguments) {
  const double time = TRY(this_time(vm, arguments));
  return std::isnan(time) ? Value::nan() : Value::integer(CivilTime(time).*field - origin);
}

Result<Value> get_timezone_offset(VM& vm, const Arguments& arguments) {
  return std::isnan(TRY(this_time(vm, arguments))) ? Value::nan() : Value::integer(0);
}

Value store(Date* date, double time) {
  date->time = time_clip(time);
  return Value::number(date->time);
}

Result<Value> set_time(VM& vm, const Arguments& arguments) {
  Date* date = TRY(this_date(vm, arguments));
  return store(date, TRY(to_number(vm, arguments[0])));
}

/// Sets `first` and, for each further argument, the next smaller field of the day or of the time of day.
Result<Value> set_fields(VM& vm, const Arguments& arguments, DateField first) {
  Date* date = TRY(this_date(vm, arguments));
  const bool was_invalid = std::isnan(date->time);
  DateFields fields = CivilTime(was_invalid ? 0 : date->time).fields();
  const auto start = std::to_underlying(first);
  const auto last = std::to_underlying(first <= DateField::Day ? DateField::Day : DateField::Millisecond);
  for (std::uint32_t index = 0; start + index <= last && (index == 0 || index < arguments.size()); ++index) {
    fields[start + index] = TRY(to_number(vm, arguments[index]));
  }
  return was_invalid && first != DateField::Year ? Value::nan() : store(date, make_date(fields));
}

template <DateField first>
Result<Value> set_from(VM& vm, const Arguments& arguments) {
  return set_fields(vm, arguments, first);
}

Result<Value> set_year(VM& vm, const Arguments& arguments) {
  Date* date = TRY(this_date(vm, arguments));
  DateFields fields = CivilTime(std::isnan(date->time) ? 0 : date->time).fields();
  fields[0] = make_full_year(TRY(to_number(vm, arguments[0])));
  return store(date, make_date(fields));
}

std::string format_time(double time, std::string_view pattern) {
  return std::isnan(time) ? "Invalid Date" : format_date(CivilTime(time), pattern);
}

Result<Value> format_this(VM& vm, const Arguments& arguments, std::string_view pattern) {
  return vm.string(format_time(TRY(this_date(vm, arguments))->time, pattern));
}

Result<Value> date_to_string(VM& vm, const Arguments& arguments) {
  return vm.string(to_date_string(TRY(this_date(vm, arguments))->time));
}

Result<Value> date_to_date_string(VM& vm, const Arguments& arguments) {
  return format_this(vm, arguments, date_pattern);
}

Result<Value> date_to_time_string(VM& vm, const Arguments& arguments) {
  return format_this(vm, arguments, time_pattern);
}

Result<Value> date_to_utc_string(VM& vm, const Arguments& arguments) {
  return format_this(vm, arguments, "EEE, dd MMM uuuu HH:mm:ss 'GMT'");
}

Result<Value> date_to_iso_string(VM& vm, const Arguments& arguments) {
  const double time = TRY(this_date(vm, arguments))->time;
  if (std::isnan(time)) return vm.range_error("Invalid time value");
  return vm.string(to_iso_string(time));
}

template <DateParts parts>
Result<Value> date_to_locale_string(VM& vm, const Arguments& arguments) {
  const double time = TRY(this_date(vm, arguments))->time;
  if (std::isnan(time)) return vm.string(to_date_string(time));
  const LocaleOptions options =
      TRY(LocaleOptions::read(vm, method_name(arguments, "Date"), arguments[0], arguments[1]));
  return vm.string(format_time(time, TRY(locale_date_pattern(vm, options, parts))));
}

Result<Value> date_to_json(VM& vm, const Arguments& arguments) {
  Object* object = TRY(to_object(vm, arguments.this_value()));
  const Value time = TRY(to_primitive(vm, object, Hint::Number));
  if (time.is_number() && !std::isfinite(time.as_number())) return Value::null();
  const Value method = TRY(get(vm, object, "toISOString"));
  if (!is_callable(method)) return vm.type_error("toISOString is not a function");
  return vm.call(method, object);
}

Result<Value> date_to_primitive(VM& vm, const Arguments& arguments) {
  const Value receiver = arguments.this_value();
  if (!receiver.is_object()) return throw_incompatible_receiver(vm, "Date.prototype [ @@toPrimitive ]", receiver);
  const std::u16string_view hint = arguments[0].is_string() ? arguments[0].as_string()->view() : u"";
  if (hint != u"number" && hint != u"string" && hint != u"default") {
    return vm.type_error("Invalid hint: " + describe(vm, arguments[0]));
  }
  return ordinary_to_primitive(vm, receiver.as_object(), hint == u"number" ? Hint::Number : Hint::String);
}

constinit const Builtin to_utc_string_function = shared_function("toUTCString", 0, date_to_utc_string);

constexpr Member members[] = {
    link("constructor", date_constructor),
    method("toString", 0, date_to_string),
    method("toDateString", 0, date_to_date_string),
    method("toTimeString", 0, date_to_time_string),
    method("toISOString", 0, date_to_iso_string),
    link("toUTCString", to_utc_string_function),
    link("toGMTString", to_utc_string_function),
    method("getDate", 0, get_field<&CivilTime::day>),
    method("setDate", 1, set_from<DateField::Day>),
    method("getDay", 0, get_field<&CivilTime::weekday>),
    method("getFullYear", 0, get_field<&CivilTime::year>),
    method("setFullYear", 3, set_from<DateField::Year>),
    method("getHours", 0, get_field<&CivilTime::hour>),
    method("setHours", 4, set_from<DateField::Hour>),
    method("getMilliseconds", 0, get_field<&CivilTime::millisecond>),
    method("setMilliseconds", 1, set_from<DateField::Millisecond>),
    method("getMinutes", 0, get_field<&CivilTime::minute>),
    method("setMinutes", 3, set_from<DateField::Minute>),
    method("getMonth", 0, get_field<&CivilTime::month>),
    method("setMonth", 2, set_from<DateField::Month>),
    method("getSeconds", 0, get_field<&CivilTime::second>),
    method("setSeconds", 2, set_from<DateField::Second>),
    method("getTime", 0, get_time),
    method("setTime", 1, set_time),
    method("getTimezoneOffset", 0, get_timezone_offset),
    method("getUTCDate", 0, get_field<&CivilTime::day>),
    method("setUTCDate", 1, set_from<DateField::Day>),
    method("getUTCDay", 0, get_field<&CivilTime::weekday>),
    method("getUTCFullYear", 0, get_field<&CivilTime::year>),
    method("setUTCFullYear", 3, set_from<DateField::Year>),
    method("getUTCHours", 0, get_field<&CivilTime::hour>),
    method("setUTCHours", 4, set_from<DateField::Hour>),
    method("getUTCMilliseconds", 0, get_field<&CivilTime::millisecond>),
    method("setUTCMilliseconds", 1, set_from<DateField::Millisecond>),
    method("getUTCMinutes", 0, get_field<&CivilTime::minute>),
    method("setUTCMinutes", 3, set_from<DateField::Minute>),
    method("getUTCMonth", 0, get_field<&CivilTime::month>),
    method("setUTCMonth", 2, set_from<DateField::Month>),
    method("getUTCSeconds", 0, get_field<&CivilTime::second>),
    method("setUTCSeconds", 2, set_from<DateField::Second>),
    method("valueOf", 0, get_time),
    method("getYear", 0, get_field<&CivilTime::year, 1900>),
    method("setYear", 1, set_year),
    method("toJSON", 1, date_to_json),
    method("toLocaleString", 0, date_to_locale_string<DateParts::Both>),
    method("toLocaleDateString", 0, date_to_locale_string<DateParts::Date>),
    method("toLocaleTimeString", 0, date_to_locale_string<DateParts::Time>),
    method("@@toPrimitive", 1, date_to_primitive).with(attribute::configurable),
};

} // namespace

std::string to_date_string(double time) {
  return format_time(time, std::string(date_pattern) + " " + std::string(time_pattern));
}

constinit const Builtin date_prototype = {.prototype = &object_prototype, .members = members};

} // namespace loopline::js
