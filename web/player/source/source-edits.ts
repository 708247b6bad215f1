import { parser } from '@lezer/javascript';

/** A node of the syntax tree that the editor's JavaScript parser builds. */
export type SyntaxNode = ReturnType<typeof parser.parse>['topNode'];

/** The children of a node, without punctuation and comments. */
export function operands(node: SyntaxNode): SyntaxNode[] {
  const found = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (/^\w/.test(child.name) && !child.name.endsWith('Comment')) found.push(child);
  }
  return found;
}

/** One parsed file and the replacements planned for it. Text outside them stays as typed. */
export class SourceEdits {
  /** The top-level statements. */
  readonly statements: SyntaxNode[];
  readonly #source: string;
  readonly #root: SyntaxNode;
  readonly #edits: { from: number; to: number; text: string }[] = [];

  constructor(source: string) {
    this.#source = source;
    this.#root = parser.parse(source).topNode;
    this.statements = operands(this.#root).filter((node) => node.name !== 'Hashbang');
  }

  /** The source of a node, or of a range. */
  text(range: { from: number; to: number } | null | undefined): string {
    return range ? this.#source.slice(range.from, range.to) : '';
  }

  /** Every node called `name` whose text, if given, is `text`, and that no edit has replaced. */
  find(name: string, text?: string): SyntaxNode[] {
    const found = [];
    const cursor = this.#root.cursor();
    do {
      if (cursor.name !== name || (text !== undefined && this.text(cursor) !== text)) continue;
      if (!this.#edits.some((edit) => edit.from <= cursor.from && cursor.to <= edit.to)) {
        found.push(cursor.node);
      }
    } while (cursor.next());
    return found;
  }

  /** Whether the file declares a variable of this name anywhere. */
  declares(name: string): boolean {
    return this.find('VariableDefinition', name).length > 0;
  }

  /** Plans to put `text` in place of a range. */
  replace({ from, to }: { from: number; to: number }, text: string): void {
    this.#edits.push({ from, to, text });
  }

  /** Plans to delete a statement, with the line break after it. */
  remove({ from, to }: SyntaxNode): void {
    this.replace({ from, to: this.#source[to] === '\n' ? to + 1 : to }, '');
  }

  /** Plans a line before the first statement. */
  prepend(line: string): void {
    const start = this.statements[0]?.from ?? 0;
    this.replace({ from: start, to: start }, `${line}\n`);
  }

  /** Plans a line after the last one. */
  append(line: string): void {
    const end = this.#source.trimEnd().length;
    this.replace({ from: end, to: end }, `\n${line}`);
  }

  /** The source with every planned edit made. */
  apply(): string {
    let result = '';
    let position = 0;
    for (const edit of this.#edits.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
      result += this.#source.slice(position, edit.from) + edit.text;
      position = edit.to;
    }
    return result + this.#source.slice(position);
  }
}
