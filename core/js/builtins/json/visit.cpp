#include "js/builtins/json/visit.hpp"

#include "js/builtins/intrinsics.hpp"

namespace loopline::js {
namespace {

/// About where Node's stack ends.
constexpr std::size_t max_depth = 4000;

} // namespace

Result<void> JsonVisit::enter(VM& vm, std::vector<JsonVisit>& path, Object* object, PropertyKey key,
                              const std::vector<PropertyKey>* chosen_keys) {
  if (path.size() == max_depth) return vm.range_error("Maximum call stack size exceeded");
  JsonVisit visit{.object = object, .key = key, .is_array = TRY(js::is_array(vm, object))};
  if (!visit.is_array) visit.keys = chosen_keys ? *chosen_keys : TRY(enumerable_own_keys(vm, object));
  visit.length = visit.is_array ? TRY(length_of_array_like(vm, object)) : visit.keys.size();
  path.push_back(std::move(visit));
  return {};
}

} // namespace loopline::js
