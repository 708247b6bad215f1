import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { Annotation, Compartment, EditorState, Facet, RangeSet, type Extension, type Range } from '@codemirror/state';
import { Decoration, EditorView, gutterLineClass, GutterMarker, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

import { apiHover, type HoverContext } from './api-hover.ts';
import { columnsOf, gutterClasses, lineClasses, type Marks, type TextRange } from './marks.ts';

/** What the editor shows. */
export interface EditorContent extends HoverContext {
  /** Changes when another program is loaded, which ends every undo history. */
  program: number;
  /** The file. Each has its own undo history. */
  name: string;
  source: string;
  marks: Marks;
  readonly: boolean;
  /** The accessible name of the text box. */
  label: string;
}

/** What the editor reports. */
export interface EditorListener {
  edit(source: string): void;
  toggleBreakpoint(line: number): void;
}

const fromOutside = Annotation.define<boolean>();
const marksFacet = Facet.define<Marks>();
const appearance = new Compartment();

const tokenClasses = HighlightStyle.define([
  { tag: tags.comment, class: 'token-comment' },
  { tag: [tags.string, tags.regexp], class: 'token-string' },
  { tag: [tags.number, tags.bool, tags.null], class: 'token-number' },
  { tag: tags.keyword, class: 'token-keyword' },
  {
    tag: [tags.variableName, tags.propertyName, tags.definition(tags.variableName)].map(tags.function),
    class: 'token-call',
  },
]);

class NumberClass extends GutterMarker {
  constructor(elementClass: string) {
    super();
    this.elementClass = elementClass;
  }
}

function decorations(state: EditorState, marks: Marks) {
  const ranges: Range<Decoration>[] = [];
  const underline = (range: TextRange | undefined, attributes: Record<string, string>) => {
    if (!range || range.line > state.doc.lines) return;
    const line = state.doc.line(range.line);
    const [from, to] = columnsOf(range, line.length);
    ranges.push(Decoration.line({ class: lineClasses(marks, range.line) }).range(line.from));
    if (from < to) ranges.push(Decoration.mark({ attributes }).range(line.from + from, line.from + to));
  };
  underline(marks.current?.range, { class: 'current-code' });
  underline(marks.origin, { class: 'origin-code' });
  underline(marks.error?.range, { class: 'error-code', title: marks.error?.message ?? '' });
  return Decoration.set(ranges, true);
}

function numberClasses(state: EditorState, marks: Marks) {
  const lines = new Set([...marks.dots.keys(), ...marks.breakpoints, marks.current?.range.line ?? 0]);
  const markers = [...lines]
    .filter((line) => line >= 1 && line <= state.doc.lines)
    .map((line) => new NumberClass(gutterClasses(marks, line)).range(state.doc.line(line).from));
  return RangeSet.of(markers, true);
}

const drawMarks = [
  EditorView.decorations.compute([marksFacet, 'doc'], (state) =>
    RangeSet.join(state.facet(marksFacet).map((marks) => decorations(state, marks))),
  ),
  gutterLineClass.compute([marksFacet, 'doc'], (state) =>
    RangeSet.join(state.facet(marksFacet).map((marks) => numberClasses(state, marks))),
  ),
];

function appearanceOf({ marks, readonly, label }: EditorContent): Extension {
  return [
    marksFacet.of(marks),
    EditorState.readOnly.of(readonly),
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
  ];
}

/** The smallest single change that turns one text into another, so that the cursor stays where it can. */
function difference(before: string, after: string) {
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  while (start < shortest && before[start] === after[start]) start++;
  let tail = 0;
  while (tail < shortest - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: start, to: before.length - tail, insert: after.slice(start, after.length - tail) };
}

/** CodeMirror, behind the few operations that the code pane needs. */
export class Editor {
  readonly #view: EditorView;
  readonly #listener: EditorListener;
  /** The other files' states, which hold their cursors and undo histories. */
  readonly #parked = new Map<string, EditorState>();
  #shown: EditorContent;

  constructor(parent: HTMLElement, content: EditorContent, listener: EditorListener) {
    this.#listener = listener;
    this.#shown = content;
    this.#view = new EditorView({ parent, state: this.#createState(content) });
  }

  /** Brings the editor up to date. A change of text can be undone like any other edit. */
  show(content: EditorContent): void {
    const { program, name } = this.#shown;
    this.#shown = content;
    if (content.program !== program || content.name !== name) {
      if (content.program === program) this.#parked.set(name, this.#view.state);
      else this.#parked.clear();
      this.#view.setState(this.#parked.get(content.name) ?? this.#createState(content));
    }
    const shown = this.#view.state.doc.toString();
    const effects = appearance.reconfigure(appearanceOf(content));
    if (shown === content.source) {
      this.#view.dispatch({ effects });
    } else {
      const annotations = [fromOutside.of(true), isolateHistory.of('full')];
      this.#view.dispatch({ effects, changes: difference(shown, content.source), annotations });
    }
  }

  /** Takes the focus, with the given offsets selected. */
  focus(anchor: number, head: number): void {
    const end = this.#view.state.doc.length;
    this.#view.dispatch({ selection: { anchor: Math.min(anchor, end), head: Math.min(head, end) } });
    this.#view.focus();
  }

  /** The element of a line, if the line is drawn. */
  row(line: number): Element | undefined {
    const { doc } = this.#view.state;
    if (line > doc.lines) return undefined;
    const { node } = this.#view.domAtPos(doc.line(line).from);
    return (node instanceof Element ? node : node.parentElement)?.closest('.cm-line') ?? undefined;
  }

  /** How far down the text a line starts and ends. A wrapped line is several rows tall. */
  extent(line: number): { top: number; bottom: number } {
    const { state, scaleY } = this.#view;
    const { top, bottom } = this.#view.lineBlockAt(state.doc.line(Math.min(line, state.doc.lines)).from);
    return { top: top / scaleY, bottom: bottom / scaleY };
  }

  /** The element that scrolls. */
  get scroller(): HTMLElement {
    return this.#view.scrollDOM;
  }

  #createState(content: EditorContent): EditorState {
    const toggleBreakpoint = (view: EditorView, offset: number) => {
      this.#listener.toggleBreakpoint(view.state.doc.lineAt(offset).number);
      return true;
    };
    return EditorState.create({
      doc: content.source,
      extensions: [
        lineNumbers({ domEventHandlers: { mousedown: (view, line) => toggleBreakpoint(view, line.from) } }),
        history(),
        javascriptLanguage,
        syntaxHighlighting(tokenClasses),
        indentOnInput(),
        bracketMatching(),
        closeBrackets(),
        keymap.of([
          { key: 'F9', run: (view) => toggleBreakpoint(view, view.state.selection.main.head) },
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        drawMarks,
        apiHover(() => this.#shown),
        appearance.of(appearanceOf(content)),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const isOwn = !transactions.some((transaction) => transaction.annotation(fromOutside));
          if (docChanged && isOwn) this.#listener.edit(state.doc.toString());
        }),
      ],
    });
  }
}
