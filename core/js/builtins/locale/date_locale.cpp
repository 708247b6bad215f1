#include "js/builtins/locale/date_locale.hpp"

namespace loopline::js {
namespace {

/// The pattern letters of each part that is shown.
struct Skeleton {
  std::string weekday;
  std::string year;
  std::string month;
  std::string day;
  std::string hour;
  std::string minute;
  std::string second;
  std::string fraction;
  std::string zone;

  [[nodiscard]] bool has_date() const { return !(weekday + year + month + day).empty(); }
  [[nodiscard]] bool has_time() const { return !(hour + minute + second + fraction).empty(); }
};

std::string join(const std::string& left, std::string_view separator, const std::string& right) {
  return left.empty() || right.empty() ? left + right : left + std::string(separator) + right;
}

/// An option's width, as that many of `letter`.
Result<std::string> read_part(const LocaleOptions& options, std::string_view name, char letter,
                              LocaleOptions::Words allowed) {
  constexpr std::array<std::string_view, 6> widths{"", "numeric", "2-digit", "short", "long", "narrow"};
  const std::string_view width = TRY(options.word(name, allowed));
  std::string letters;
  while (widths[letters.size()] != width) {
    letters.push_back(letter);
  }
  return letters;
}

Result<char> read_hour_letter(const LocaleOptions& options) {
  const Value hour12 = TRY(options.value("hour12"));
  TRY(options.require("hourCycle", {"h23", "h12"}));
  const std::string_view cycle = TRY(options.word("hourCycle", {"h12", "h23"}));
  if (!hour12.is_undefined()) return to_boolean(hour12) ? 'h' : 'H';
  return cycle == "h23" ? 'H' : 'h';
}

Result<Skeleton> read_skeleton(const LocaleOptions& options, char hour_letter) {
  const LocaleOptions::Words digits = {"numeric", "2-digit"};
  Skeleton skeleton;
  skeleton.weekday = TRY(read_part(options, "weekday", 'E', {"short", "long", "narrow"}));
  skeleton.year = TRY(read_part(options, "year", 'y', digits));
  skeleton.month = TRY(read_part(options, "month", 'M', {"numeric", "2-digit", "short", "long", "narrow"}));
  skeleton.day = TRY(read_part(options, "day", 'd', digits));
  skeleton.hour = TRY(read_part(options, "hour", hour_letter, digits));
  skeleton.minute = TRY(read_part(options, "minute", 'm', digits));
  skeleton.second = TRY(read_part(options, "second", 's', digits));
  skeleton.fraction.assign(TRY(options.integer("fractionalSecondDigits", 1, 3)).value_or(0), 'S');
  TRY(options.require("timeZoneName", {"short", "long"}));
  skeleton.zone = TRY(read_part(options, "timeZoneName", 'z', {"short", "long"}));
  return skeleton;
}

void apply_date_style(Skeleton& skeleton, std::string_view style) {
  if (style == "full") skeleton.weekday = "EEEE";
  skeleton.year = style == "short" ? "yy" : "y";
  skeleton.month = style == "medium" ? "MMM" : "MMMM";
  if (style == "short") skeleton.month = "M";
  skeleton.day = "d";
}

void apply_time_style(Skeleton& skeleton, std::string_view style, char hour_letter) {
  skeleton.hour = hour_letter;
  skeleton.minute = "m";
  if (style != "short") skeleton.second = "s";
  if (style == "long") skeleton.zone = "z";
  if (style == "full") skeleton.zone = "zzzz";
}

Result<std::string> date_pattern(const LocaleOptions& options, const Skeleton& parts) {
  if (!parts.weekday.empty() && parts.day.empty() && !(parts.year + parts.month).empty()) {
    return options.refuse("a weekday and a month or year but no day");
  }
  if (parts.month.empty()) {
    if (!parts.year.empty() && !parts.day.empty()) return options.refuse("a year and a day but no month");
    return join(parts.year + parts.day, " ", parts.weekday);
  }
  const bool named = parts.month.size() > 2;
  if (parts.day.empty()) return join(parts.month, named ? " " : "/", parts.year);
  return join(parts.weekday, ", ",
              join(join(parts.month, named ? " " : "/", parts.day), named ? ", " : "/", parts.year));
}

Result<std::string> time_pattern(const LocaleOptions& options, const Skeleton& parts) {
  const std::string second = join(parts.second, ".", parts.fraction);
  if (parts.minute.empty()) {
    if (!parts.hour.empty() && !second.empty()) return options.refuse("an hour and seconds but no minute");
    if (parts.hour.empty()) return join(join(parts.second.substr(0, 1), ".", parts.fraction), " ", parts.zone);
  }
  if (parts.hour.empty() && second.empty()) return join("m", " ", parts.zone);
  const bool half_days = parts.hour.starts_with('h');
  std::string pattern = half_days || parts.hour.empty() ? parts.hour : std::string(2, parts.hour.front());
  if (!parts.minute.empty()) pattern = join(pattern, ":", "mm");
  if (!second.empty()) pattern = join(pattern + ":ss", ".", parts.fraction);
  return join(half_days ? pattern + " a" : pattern, " ", parts.zone);
}

} // namespace

Result<std::string> locale_date_pattern(VM& vm, const LocaleOptions& options, DateParts parts) {
  TRY(options.require("timeZone", {"UTC", "utc", "Etc/UTC"}));
  TRY(options.require("calendar", {"gregory"}));
  TRY(options.require("numberingSystem", {"latn"}));
  TRY(options.require("era"));
  TRY(options.require("dayPeriod"));
  const char hour_letter = TRY(read_hour_letter(options));
  Skeleton skeleton = TRY(read_skeleton(options, hour_letter));
  const std::string_view date_style = TRY(options.word("dateStyle", {"full", "long", "medium", "short"}));
  const std::string_view time_style = TRY(options.word("timeStyle", {"full", "long", "medium", "short"}));

  if (!date_style.empty() || !time_style.empty()) {
    if (skeleton.has_date() || skeleton.has_time() || !skeleton.zone.empty()) {
      return vm.type_error("Invalid option : option");
    }
    if (parts == DateParts::Date && !time_style.empty()) return vm.type_error("Invalid option : timeStyle");
    if (parts == DateParts::Time && !date_style.empty()) return vm.type_error("Invalid option : dateStyle");
    if (!date_style.empty()) apply_date_style(skeleton, date_style);
    if (!time_style.empty()) apply_time_style(skeleton, time_style, hour_letter);
  } else if (!(parts != DateParts::Time && skeleton.has_date()) && !(parts != DateParts::Date && skeleton.has_time())) {
    if (parts != DateParts::Time) {
      skeleton.year = "y";
      skeleton.month = "M";
      skeleton.day = "d";
    }
    if (parts != DateParts::Date) apply_time_style(skeleton, "medium", hour_letter);
  }

  const std::string date = TRY(date_pattern(options, skeleton));
  const std::string time = TRY(time_pattern(options, skeleton));
  // A weekday alone has patterns of its own with the commonest forms of the time.
  const bool is_common_time = !skeleton.hour.empty() && (skeleton.zone + skeleton.fraction).empty() && time != "HH";
  if (date == skeleton.weekday && is_common_time) return join(date, " ", time);
  return join(date, skeleton.month == "MMMM" ? " 'at' " : ", ", time);
}

} // namespace loopline::js
