// Naming an expression in an error message, as V8 does. Only its span is kept, so the text is parsed again.
#include "js/compiler/compiler.hpp"

#include "js/numeric/number_text.hpp"
#include "js/syntax/program.hpp"
#include "js/unicode/utf.hpp"

namespace loopline::js {
namespace {

using syntax::Node;
using syntax::NodeKind;
using syntax::NodeList;

constexpr const char* intermediate = "(intermediate value)";

class SubjectPrinter {
public:
  std::string take() { return std::move(text_); }

  void print(const Node& node) {
    // Chains lean left and may be of any length, so they are unrolled.
    const size_t mark = links_.size();
    const Node* first = &node;
    for (const Node* inner = inner_of(node); inner != nullptr; inner = inner_of(*first)) {
      if (is_operation(*first) && !continues_run(*first, mark)) text_ += '(';
      links_.push_back(first);
      first = inner;
    }
    print_operand(*first);
    while (links_.size() > mark) {
      const Node& link = *links_.back();
      links_.pop_back();
      print_link(link);
      if (is_operation(link) && !continues_run(link, mark)) text_ += ')';
    }
  }

private:
  static bool is_operation(const Node& node) { return node.kind == NodeKind::Binary || node.kind == NodeKind::Logical; }

  static const Node* inner_of(const Node& node) {
    switch (node.kind) {
    case NodeKind::Member:
    case NodeKind::Call:
    case NodeKind::TaggedTemplate: return node.as<syntax::Link>().base;
    case NodeKind::Binary:
    case NodeKind::Logical: return node.as<syntax::Binary>().left;
    case NodeKind::OptionalChain: return node.as<syntax::Unary>().operand;
    default: return nullptr;
    }
  }

  /// Whether the enclosing link has the same operator, as in `a + b + c`, which gets one pair of parentheses.
  [[nodiscard]] bool continues_run(const Node& node, size_t mark) const {
    return links_.size() > mark && is_operation(*links_.back()) &&
           links_.back()->as<syntax::Binary>().op == node.as<syntax::Binary>().op;
  }

  void print_link(const Node& link) {
    if (is_operation(link)) {
      text_.append(" ").append(token_text(link.as<syntax::Binary>().op)).append(" ");
      print(*link.as<syntax::Binary>().right);
    } else if (link.kind == NodeKind::Member) {
      print_key(link.as<syntax::Member>());
    } else if (link.kind != NodeKind::OptionalChain) {
      text_ += "(...)";
    }
  }

  void print_key(const syntax::Member& member) {
    if (member.key->kind == NodeKind::String) {
      text_.append(member.is_optional ? "?." : ".").append(to_utf8(member.key->as<syntax::Text>().value->text));
      return;
    }
    text_ += member.is_optional ? "?.[" : "[";
    print(*member.key);
    text_ += ']';
  }

  void print_operand(const Node& node) {
    switch (node.kind) {
    case NodeKind::Null: text_ += "null"; break;
    case NodeKind::True: text_ += "true"; break;
    case NodeKind::False: text_ += "false"; break;
    case NodeKind::Number: text_ += number_to_string(node.as<syntax::Number>().value); break;
    case NodeKind::String: text_ += '"' + to_utf8(node.as<syntax::Text>().value->text) + '"'; break;
    case NodeKind::RegExp:
      text_ +=
          '/' + to_utf8(node.as<syntax::RegExp>().pattern->text) + '/' + to_utf8(node.as<syntax::RegExp>().flags->text);
      break;
    case NodeKind::Identifier:
    case NodeKind::This:
    case NodeKind::PrivateName: text_ += to_utf8(node.as<syntax::Identifier>().name->text); break;
    case NodeKind::SuperMember:
      text_ += intermediate;
      print_key(node.as<syntax::Member>());
      break;
    case NodeKind::Array: print_list("[", node.as<syntax::Array>().elements, ",", "]"); break;
    case NodeKind::Sequence: print_list("(", node.as<syntax::Sequence>().expressions, " , ", ")"); break;
    case NodeKind::Object:
      text_ += '{';
      for (size_t count = node.as<syntax::Object>().properties.size(); count > 0; --count)
        text_ += intermediate;
      text_ += '}';
      break;
    case NodeKind::Conditional: text_.append(intermediate).append(intermediate).append(intermediate); break;
    case NodeKind::Assign: print(*node.as<syntax::Binary>().left); break;
    case NodeKind::Template: print_template(node.as<syntax::Template>()); break;
    case NodeKind::Spread:
    case NodeKind::Unary:
    case NodeKind::Prefix:
    case NodeKind::Postfix: print_unary(node.as<syntax::Unary>()); break;
    default: text_ += intermediate; break;
    }
  }

  void print_template(const syntax::Template& node) {
    if (node.parts.size() == 1) text_ += '"' + to_utf8(node.parts[0]->as<syntax::TemplateText>().cooked->text) + '"';
    for (size_t index = 1; index < node.parts.size(); index += 2)
      print(*node.parts[index]);
  }

  void print_unary(const syntax::Unary& node) {
    const std::string_view op = node.kind == NodeKind::Spread ? "..." : token_text(node.op);
    if (node.op == syntax::TokenType::Minus && node.operand->kind == NodeKind::Number) {
      text_ += op;
      return print(*node.operand);
    }
    text_ += '(';
    if (node.kind != NodeKind::Postfix) text_.append(op).append(is_reserved_word(node.op) ? " " : "");
    print(*node.operand);
    if (node.kind == NodeKind::Postfix) text_ += op;
    text_ += ')';
  }

  void print_list(const char* opener, NodeList items, const char* separator, const char* closer) {
    text_ += opener;
    for (size_t index = 0; index < items.size(); ++index) {
      if (index > 0) text_ += separator;
      print(*items[index]);
    }
    text_ += closer;
  }

  std::string text_;
  std::vector<const Node*> links_;
};

} // namespace

std::string describe_subject(const Code& code, std::uint32_t offset) {
  const Span span = code.position_at(offset).subject;
  std::u16string_view text = std::u16string_view(code.unit->source).substr(span.begin, span.end - span.begin);
  if (text.empty()) return {};
  const std::string prefix = text.starts_with(u"...") ? "..." : "";
  text.remove_prefix(prefix.size());
  syntax::Program program;
  const Node* subject = syntax::parse_fragment(text, code.is_async, code.is_generator, program);
  if (subject == nullptr) return prefix + intermediate;
  SubjectPrinter printer;
  printer.print(*subject);
  return prefix + printer.take();
}

} // namespace loopline::js
