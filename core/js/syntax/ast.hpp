#pragma once

#include "js/syntax/token.hpp"

#include <span>

namespace loopline::js::syntax {

struct Scope;
struct Variable;

/// What a node is. A comment names the struct where the kind does not; kinds without a struct are plain `Node`s.
enum class NodeKind : uint8_t {
  Invalid, ///< Stands in after an error, and for text that can only be an arrow function's parameters.
  Null,
  True,
  False,
  Hole, ///< An elision in an array.
  Number,
  String, ///< `Text`
  BigInt, ///< `Text`
  RegExp,
  Template,
  TemplateText,
  Identifier,
  This,        ///< `Identifier` of a hidden variable
  NewTarget,   ///< `Identifier` of a hidden variable
  PrivateName, ///< `Identifier`
  ImportMeta,
  ImportCall,
  Array,
  Object,
  Property,
  Function,
  Class,
  Spread,        ///< `Unary`
  Await,         ///< `Unary`
  Yield,         ///< `Unary`; the operator is `Star` for `yield*`
  OptionalChain, ///< `Unary`: where the `?.` links inside it skip to
  Unary,
  Prefix,  ///< `Unary`: `++x` or `--x`
  Postfix, ///< `Unary`: `x++` or `x--`
  Binary,
  Logical,   ///< `Binary`
  Assign,    ///< `Binary`; also a pattern with a default
  PrivateIn, ///< `Binary`
  Conditional,
  Sequence,
  Member,
  Call,
  TaggedTemplate, ///< `Call` whose one argument is the `Template`
  New,            ///< `Call`
  SuperMember,
  SuperCall,

  Empty,
  ExpressionStatement, ///< `Unary`
  Return,              ///< `Unary`
  Throw,               ///< `Unary`
  Declaration,
  Declarator,
  FunctionDeclaration,
  Block,
  StaticBlock, ///< `Block`
  If,          ///< `Conditional`
  While,       ///< `Loop`
  DoWhile,     ///< `Loop`
  For,         ///< `Loop`
  ForIn,       ///< `ForEach`
  ForOf,       ///< `ForEach`
  ForAwait,    ///< `ForEach`
  Switch,
  Try,
  With,
  Case,
  Labelled,
  Break,    ///< `Labelled` with no body
  Continue, ///< `Labelled` with no body
};

/// What the enclosing function lets code mention. Arrow functions and direct eval inherit it.
struct Allowances {
  bool new_target = false;
  bool super_member = false;
  bool super_call = false;
  bool arguments = true;
};

/// A piece of source. Patterns use the nodes of the literals that they look like.
struct Node : Span {
  NodeKind kind = NodeKind::Invalid;
  bool parenthesized = false;

  /// This node as the struct of its kind.
  template <typename T>
  [[nodiscard]] T& as() {
    return static_cast<T&>(*this);
  }
  template <typename T>
  [[nodiscard]] const T& as() const {
    return static_cast<const T&>(*this);
  }

  /// Whether it is an array or object literal that can be read as a pattern.
  [[nodiscard]] bool is_pattern() const {
    return (kind == NodeKind::Array || kind == NodeKind::Object) && !parenthesized;
  }
};

/// Nodes in the arena.
using NodeList = std::span<Node*>;

struct Number : Node {
  double value;
};

/// A string's value, or a BigInt's digits with their radix prefix.
struct Text : Node {
  Name value;
};

struct RegExp : Node {
  Name pattern;
  Name flags;
};

struct TemplateText : Node {
  /// Null if a tagged template has a bad escape.
  Name cooked;
  /// Null unless the template is tagged.
  Name raw;
};

struct Template : Node {
  /// `TemplateText`s at even indices, with an expression between each two.
  NodeList parts;
};

/// A use or a declaration of a name.
struct Identifier : Node {
  Name name;
  /// The scope that it is written in.
  Scope* scope;
  /// What it resolves to; null for a global.
  Variable* variable;
  bool is_assigned;
  /// Whether it might be reached before the variable is initialized.
  bool needs_check;
  /// Whether a `with` object or a variable added by `eval` might shadow the variable.
  bool is_dynamic;
};

struct ImportCall : Node {
  Node* specifier;
  Node* options;
};

struct Array : Node {
  NodeList elements;
  bool has_trailing_comma;
};

struct Object : Node {
  /// `Property` and `Spread` nodes.
  NodeList properties;
  bool has_trailing_comma;
};

/// A member of an object literal, an object pattern or a class.
struct Property : Node {
  enum class Form : uint8_t { Value, Prototype, Method, Getter, Setter };

  Form form;
  bool is_computed;
  bool is_static;
  /// A `String`, `Number`, `BigInt` or `PrivateName`, or any expression if computed.
  Node* key;
  /// Null for a field without an initializer.
  Node* value;
  /// Carries a computed field's key, or a private method, from the class definition to its initializer.
  Variable* holder;

  /// Whether the key is written as `word`, quoted or not.
  [[nodiscard]] bool has_key(TokenType word) const {
    return !is_computed && key->kind == NodeKind::String && key->as<Text>().value->word == word;
  }
};

/// A function, or the top level of a source text.
struct Function : Node {
  enum class Form : uint8_t {
    DirectEval,
    Arrow,
    Script, ///< Also an indirect eval.
    Module,
    Normal,
    Method,
    Getter,
    Setter,
    BaseConstructor,
    DerivedConstructor,
    /// Defines a class's fields and private methods. Its body has `Property` and `StaticBlock` nodes.
    Initializer,
  };

  Form form;
  bool is_async;
  bool is_generator;
  bool is_strict;
  bool has_simple_parameters;
  /// A constructor that the class did not write.
  bool is_implicit;
  /// A function expression whose name is a binding inside it.
  bool binds_own_name;
  Name name;
  /// Targets, `Assign`s for defaults, and a last `Spread`.
  NodeList parameters;
  NodeList body;
  /// Holds the parameters, and the body's variables too if the parameters are simple.
  Scope* scope;
  /// Holds the body's variables. May be the same as `scope`.
  Scope* body_scope;
  /// The text between the body's braces.
  Span body_span;
  /// If it is parenthesized: its text without the parentheses.
  Span bare_span;
  /// The first parameter that repeats a name.
  Identifier* duplicate_parameter;
  /// Hidden variables, each null if it is never used. Whoever makes the closure supplies the last two.
  Variable* self;
  Variable* arguments;
  Variable* home_object;
  Variable* field_initializer;

  /// Whether it has its own `this`.
  [[nodiscard]] bool binds_this() const { return form > Form::Arrow; }
  /// Whether its `arguments` object would alias the parameters.
  [[nodiscard]] bool maps_arguments() const { return !is_strict && has_simple_parameters; }
};

struct Class : Node {
  /// The name's immutable binding inside the class, if it has a name.
  Identifier* binding;
  Node* heritage;
  Function* constructor;
  /// `Property` and `StaticBlock` nodes in source order, without the constructor.
  NodeList members;
  Function* instance_initializer;
  Function* static_initializer;
  /// Holds `binding`.
  Scope* scope;
  /// Holds the private names and the members' holders.
  Scope* body_scope;

  [[nodiscard]] Function::Form constructor_form() const {
    return heritage != nullptr ? Function::Form::DerivedConstructor : Function::Form::BaseConstructor;
  }
};

struct Unary : Node {
  TokenType op;
  /// Null in a bare `yield` or `return`.
  Node* operand;
};

struct Binary : Node {
  TokenType op;
  uint32_t operator_position;
  Node* left;
  Node* right;
};

struct Conditional : Node {
  Node* test;
  Node* consequent;
  /// Null for an `if` with no `else`.
  Node* alternate;
};

struct Sequence : Node {
  NodeList expressions;
};

/// A step of a chain such as `a.b(c)[d]`.
struct Link : Node {
  /// The object or the callee.
  Node* base;
  bool is_optional;
  /// Where V8 points in a stack trace.
  uint32_t position;
};

struct Member : Link {
  /// A `String` after a dot, a `PrivateName`, or any expression if computed.
  Node* key;
  bool is_computed;
};

struct Call : Link {
  NodeList arguments;
  /// Set if the call is written `eval(…)`, which may see the variables of this scope.
  Scope* eval_scope;
  Allowances eval_allowances;
  bool is_strict_eval;
};

/// `base` is the `this` that the property is read for.
struct SuperMember : Member {
  Identifier* home_object;
};

/// `base` is the running constructor.
struct SuperCall : Call {
  Identifier* new_target;
  Identifier* self;
  /// Resolves to nothing if the class has no fields.
  Identifier* field_initializer;
};

/// `var`, `let` or `const`. A class declaration is a `let` that holds a class.
struct Declaration : Node {
  TokenType keyword;
  NodeList declarators;
};

struct Declarator : Node {
  Node* target;
  Node* value;
};

struct FunctionDeclaration : Node {
  Identifier* binding;
  Function* function;
  /// The `var` that a function in a block of sloppy code is copied to when its declaration is reached.
  Identifier* hoisted_var;
  /// The next function declared in the same scope.
  FunctionDeclaration* next;
};

struct Block : Node {
  Scope* scope;
  NodeList statements;
};

/// `scope` and `init` are for `for` alone, where any part but the body may be null.
struct Loop : Node {
  Scope* scope;
  Node* init;
  Node* test;
  Node* update;
  Node* body;
};

struct ForEach : Node {
  Scope* scope;
  /// A `Declaration` or an assignment target.
  Node* target;
  Node* subject;
  Node* body;
};

struct Switch : Node {
  Scope* scope;
  Node* subject;
  NodeList cases;
};

struct Case : Node {
  /// Null for `default`.
  Node* test;
  NodeList statements;
};

struct Labelled : Node {
  /// Null in a plain `break` or `continue`.
  Name label;
  Node* body;
};

struct Try : Node {
  Block* block;
  Scope* catch_scope;
  Node* parameter;
  Block* handler;
  Block* finalizer;
};

struct With : Node {
  Scope* scope;
  Node* object;
  Node* body;
};

} // namespace loopline::js::syntax
