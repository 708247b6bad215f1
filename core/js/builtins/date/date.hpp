#pragma once

#include "js/vm/builtin.hpp"

namespace loopline::js {

/// https://tc39.es/ecma262/#sec-date-objects
class Date final : public Object {
public:
  Date(VM& vm, Object* prototype, double time) : Object(vm, prototype, ObjectKind::Date), time(time) {}
  static bool matches(const Object& object) { return object.kind() == ObjectKind::Date; }

  /// Milliseconds since 1970, or NaN.
  double time;
};

extern const Builtin date_prototype;

/// The text of `toString`. https://tc39.es/ecma262/#sec-todatestring
std::string to_date_string(double time);

} // namespace loopline::js
