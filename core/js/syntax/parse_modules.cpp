// Import and export declarations. https://tc39.es/ecma262/#sec-modules
#include "js/syntax/parser.hpp"

#include "js/unicode/utf.hpp"

#include <algorithm>

namespace loopline::js::syntax {
namespace {

bool has_lone_surrogate(std::u16string_view text) {
  for (size_t index = 0; index < text.size();) {
    const char32_t code_point = code_point_at(text, index);
    if (is_surrogate(code_point)) return true;
    index += utf16_length(code_point);
  }
  return false;
}

/// The name of an import or re-export; null stands for the whole namespace.
std::optional<std::u16string> imported_name(Name name) {
  if (name == nullptr) return std::nullopt;
  return std::u16string(name->text);
}

} // namespace

Node* Parser::parse_module_item() {
  if (at(TokenType::Export)) return parse_export();
  if (!at(TokenType::Import) || peek().type == TokenType::LeftParen || lookahead_.type == TokenType::Dot) {
    return parse_statement_list_item();
  }
  parse_import();
  return make<Node>(NodeKind::Empty, previous_.begin);
}

void Parser::parse_import() {
  std::vector<ImportEntry>& imports = program_.module.imports;
  const size_t first = imports.size();
  advance();
  if (!at(TokenType::String)) {
    const bool has_default = !at(TokenType::Star) && !at(TokenType::LeftBrace);
    if (has_default) parse_import_binding(program_.names.intern(u"default"), token_);
    if (!has_default || eat(TokenType::Comma)) {
      if (eat(TokenType::Star)) {
        expect_word(TokenType::As);
        parse_import_binding(nullptr, token_);
      } else {
        parse_import_list();
      }
    }
    expect_word(TokenType::From);
  }
  const uint32_t request = parse_module_request();
  for (size_t index = first; index < imports.size(); ++index)
    imports[index].request = request;
}

void Parser::parse_import_list() {
  expect(TokenType::LeftBrace);
  while (continues_until(TokenType::RightBrace)) {
    const Span span = token_;
    Name imported = token_.name;
    if (is_word(peek(), TokenType::As)) {
      imported = parse_export_name();
      advance();
    }
    if ((at_name() || at(TokenType::String)) && !is_identifier(token_)) fail(token_, "Unexpected reserved word");
    parse_import_binding(imported, span);
    if (!at(TokenType::RightBrace)) expect(TokenType::Comma);
  }
  expect(TokenType::RightBrace);
}

void Parser::parse_import_binding(Name imported, Span span) {
  Identifier& binding = *parse_binding_name();
  declare(binding, VariableKind::Import);
  program_.module.imports.push_back(
      {.name = imported_name(imported), .capture = scopes_.supply(*binding.variable), .span = span});
}

/// Reads a specifier, its attributes and the semicolon. Returns the index of the request.
uint32_t Parser::parse_module_request() {
  ModuleRequest request{.span = token_};
  if (at(TokenType::String)) request.specifier = token_.name->text;
  expect(TokenType::String);
  if (eat(TokenType::With)) parse_attributes(request);
  expect_semicolon();

  std::vector<ModuleRequest>& requests = program_.module.requests;
  for (uint32_t index = 0; index < requests.size(); ++index) {
    if (requests[index].specifier == request.specifier && requests[index].attributes == request.attributes)
      return index;
  }
  requests.push_back(std::move(request));
  return static_cast<uint32_t>(requests.size() - 1);
}

/// https://tc39.es/ecma262/#prod-WithClause
void Parser::parse_attributes(ModuleRequest& request) {
  std::set<Name> keys;
  expect(TokenType::LeftBrace);
  while (continues_until(TokenType::RightBrace)) {
    const uint32_t start = token_.begin;
    const Name key = parse_export_name();
    expect(TokenType::Colon);
    if (at(TokenType::String)) request.attributes.emplace_back(key->text, token_.name->text);
    expect(TokenType::String);
    if (!keys.insert(key).second) fail(from(start), "Import assertion has duplicate key '%'", key->text);
    if (!at(TokenType::RightBrace)) expect(TokenType::Comma);
  }
  expect(TokenType::RightBrace);
}

/// Any word, or a string.
Name Parser::parse_export_name() {
  if (!at_name() && !at(TokenType::String)) {
    fail_unexpected();
    return scopes_.hidden().empty;
  }
  const Name name = token_.name;
  if (has_lone_surrogate(name->text)) fail(token_, "Invalid module export name: contains unpaired surrogate");
  advance();
  return name;
}

Node* Parser::parse_export() {
  const uint32_t start = token_.begin;
  advance();
  if (at(TokenType::Default)) return parse_default_export(start);
  if (at(TokenType::Star)) {
    parse_star_export();
  } else if (at(TokenType::LeftBrace)) {
    parse_export_list();
  } else if (at(TokenType::Var) || at(TokenType::Const) || at_word(TokenType::Let) || at(TokenType::Class) ||
             at(TokenType::Function) || at_async_function()) {
    is_exporting_ = true;
    Node* declaration = at_word(TokenType::Let) ? parse_variable_statement() : parse_statement_list_item();
    is_exporting_ = false;
    declaration->begin = start;
    return declaration;
  } else {
    fail(previous_, "Unexpected token 'export'");
  }
  return make<Node>(NodeKind::Empty, start);
}

Node* Parser::parse_default_export(uint32_t start) {
  const Token keyword = token_;
  advance();
  Node* statement = nullptr;
  if (at(TokenType::Function) || at_async_function()) {
    statement = parse_function_declaration(true);
    export_local(keyword.name, statement->as<FunctionDeclaration>().binding->name, keyword);
    return statement;
  }
  if (at(TokenType::Class)) {
    statement = parse_class_declaration(true);
  } else {
    Node* value = parse_assignment();
    expect_semicolon();
    statement =
        declare_value(*make_identifier(NodeKind::Identifier, scopes_.hidden().default_export, keyword), value, start);
  }
  const Node* target = statement->as<Declaration>().declarators[0]->as<Declarator>().target;
  export_local(keyword.name, target->as<Identifier>().name, keyword);
  return statement;
}

void Parser::parse_star_export() {
  advance();
  const Name name = eat_word(TokenType::As) ? parse_export_name() : nullptr;
  const Span span = previous_;
  expect_word(TokenType::From);
  const uint32_t request = parse_module_request();
  if (name == nullptr) {
    program_.module.star_exports.push_back(request);
    return;
  }
  claim_export_name(name, span);
  program_.module.indirect_exports.push_back({.name = std::u16string(name->text), .request = request, .span = span});
}

void Parser::parse_export_list() {
  std::vector<PendingExport> entries;
  // Strings and reserved words can name only another module's exports.
  PendingError needs_from;
  advance();
  while (continues_until(TokenType::RightBrace)) {
    const uint32_t start = token_.begin;
    if (needs_from.message == nullptr && !is_identifier(token_)) {
      needs_from = {at(TokenType::String) ? "String literal module export names must be followed by a 'from' clause"
                                          : "Unexpected reserved word",
                    token_};
    }
    const Name local = parse_export_name();
    const Name exported = eat_word(TokenType::As) ? parse_export_name() : local;
    entries.push_back({exported, local, from(start)});
    if (!at(TokenType::RightBrace)) expect(TokenType::Comma);
  }
  expect(TokenType::RightBrace);

  if (!eat_word(TokenType::From)) {
    if (needs_from.message != nullptr) fail(needs_from.span, needs_from.message);
    expect_semicolon();
    for (const PendingExport& entry : entries)
      export_local(entry.exported, entry.local, entry.span);
    return;
  }
  const uint32_t request = parse_module_request();
  for (const PendingExport& entry : entries) {
    claim_export_name(entry.exported, entry.span);
    program_.module.indirect_exports.push_back(
        {std::u16string(entry.exported->text), request, imported_name(entry.local), entry.span});
  }
}

void Parser::claim_export_name(Name name, Span span) {
  if (!exported_names_.insert(name).second) fail(span, "Duplicate export of '%'", name->text);
}

void Parser::export_local(Name exported, Name local, Span span) {
  claim_export_name(exported, span);
  pending_exports_.push_back({exported, local, span});
}

/// https://tc39.es/ecma262/#sec-parsemodule
void Parser::resolve_exports() {
  ModuleInfo& module = program_.module;
  for (const PendingExport& entry : pending_exports_) {
    Variable* variable = scopes_.find(*program_.top_level->scope, entry.local);
    if (variable == nullptr) fail(entry.span, "Export '%' is not defined in module", entry.local->text);
    if (variable == nullptr || error_) return;
    std::u16string name(entry.exported->text);
    const uint32_t capture = scopes_.supply(*variable);
    if (variable->kind == VariableKind::Import && module.imports[capture].name) {
      // Imports were supplied first and in order, so an import's capture is also its index.
      const ImportEntry& import = module.imports[capture];
      module.indirect_exports.push_back({std::move(name), import.request, import.name, import.span});
    } else {
      module.local_exports.push_back({std::move(name), capture});
    }
  }
}

} // namespace loopline::js::syntax
