#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace loopline::js {

/// The parts of a date, in the order that the Date constructor takes them.
enum class DateField : std::uint8_t { Year, Month, Day, Hour, Minute, Second, Millisecond };

inline constexpr std::size_t date_field_count = 7;
inline constexpr double milliseconds_per_minute = 60'000;

/// Indexed by DateField. Months count from 0. A part past its range carries into the larger ones.
using DateFields = std::array<double, date_field_count>;

/// A valid time value on the calendar, in UTC.
struct CivilTime {
  explicit CivilTime(double time);

  [[nodiscard]] DateFields fields() const;

  int year;
  int month; ///< January is 0.
  int day;
  int hour;
  int minute;
  int second;
  int millisecond;
  int weekday; ///< Sunday is 0.
};

/// Milliseconds since 1970, not yet clipped. https://tc39.es/ecma262/#sec-makedate
double make_date(DateFields fields);

/// Reads the years 0 to 99 as those of the 20th century. https://tc39.es/ecma262/#sec-makefullyear
double make_full_year(double year);

/// A whole number of milliseconds, or NaN when out of range. https://tc39.es/ecma262/#sec-timeclip
double time_clip(double time);

/// The first three letters of a name are its short form.
inline constexpr std::array<std::string_view, 12> month_names{"January",   "February", "March",    "April",
                                                              "May",       "June",     "July",     "August",
                                                              "September", "October",  "November", "December"};
inline constexpr std::array<std::string_view, 7> weekday_names{"Sunday",   "Monday", "Tuesday", "Wednesday",
                                                               "Thursday", "Friday", "Saturday"};

/// Fills in a pattern of Unicode's date symbols, such as `EEE MMM dd uuuu`. Text in single quotes is kept as it is.
/// https://www.unicode.org/reports/tr35/tr35-dates.html#Date_Field_Symbol_Table
std::string format_date(const CivilTime& time, std::string_view pattern);

/// The text of `toISOString`, for a valid time value.
std::string to_iso_string(double time);

} // namespace loopline::js
