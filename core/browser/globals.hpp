// The globals of a page. Those with ordering rules are native, and the library "browser/globals" has the rest.
#pragma once

#include "js/vm/builtin.hpp"

#include <string>

namespace loopline::browser {

class Window;

/// The body of a page whose input brings none.
inline constexpr std::string_view default_body = R"(<div id="outer"><button id="inner">Click</button></div>)";

class Globals {
public:
  /// Gives the global object every name that it has in Chromium.
  js::Result<void> add_to(Window& window);

private:
  /// The names, each ended by a null character. `members_` point into it, and the global object's slots to those.
  std::string names_;
  std::vector<js::Member> members_;
};

} // namespace loopline::browser
