import type { Intent, PlayerState } from './state/player-state.ts';

/** What a key press asks of the player, unless it belongs to the control that has the focus. */
export function intentOfKey(event: KeyboardEvent, { playing, frame, selection }: PlayerState): Intent | undefined {
  const [target] = event.composedPath();
  const within = (selector: string) => target instanceof Element && target.closest(selector) !== null;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  if (within('textarea, select, dialog, [contenteditable], input:not([type="range"])')) return undefined;

  switch (event.key) {
    case 'ArrowRight':
      return { type: 'advance', direction: 1 };
    case 'ArrowLeft':
      return { type: 'advance', direction: -1 };
    case 'Home':
      return { type: 'seek', step: 0 };
    case 'End':
      return { type: 'seek', step: Infinity };
    case ' ':
      return within('button, a, summary') ? undefined : { type: playing ? 'pause' : 'play' };
    case 'F9':
      return frame?.span && { type: 'toggleBreakpoint', file: frame.span.file, line: frame.span.line };
    case 'Escape':
      return selection && { type: 'deselect' };
    default:
      return undefined;
  }
}
