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
  const tooltipAt = async (view: EditorView, position: number, side: 1 | -1) => {
    const found = callAt(view.state, position, side);
    if (!found) return null;
    // The card is only an aid, so a failed download needs no message.
    const cards = await import('../../learn/apis/hover-card.ts').catch(() => undefined);
    const { runtime, t } = context();
    const dom = cards?.apiCard(found.call, runtime, t, (view.root as ShadowRoot).host as LitElement);
    return dom ? { pos: found.from, end: found.to, create: () => ({ dom }) } : null;
  };
  const openAtCursor = async (view: EditorView) => {
    const { head } = view.state.selection.main;
    const side = callAt(view.state, head, 1) ? 1 : -1;
    // Any change to the editor drops a tooltip that is still loading, so the announcement has to come first.
    const words = (await tooltipAt(view, head, side))?.create().dom.textContent;
    if (!words) return;
    view.dispatch({ effects: EditorView.announce.of(words.replace(/\s+/g, ' ')) });
    activateHover(view, head, side);
  };
  const open = (view: EditorView) => {
    void openAtCursor(view);
    return true;
  };
  const close = (view: EditorView) => {
    const isOpen = hasHoverTooltips(view.state);
    if (isOpen) view.dispatch({ effects: closeHoverTooltips });
    return isOpen;
  };
  return [
    hoverTooltip(tooltipAt, { hideOnChange: true }),
    keymap.of([
      { key: 'F1', run: open },
      { key: 'Escape', run: close },
    ]),
  ];
}
