// Property descriptors as guest code sees them.
#pragma once

#include "js/vm/object.hpp"

namespace loopline::js {

/// https://tc39.es/ecma262/#sec-topropertydescriptor
Result<PropertyDescriptor> to_property_descriptor(VM& vm, Value value);

/// Undefined for no property. https://tc39.es/ecma262/#sec-frompropertydescriptor
Value from_property_descriptor(VM& vm, const OwnProperty& descriptor);

} // namespace loopline::js
