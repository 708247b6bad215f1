// The constructors and namespaces that the global object links to. Each is defined beside its functions.
#pragma once

#include "js/vm/builtin.hpp"

namespace loopline::js {

extern const Builtin object_constructor;
extern const Builtin array_constructor;
extern const Builtin boolean_constructor;
extern const Builtin symbol_constructor;
extern const Builtin iterator_constructor;

extern const Builtin error_constructor;
extern const Builtin aggregate_error_constructor;
extern const Builtin eval_error_constructor;
extern const Builtin range_error_constructor;
extern const Builtin reference_error_constructor;
extern const Builtin syntax_error_constructor;
extern const Builtin type_error_constructor;
extern const Builtin uri_error_constructor;

extern const Builtin map_constructor;
extern const Builtin set_constructor;
extern const Builtin weak_map_constructor;
extern const Builtin weak_set_constructor;
extern const Builtin weak_ref_constructor;
extern const Builtin finalization_registry_constructor;

extern const Builtin proxy_constructor;
extern const Builtin reflect_object;

extern const Builtin array_buffer_constructor;
extern const Builtin shared_array_buffer_constructor;
extern const Builtin data_view_constructor;
extern const Builtin atomics_object;

} // namespace loopline::js
