#include "host/variables.hpp"

#include "host/preview.hpp"
#include "js/bytecode/code.hpp"
#include "js/unicode/utf.hpp"
#include "js/vm/function.hpp"
#include "js/vm/realm.hpp"
#include "js/vm/shape.hpp"

#include <algorithm>

namespace loopline::host {
namespace {

constexpr std::size_t most_variables = 50;
constexpr std::size_t deepest_search = 256;

/// The compiler's own variables, and those that CommonJS gives every file.
bool is_hidden(std::u16string_view name) {
  constexpr std::u16string_view given[] = {u"this", u"exports", u"require", u"module", u"__filename", u"__dirname"};
  return name.starts_with(u'%') || name.starts_with(u'#') || name.starts_with(u'*') ||
         std::ranges::find(given, name) != std::end(given);
}

/// What a classic script has declared, or the hole.
js::Value global_value(js::VM& vm, js::PropertyKey name) {
  for (js::Object* holder : {vm.realm().global_lexicals, vm.global()}) {
    const std::uint32_t slot = holder->shape()->find(name);
    if (slot != js::Shape::absent && (holder->shape()->attributes(slot) & js::attribute::lazy) == 0)
      return holder->peek(name);
  }
  return js::Value::hole();
}

} // namespace

// A scope's variables come in the order of their declarations, and an inner scope before an outer one.
std::vector<Variables::Binding> Variables::bindings_of(const js::StackFrame& frame) {
  const js::Code& code = frame.function->code();
  std::vector<const js::Local*> locals;
  for (const js::Local& local : code.locals) {
    if (frame.offset < local.begin || frame.offset >= local.end) continue;
    const auto is_outer = [&](const js::Local* other) { return other->end > local.end; };
    locals.insert(std::ranges::find_if(locals, is_outer), &local);
  }

  std::vector<Binding> bindings;
  for (const js::Local* local : locals)
    bindings.push_back({local->name, frame.registers[local->register_index], local->is_boxed, false});
  for (std::size_t index = 0; index < code.captures.size(); ++index)
    bindings.push_back({code.captures[index].name, js::Value::internal(frame.function->captures()[index]), true, true});
  return bindings;
}

void Variables::keep() {
  const js::StackFrame frame = vm_.stack(1).front();
  const js::Unit* unit = frame.function->code().unit;
  std::erase_if(kept_, [&](const auto& kept) { return kept.first == unit; });
  for (const Binding& binding : kept_.emplace_back(unit, bindings_of(frame)).second)
    (*kept_values_).push_back(binding.slot);
  // The function keeps its unit alive, and so the key unique.
  (*kept_values_).emplace_back(frame.function);
}

std::vector<Variable> Variables::list() {
  std::vector<js::StackFrame> stack = vm_.stack(deepest_search);
  std::erase_if(stack, [](const auto& frame) { return frame.function->code().unit->origin != js::Origin::Program; });
  const js::Unit* unit = kept_.empty() ? nullptr : kept_.back().first;
  if (!stack.empty()) unit = stack.front().function->code().unit;

  std::vector<Binding> module;
  for (const auto& [kept_unit, bindings] : kept_)
    if (kept_unit == unit) module = bindings;
  for (const js::StackFrame& frame : stack)
    if (unit->code.get() == &frame.function->code()) module = bindings_of(frame);

  std::vector<Variable> variables;
  if (!stack.empty() && stack.front().function->code().kind != js::CodeKind::TopLevel) {
    for (const Binding& binding : bindings_of(stack.front())) {
      const auto is_same = [&](const Binding& other) { return binding.is_captured && other.slot == binding.slot; };
      if (std::ranges::none_of(module, is_same)) add(variables, binding, binding.is_captured ? "closure" : "local");
    }
  }
  for (const Binding& binding : module)
    add(variables, binding, "module");
  if (unit == nullptr) return variables;
  for (const js::GlobalDeclaration& declaration : unit->globals)
    add(variables, {declaration.name, global_value(vm_, vm_.key(declaration.name)), false, false}, "module");
  return variables;
}

void Variables::add(std::vector<Variable>& variables, const Binding& binding, std::string_view scope) {
  // A register holds its box only once the code has got as far as making it.
  const bool has_box =
      binding.is_boxed && binding.slot.is_cell() && binding.slot == js::Value::internal(binding.slot.as_cell());
  const js::Value value = has_box ? binding.slot.as_internal<js::Box>()->value : binding.slot;
  const bool is_internal = value.is_cell() && value == js::Value::internal(value.as_cell());
  if (value.is_hole() || is_internal || is_hidden(binding.name) || variables.size() == most_variables) return;

  std::string name = js::to_utf8(binding.name);
  if (std::ranges::find(variables, name, &Variable::name) == variables.end())
    variables.push_back({std::move(name), preview(vm_, value), scope});
}

} // namespace loopline::host
