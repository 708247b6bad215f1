#include "js/builtins/date/calendar.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace loopline::js {
namespace {

constexpr double milliseconds_per_day = 86'400'000;
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// Days from 1970 to the first of a month. std::chrono's years stop short of the language's 275,760.
double first_day_of(double year, int month) {
  // Counting from March puts the leap day last.
  if (month < 2) --year;
  const int day_of_year = ((153 * ((month + 10) % 12)) + 2) / 5;
  const double leap_days = std::floor(year / 4) - std::floor(year / 100) + std::floor(year / 400);
  return (365 * year) + leap_days + day_of_year - 719'468;
}

std::string padded(int number, std::size_t width) {
  const std::string digits = std::to_string(std::abs(number));
  return (number < 0 ? "-" : "") + std::string(width - std::min(width, digits.size()), '0') + digits;
}

std::string name_of_width(std::string_view name, std::size_t width) {
  if (width == 4) return std::string(name);
  return std::string(name.substr(0, width == 5 ? 1 : 3));
}

std::string format_field(const CivilTime& time, char symbol, std::size_t width) {
  const int year_of_era = time.year > 0 ? time.year : 1 - time.year;
  switch (symbol) {
  case 'u': return padded(time.year, width);
  case 'y': return padded(width == 2 ? year_of_era % 100 : year_of_era, width);
  case 'M': return width <= 2 ? padded(time.month + 1, width) : name_of_width(month_names[time.month], width);
  case 'd': return padded(time.day, width);
  case 'E': return name_of_width(weekday_names[time.weekday], width);
  case 'H': return padded(time.hour, width);
  case 'h': return padded(((time.hour + 11) % 12) + 1, width);
  case 'a': return time.hour < 12 ? "AM" : "PM";
  case 'm': return padded(time.minute, width);
  case 's': return padded(time.second, width);
  case 'S': return padded(time.millisecond, 3).substr(0, width);
  case 'z': return width == 4 ? "Coordinated Universal Time" : "UTC";
  default: return {std::string(width, symbol)};
  }
}

} // namespace

CivilTime::CivilTime(double time) {
  const double days = std::floor(time / milliseconds_per_day);
  year = 1971 + static_cast<int>(std::floor(days / 365.2425));
  while (first_day_of(year, 0) > days) {
    --year;
  }
  month = 11;
  while (first_day_of(year, month) > days) {
    --month;
  }
  day = static_cast<int>(days - first_day_of(year, month)) + 1;
  weekday = ((static_cast<int>(days) % 7) + 11) % 7;

  const auto within_day = static_cast<int>(time - (days * milliseconds_per_day));
  hour = within_day / 3'600'000;
  minute = within_day / 60'000 % 60;
  second = within_day / 1000 % 60;
  millisecond = within_day % 1000;
}

DateFields CivilTime::fields() const {
  DateFields fields{};
  std::ranges::copy(std::array{year, month, day, hour, minute, second, millisecond}, fields.begin());
  return fields;
}

double make_date(DateFields fields) {
  for (double& field : fields) {
    if (!std::isfinite(field)) return not_a_number;
    field = std::trunc(field);
  }
  const auto [year, month, day, hour, minute, second, millisecond] = fields;
  if (std::abs(year) > 1e6 || std::abs(month) > 1e7) return not_a_number;
  const double carried_years = std::floor(month / 12);
  const double days = first_day_of(year + carried_years, static_cast<int>(month - (12 * carried_years))) - 1 + day;
  const double within_day = (hour * 3'600'000) + (minute * milliseconds_per_minute) + (second * 1000) + millisecond;
  return (days * milliseconds_per_day) + within_day;
}

double make_full_year(double year) {
  return year > -1 && year < 100 ? 1900 + std::trunc(year) : year;
}

double time_clip(double time) {
  return std::abs(time) <= 8.64e15 ? std::trunc(time) + 0.0 : not_a_number;
}

std::string format_date(const CivilTime& time, std::string_view pattern) {
  std::string text;
  while (!pattern.empty()) {
    const bool quoted = pattern.front() == '\'';
    const std::size_t width =
        quoted ? pattern.find('\'', 1) + 1 : std::min(pattern.find_first_not_of(pattern.front()), pattern.size());
    text += quoted ? std::string(pattern.substr(1, width - 2)) : format_field(time, pattern.front(), width);
    pattern.remove_prefix(width);
  }
  return text;
}

std::string to_iso_string(double time) {
  const CivilTime civil(time);
  const std::string year = padded(civil.year, civil.year >= 0 && civil.year <= 9999 ? 4 : 6);
  return (civil.year > 9999 ? "+" : "") + year + format_date(civil, "-MM-dd'T'HH:mm:ss.SSS'Z'");
}

} // namespace loopline::js
