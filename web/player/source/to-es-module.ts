import { operands, SourceEdits, type SyntaxNode } from './source-edits.ts';

/** What a specifier leads to, which decides how it has to be imported. */
export interface ImportTarget {
  /** The specifier as `import` needs it: with the file's extension. */
  specifier: string;
  /** `named`: only named exports. `default`: one value. `both`: a built-in or a package. */
  shape: 'named' | 'default' | 'both' | 'json';
}

/** The statements that go around a file whose use of `module.exports` no `export` can express. */
export const MODULE_STAND_IN = {
  before: ['const module = { exports: {} };', 'let exports = module.exports;'],
  after: 'export default module.exports;',
};

const IDENTIFIER = /^(?!default$|delete$|new$|catch$)[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;
const META_PROPERTIES = { __filename: 'import.meta.filename', __dirname: 'import.meta.dirname' };

/** The quoted specifier, if the node is `require('…')`. */
function requiredSpecifier(file: SourceEdits, node: SyntaxNode | undefined): string | undefined {
  if (node?.name !== 'CallExpression' || file.text(node.firstChild) !== 'require') return undefined;
  const [argument, extra] = node.lastChild ? operands(node.lastChild) : [];
  return argument?.name === 'String' && !extra ? file.text(argument) : undefined;
}

/** `a, b as c` for the pattern `{ a, b: c }`, if it is that simple. */
function importList(file: SourceEdits, pattern: SyntaxNode): string | undefined {
  const names = operands(pattern).map((property) => /^([\w$]+)(?:\s*:\s*([\w$]+))?$/.exec(file.text(property)));
  if (pattern.name !== 'ObjectPattern' || !names.every((name) => name !== null)) return undefined;
  return names.map(([, name, local]) => (local ? `${name} as ${local}` : name)).join(', ');
}

/** What goes between `import` and `from`, for `const binding = require(…).member`. */
function importClause(file: SourceEdits, binding: SyntaxNode, shape: ImportTarget['shape'], member?: string) {
  const hasNames = shape === 'named' || shape === 'both';
  if (binding.name !== 'VariableDefinition') {
    const list = hasNames && !member ? importList(file, binding) : undefined;
    return list && `{ ${list} }`;
  }
  const local = file.text(binding);
  if (!member) return shape === 'named' ? `* as ${local}` : local;
  if (!hasNames) return undefined;
  return member === local ? `{ ${local} }` : `{ ${member} as ${local} }`;
}

/** The `import` declaration that says what a top-level statement does, if there is one. */
function asImport(file: SourceEdits, statement: SyntaxNode, resolve: (specifier: string) => ImportTarget) {
  const parts = operands(statement);
  const isBare = statement.name === 'ExpressionStatement';
  if (!isBare && (statement.name !== 'VariableDeclaration' || parts.length !== 4)) return undefined;

  const value = parts.at(-1);
  const [object, property] = !isBare && value?.name === 'MemberExpression' ? operands(value) : [value];
  const quoted = requiredSpecifier(file, object);
  if (!quoted || (property && property.name !== 'PropertyName')) return undefined;

  const { specifier, shape } = resolve(quoted.slice(1, -1));
  const quote = quoted.charAt(0);
  const source = quote + specifier + quote + (shape === 'json' ? " with { type: 'json' }" : '');
  if (isBare) return `import ${source};`;
  const clause = parts[1] && importClause(file, parts[1], shape, property && file.text(property));
  return clause && `import ${clause} from ${source};`;
}

interface ExportAssignment {
  /** The range of `exports.name =`. */
  head: { from: number; to: number };
  /** Absent for `module.exports =`. */
  name: string | undefined;
  value: SyntaxNode;
}

function exportAssignments(file: SourceEdits): ExportAssignment[] {
  return file.statements.flatMap((statement) => {
    const assignment = statement.getChild('AssignmentExpression');
    const [target, sign, value] = assignment && statement.name === 'ExpressionStatement' ? operands(assignment) : [];
    const match = /^(?:module\.exports|(?:module\.)?exports\.([\w$]+))$/.exec(file.text(target));
    if (!match || !value || file.text(sign) !== '=') return [];
    return [{ head: { from: statement.from, to: value.from }, name: match[1], value }];
  });
}

/** Whether the value is `{ a, b }`, which reads the same as a list of named exports. */
function isNameList(file: SourceEdits, value: SyntaxNode): boolean {
  return value.name === 'ObjectExpression' && operands(value).every((item) => IDENTIFIER.test(file.text(item)));
}

/** How a CommonJS file's exports translate: `object` keeps `module.exports` as a plain variable. */
function exportStyle(file: SourceEdits): 'named' | 'default' | 'object' {
  const assignments = exportAssignments(file);
  const uses = ['module', 'exports']
    .filter((name) => !file.declares(name))
    .flatMap((name) => file.find('VariableName', name))
    .filter((node) => !/^require\.main\s*===?\s*module$/.test(file.text(node.parent)));
  const names = new Set(assignments.map(({ name }) => name));
  if (uses.length > names.size) return 'object';

  const whole = assignments.find(({ name }) => name === undefined);
  if (whole && assignments.length > 1) return 'object';
  if (whole) return isNameList(file, whole.value) ? 'named' : 'default';
  const isFree = (name: string) => !file.declares(name) && file.find('VariableName', name).length === 0;
  const fits = ({ name = '', value }: ExportAssignment) =>
    IDENTIFIER.test(name) && (isFree(name) || file.text(value) === name);
  return assignments.every(fits) ? 'named' : 'object';
}

function rewriteExports(file: SourceEdits): void {
  const style = exportStyle(file);
  if (style === 'object') {
    file.prepend(MODULE_STAND_IN.before.join('\n'));
    file.append(MODULE_STAND_IN.after);
    return;
  }
  for (const { head, name, value } of exportAssignments(file)) {
    if (name === undefined) file.replace(head, style === 'named' ? 'export ' : 'export default ');
    else if (file.text(value) === name) file.replace({ ...head, to: value.to }, `export { ${name} }`);
    else file.replace(head, `export const ${name} = `);
  }
}

/** A `require` that stays gets a rewritten file's namespace, where the old `module.exports` is the default. */
function rewriteRemainingRequires(file: SourceEdits, resolve: (specifier: string) => ImportTarget): void {
  for (const call of file.find('CallExpression')) {
    const quoted = requiredSpecifier(file, call);
    const target = quoted && resolve(quoted.slice(1, -1));
    if (target && target.shape === 'default' && target.specifier.endsWith('.js')) {
      file.replace({ from: call.to, to: call.to }, '.default');
    }
  }
}

function rewriteWrapperVariables(file: SourceEdits): void {
  for (const test of file.find('BinaryExpression')) {
    if (/^require\.main\s*===?\s*module$/.test(file.text(test))) file.replace(test, 'import.meta.main');
  }
  for (const [name, replacement] of Object.entries(META_PROPERTIES)) {
    if (file.declares(name)) continue;
    for (const use of file.find('VariableName', name)) file.replace(use, replacement);
    for (const shorthand of file.find('Property', name)) file.replace(shorthand, `${name}: ${replacement}`);
  }
  if (file.find('VariableName', 'require').length > 0 && !file.declares('require')) {
    file.prepend("import { createRequire } from 'node:module';\nconst require = createRequire(import.meta.url);");
  }
}

/** The shape of the exports that `toEsModule` gives this source. */
export function shapeAsEsModule(source: string): 'named' | 'default' {
  return exportStyle(new SourceEdits(source)) === 'named' ? 'named' : 'default';
}

/** Rewrites CommonJS as an ES module. A `require` that no `import` can replace stays, made by `createRequire`. */
export function toEsModule(source: string, resolve: (specifier: string) => ImportTarget): string {
  const file = new SourceEdits(source);
  for (const statement of file.declares('require') ? [] : file.statements) {
    const declaration = asImport(file, statement, resolve);
    if (declaration) file.replace(statement, declaration);
  }
  if (!file.declares('require')) rewriteRemainingRequires(file, resolve);
  rewriteWrapperVariables(file);
  rewriteExports(file);
  return file.apply();
}
