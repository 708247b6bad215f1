// Chains of property accesses and calls. https://tc39.es/ecma262/#sec-left-hand-side-expressions
#include "js/compiler/function_compiler.hpp"

#include <algorithm>
#include <utility>

namespace loopline::js::compiler {
namespace {

bool is_call(const Node& node) {
  return node.kind == NodeKind::Call || node.kind == NodeKind::TaggedTemplate;
}

bool is_link(const Node& node) {
  return node.kind == NodeKind::Member || is_call(node);
}

} // namespace

/// All the calls of a chain share one window, and each link leaves its value where the next one wants it. If the last
/// link is a property, its object is also put in `receiver`.
void FunctionCompiler::emit_chain(const Link& last, Register destination, Register receiver) {
  std::vector<const Node*>& spine = compilation_.spine;
  const size_t mark = spine.size();
  for (const Node* link = &last; is_link(*link); link = link->as<Link>().base)
    spine.push_back(link);
  const Register window = out_.allocate(2);
  const auto is_method = [&](size_t index) {
    return index > mark && spine[index]->kind == NodeKind::Member && is_call(*spine[index - 1]);
  };

  const auto& first = spine.back()->as<Link>();
  bool has_this = false;
  Register value = window;
  if (is_call(first)) {
    has_this = !is_direct_call(first.as<Call>()) && emit_callee(*first.base, window);
  } else if (is_method(spine.size() - 1)) {
    value = window + 1;
    emit_into(*first.base, value);
  } else if (const Variable* variable = register_variable(*first.base);
             variable != nullptr && !scopes_.is_assigned_in(*variable, *first.as<Member>().key)) {
    value = emit_value(*first.base);
  } else {
    emit_into(*first.base, value);
  }

  for (; spine.size() > mark; spine.pop_back()) {
    const Temporaries temporaries(out_);
    const size_t index = spine.size() - 1;
    const auto& link = spine[index]->as<Link>();
    Register result = destination;
    if (index > mark) result = is_method(index - 1) ? window + 1 : window;
    if (link.is_optional) out_.jump(*chain_exit_, Opcode::JumpNullish, value, 1);
    if (is_call(link)) {
      emit_call(link.as<Call>(), result, window, has_this);
    } else {
      if (index == mark && receiver != no_register) out_.move(receiver, value);
      load(emit_member_key(link.as<Member>(), value, {}), result);
    }
    has_this = !is_call(link);
    value = result;
  }
}

/// Puts a callee that is not a link in the window. Returns whether it has put a `this` there too.
bool FunctionCompiler::emit_callee(const Node& callee, Register window) {
  const Temporaries temporaries(out_);
  if (callee.kind == NodeKind::SuperMember) {
    const Reference reference = emit_reference(callee, {});
    load(reference, window);
    out_.move(window + 1, reference.receiver);
  } else if (callee.kind == NodeKind::OptionalChain && callee.as<Unary>().operand->kind == NodeKind::Member) {
    emit_optional_chain(callee.as<Unary>(), window, window + 1);
  } else if (callee.kind == NodeKind::Identifier && callee.as<Identifier>().is_dynamic) {
    const auto& identifier = callee.as<Identifier>();
    load_dynamic(identifier, find_binding_object(identifier, window + 1), window, Opcode::GetGlobal);
  } else {
    emit_into(callee, window);
    return false;
  }
  return true;
}

void FunctionCompiler::emit_optional_chain(const Unary& node, Register destination, Register receiver, bool deletes) {
  Label skipped;
  Label done;
  Label* const outer = std::exchange(chain_exit_, &skipped);
  if (deletes) {
    emit_delete(*node.operand, destination);
  } else {
    emit_chain(node.operand->as<Link>(), destination, receiver);
  }
  chain_exit_ = outer;
  out_.jump(done);
  out_.bind(skipped);
  out_.emit(deletes ? Opcode::LoadBoolean : Opcode::LoadUndefined, destination, 1);
  out_.bind(done);
}

/// Whether it is `callFunction(f, thisValue, …)` in a built-in.
bool FunctionCompiler::is_direct_call(const Call& call) const {
  return compilation_.options.origin == Origin::Builtin && call.arguments.size() >= 2 &&
         call.base->kind == NodeKind::Identifier && call.base->as<Identifier>().name->text == u"callFunction";
}

/// Evaluates the arguments, which follow the window's first two registers, and calls.
void FunctionCompiler::emit_call(const Call& call, Register destination, Register window, bool has_this) {
  NodeList arguments = call.arguments;
  if (is_direct_call(call)) {
    emit_into(*arguments[0], window);
    emit_into(*arguments[1], window + 1);
    arguments = arguments.subspan(2);
    has_this = true;
  }
  const int32_t count = call.kind == NodeKind::TaggedTemplate ? emit_template_arguments(arguments[0]->as<Template>())
                                                              : emit_arguments(arguments);
  locate_call(call);
  if (call.eval_scope == nullptr) {
    out_.emit(has_this ? Opcode::Call : Opcode::CallWithoutThis, destination, window, count);
    return;
  }
  if (!has_this) out_.emit(Opcode::LoadUndefined, window + 1);
  out_.emit(Opcode::CallEval, destination, window, count, add_eval_site(call));
}

/// Evaluates into new registers. Returns the count, or -1 for one array of them all.
int32_t FunctionCompiler::emit_arguments(NodeList arguments) {
  if (std::any_of(arguments.begin(), arguments.end(),
                  [](const Node* node) { return node->kind == NodeKind::Spread; })) {
    emit_array(arguments, out_.allocate(), true);
    return -1;
  }
  for (const Node* argument : arguments)
    emit_fresh(*argument);
  return static_cast<int32_t>(arguments.size());
}

int32_t FunctionCompiler::emit_template_arguments(const Template& node) {
  std::vector<TemplateStrings>& templates = out_.code().templates;
  const size_t index = templates.size();
  templates.emplace_back();
  out_.emit(Opcode::LoadTemplate, out_.allocate(), static_cast<int32_t>(index));
  for (const Node* part : node.parts) {
    if (part->kind != NodeKind::TemplateText) {
      emit_fresh(*part);
      continue;
    }
    const auto& text = part->as<TemplateText>();
    templates[index].raw.emplace_back(text.raw->text);
    auto& cooked = templates[index].cooked.emplace_back();
    if (text.cooked != nullptr) cooked.emplace(text.cooked->text);
  }
  return static_cast<int32_t>(templates[index].raw.size());
}

void FunctionCompiler::locate_call(const Call& call) {
  const Node& callee = *call.base;
  Span span = call;
  // Of `a().then(f)`, the part that belongs to the second call is `then(f)`.
  if (call.kind == NodeKind::Call && callee.kind == NodeKind::Member && !callee.parenthesized) {
    const Node& object = *callee.as<Member>().base;
    if (is_call(object) || object.kind == NodeKind::New || object.kind == NodeKind::ImportCall) {
      span.begin = callee.as<Member>().position;
    }
  }
  out_.locate(span, call.position, callee);
}

void FunctionCompiler::emit_new(const Call& node, Register destination) {
  const Register window = emit_fresh(*node.base);
  out_.move(out_.allocate(), window);
  const int32_t count = emit_arguments(node.arguments);
  locate_call(node);
  out_.emit(Opcode::Construct, destination, window, count);
}

/// Calls `method` on `receiver`, with one argument or none.
void FunctionCompiler::emit_method_call(Register destination, Register method, Register receiver, Register argument) {
  const Temporaries temporaries(out_);
  const Register window = out_.allocate(2);
  out_.move(window, method);
  out_.move(window + 1, receiver);
  if (argument != no_register) out_.move(out_.allocate(), argument);
  out_.emit(Opcode::Call, destination, window, argument != no_register ? 1 : 0);
}

} // namespace loopline::js::compiler
