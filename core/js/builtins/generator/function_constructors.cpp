// GeneratorFunction, AsyncFunction and AsyncGeneratorFunction, which are reached only through their instances.
// https://tc39.es/ecma262/#sec-generatorfunction-objects
#include "js/builtins/constructor.hpp"
#include "js/builtins/intrinsics.hpp"

namespace loopline::js {
namespace {

Result<Value> make_generator_function(VM& vm, const Arguments& arguments) {
  return create_dynamic_function(vm, arguments, u"function*", generator_function_prototype);
}

Result<Value> make_async_function(VM& vm, const Arguments& arguments) {
  return create_dynamic_function(vm, arguments, u"async function", async_function_prototype);
}

Result<Value> make_async_generator_function(VM& vm, const Arguments& arguments) {
  return create_dynamic_function(vm, arguments, u"async function*", async_generator_function_prototype);
}

template <const Builtin& prototype>
constexpr Member constructor_members[] = {prototype_link(prototype)};

template <const Builtin& prototype>
constexpr Builtin constructor_of(const char* name, Native function) {
  return constructor(name, 1, function, constructor_members<prototype>, function_constructor);
}

constexpr Builtin generator_function =
    constructor_of<generator_function_prototype>("GeneratorFunction", make_generator_function);
constexpr Builtin async_function = constructor_of<async_function_prototype>("AsyncFunction", make_async_function);
constexpr Builtin async_generator_function =
    constructor_of<async_generator_function_prototype>("AsyncGeneratorFunction", make_async_generator_function);

constexpr Member generator_function_members[] = {
    link("prototype", generator_prototype).with(attribute::configurable),
    link("constructor", generator_function).with(attribute::configurable),
    tag("GeneratorFunction"),
};

constexpr Member async_function_members[] = {
    link("constructor", async_function).with(attribute::configurable),
    tag("AsyncFunction"),
};

constexpr Member async_generator_function_members[] = {
    link("prototype", async_generator_prototype).with(attribute::configurable),
    link("constructor", async_generator_function).with(attribute::configurable),
    tag("AsyncGeneratorFunction"),
};

} // namespace

constinit const Builtin generator_function_prototype = {&function_prototype, generator_function_members};
constinit const Builtin async_function_prototype = {&function_prototype, async_function_members};
constinit const Builtin async_generator_function_prototype = {&function_prototype, async_generator_function_members};

} // namespace loopline::js
