import { operands, SourceEdits, type SyntaxNode } from './source-edits.ts';
import { MODULE_STAND_IN } from './to-es-module.ts';

/** Whether a specifier's default export is a property beside others, not the whole of `module.exports`. */
type HasDefaultProperty = (specifier: string) => boolean;

/** The parser does not know import attributes, and `require` has no use for them. */
const IMPORT_ATTRIBUTES = /(?<=\bfrom\s*['"][^'"\n]+['"])\s*(?:with|assert)\s*\{[^}]*\}/g;
const FUNCTIONS = /^(FunctionDeclaration|FunctionExpression|ArrowFunction|MethodDeclaration)$/;
const META_PROPERTIES: Record<string, string> = {
  'import.meta.filename': '__filename',
  'import.meta.dirname': '__dirname',
  'import.meta.main': '(require.main === module)',
  'import.meta.url': "require('node:url').pathToFileURL(__filename).href",
};

function parse(source: string): SourceEdits {
  return new SourceEdits(source.replace(IMPORT_ATTRIBUTES, ''));
}

/** The pairs in `{ a, b as c }`: `[a, a]` and `[b, c]`. */
function aliases(file: SourceEdits, group: SyntaxNode): [string, string][] {
  const items = file
    .text(group)
    .slice(1, -1)
    .replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '')
    .split(',');
  return items
    .filter((item) => item.trim() !== '')
    .map((item) => {
      const [name = '', alias = name] = item.trim().split(/\s+as\s+/);
      return [name, alias];
    });
}

function asRequire(file: SourceEdits, statement: SyntaxNode, hasDefaultProperty: HasDefaultProperty): string {
  const quoted = file.text(statement.getChild('String'));
  const call = `require(${quoted})`;
  const defaultValue = hasDefaultProperty(quoted.slice(1, -1)) ? `${call}.default` : call;

  const declarations = statement.getChildren('VariableDefinition').map((binding) => {
    const isNamespace = binding.prevSibling?.name === 'as';
    return `const ${file.text(binding)} = ${isNamespace ? call : defaultValue};`;
  });
  const group = statement.getChild('ImportGroup');
  const properties = [];
  for (const [name, local] of group ? aliases(file, group) : []) {
    if (name === 'default') declarations.push(`const ${local} = ${defaultValue};`);
    else properties.push(name === local ? name : `${name}: ${local}`);
  }
  if (properties.length > 0) declarations.push(`const { ${properties.join(', ')} } = ${call};`);
  return declarations.join('\n') || `${call};`;
}

function declaredNames(file: SourceEdits, declaration: SyntaxNode): string[] {
  return operands(declaration).flatMap((part) => {
    if (part.name === 'VariableDefinition') return [file.text(part)];
    return part.name.includes('Pattern') ? declaredNames(file, part) : [];
  });
}

function hasNamedExports(file: SourceEdits): boolean {
  return file.statements.some((statement) => statement.name === 'ExportDeclaration' && !statement.getChild('default'));
}

function rewriteExport(file: SourceEdits, statement: SyntaxNode): void {
  const quoted = statement.getChild('from') && file.text(statement.getChild('String'));
  const group = statement.getChild('ExportGroup');
  if (group) {
    const owner = quoted ? `require(${quoted}).` : '';
    const assignments = aliases(file, group).map(([name, alias]) => `exports.${alias} = ${owner}${name};`);
    file.replace(statement, assignments.join('\n'));
    return;
  }
  if (quoted) {
    const name = file.text(statement.getChild('VariableName'));
    file.replace(
      statement,
      name ? `exports.${name} = require(${quoted});` : `Object.assign(exports, require(${quoted}));`,
    );
    return;
  }

  const isDefault = statement.getChild('default') !== null;
  const value = operands(statement)[isDefault ? 2 : 1];
  if (!value) return;
  const defaultTarget = hasNamedExports(file) ? 'exports.default' : 'module.exports';
  const names = value.name.endsWith('Declaration') ? declaredNames(file, value) : [];
  file.replace({ from: statement.from, to: value.from }, names.length > 0 ? '' : `${defaultTarget} = `);
  const assignments = names.map((name) => `\n${isDefault ? defaultTarget : `exports.${name}`} = ${name};`);
  file.replace({ from: statement.to, to: statement.to }, assignments.join(''));
}

/** Whether a statement remakes what CommonJS has already. Declaring that again would be a syntax error. */
function standsInForCommonJs(statement: string): boolean {
  return (
    /^const (require|__filename|__dirname)\s*=[^;]*(import\.meta|__filename)/.test(statement) ||
    /^import \{\s*createRequire\s*\} from/.test(statement) ||
    Object.values(MODULE_STAND_IN).flat().includes(statement)
  );
}

function isInFunction(node: SyntaxNode | null): boolean {
  if (!node) return false;
  const isMethod = node.name === 'Property' && node.getChild('ParamList') !== null;
  return isMethod || FUNCTIONS.test(node.name) || isInFunction(node.parent);
}

/** CommonJS has no top-level `await`, so everything after the leading `require`s goes into an async function. */
function wrapTopLevelAwait(source: string): string {
  const file = parse(source);
  if (file.find('await').every(isInFunction)) return source;
  const body = file.statements.find((statement) => !/^const [^=]+= require\([^)]*\);$/.test(file.text(statement)));
  const start = body?.from ?? 0;
  const templates = file.find('TemplateString');
  const indented = source
    .slice(start)
    .trimEnd()
    .replace(/^(?=.)/gm, (_, offset: number) =>
      templates.some(({ from, to }) => from < start + offset && start + offset < to) ? '' : '  ',
    );
  return `${source.slice(0, start)}(async () => {\n${indented}\n})();\n`;
}

/** Whether `toCommonJs` puts this source's default export in `exports.default`. */
export function keepsDefaultProperty(source: string): boolean {
  return hasNamedExports(parse(source));
}

/** Rewrites an ES module as CommonJS. */
export function toCommonJs(source: string, hasDefaultProperty: HasDefaultProperty): string {
  const file = parse(source);
  for (const statement of file.statements) {
    if (standsInForCommonJs(file.text(statement))) file.remove(statement);
    else if (statement.name === 'ImportDeclaration')
      file.replace(statement, asRequire(file, statement, hasDefaultProperty));
    else if (statement.name === 'ExportDeclaration') rewriteExport(file, statement);
  }
  for (const { parent } of file.find('ImportMeta')) {
    const replacement = META_PROPERTIES[file.text(parent)];
    if (parent && replacement) file.replace(parent, replacement);
  }
  for (const member of file.find('MemberExpression')) {
    const [, call, specifier] = /^(require\(['"](\.[^'"]+)['"]\))\.default$/.exec(file.text(member)) ?? [];
    if (call && !hasDefaultProperty(specifier)) file.replace(member, call);
  }
  return wrapTopLevelAwait(file.apply());
}
