/** Shows an API's row of the map when the pointer rests on a call to it, or when F1 is pressed there. */

import { syntaxTree } from '@codemirror/language';
import type { EditorState, Extension } from '@codemirror/state';
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  hasHoverTooltips,
  hoverTooltip,
  keymap,
  type Tooltip,
} from '@codemirror/view';
import type { LitElement } from 'lit';

import type { Runtime } from '../../engine/index.ts';
import type { Translate } from '../../messages/translator.ts';

/** What a card depends on, apart from the code. */
export interface HoverContext {
  runtime: Runtime;
  t: Translate;
}

/** What is called by the name at `position`, as it is written: `fs.readFile`, `new Promise`, `await`. */
export function callAt(state: EditorState, position: number, side: 1 | -1) {
  const name = syntaxTree(state).resolveInner(position, side);
  const { from, to } = name;
  if (name.name === 'await') return { call: 'await', from, to };
  if (name.name === 'import' && name.parent?.name === 'DynamicImport') return { call: 'import', from, to };
  if (name.name !== 'VariableName' && name.name !== 'PropertyName') return undefined;

  // In `process.nextTick(…)`, either word stands for the call.
  let callee = name;
  while (callee.parent?.name === 'MemberExpression') callee = callee.parent;
  if (callee.nextSibling?.name !== 'ArgList') return undefined;
  const written = state.sliceDoc(callee.from, callee.to).replace(/\s+/g, '').replaceAll('?.', '.');
  return { call: callee.parent?.name === 'NewExpression' ? `new ${written}` : written, from, to };
}

export function apiHover(context: () => HoverContext): Extension {
  const tooltipAt = async (view: EditorView, position: number, side: 1 | -1): Promise<Tooltip | null> => {
    const found = callAt(view.state, position, side);
    if (!found) return null;
    // Nobody asked for the card, so a failed download needs no message.
    const cards = await import('../../learn/apis/hover-card.ts').catch(() => undefined);
    const { runtime, t } = context();
    const dom = cards?.apiCard(found.call, runtime, t, (view.root as ShadowRoot).host as LitElement);
    if (!dom) return null;
    if (view.hasFocus) view.dispatch({ effects: EditorView.announce.of(dom.textContent.replace(/\s+/g, ' ')) });
    return { pos: found.from, end: found.to, create: () => ({ dom }) };
  };
  const open = (view: EditorView) => {
    const { head } = view.state.selection.main;
    activateHover(view, head, callAt(view.state, head, 1) ? 1 : -1);
    return true;
  };
  const close = (view: EditorView) => {
    const isOpen = hasHoverTooltips(view.state);
    if (isOpen) view.dispatch({ effects: closeHoverTooltips });
    return isOpen;
  };
  return [
    hoverTooltip(tooltipAt, { hideOn: (change) => change.docChanged || change.selection !== undefined }),
    keymap.of([
      { key: 'F1', run: open },
      { key: 'Escape', run: close },
    ]),
  ];
}
