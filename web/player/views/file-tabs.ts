import { html, nothing } from 'lit';

import { isFreeFileName } from '../state/program-edits.ts';
import { iconButton } from './icons.ts';
import type { View } from './view.ts';

/** Whether the open file's name is being edited. It concerns no other view, so it is not in the state. */
export interface Renaming {
  active: boolean;
  set(active: boolean): void;
}

function renderNameField({ t, state, dispatch }: View, renaming: Renaming) {
  const isAllowed = (name: string) => name === state.file || isFreeFileName(state.program.files, name);
  const finish = (field: HTMLInputElement) => {
    const name = field.value.trim();
    if (!renaming.active) return;
    renaming.set(false);
    if (name !== state.file && isAllowed(name)) dispatch({ type: 'renameFile', name });
  };
  const onKey = (event: KeyboardEvent) => {
    const field = event.target as HTMLInputElement;
    if (event.key === 'Escape') renaming.set(false);
    if (event.key !== 'Enter') return;
    event.preventDefault();
    field.setCustomValidity(isAllowed(field.value.trim()) ? '' : t('code.badFileName'));
    if (field.reportValidity()) finish(field);
  };
  return html`<input
    class="file-name"
    aria-label=${t('code.fileName')}
    spellcheck="false"
    .value=${state.file}
    @keydown=${onKey}
    @blur=${(event: Event) => finish(event.target as HTMLInputElement)}
  />`;
}

function renderTab(view: View, name: string, renaming: Renaming) {
  const { t, state, dispatch, readonly } = view;
  const open = name === state.file;
  if (open && renaming.active) return renderNameField(view, renaming);
  const editable = open && !readonly;
  return html`<span class="tab ${open ? 'open' : ''}">
    <button type="button" aria-current=${open} @click=${() => dispatch({ type: 'openFile', name })}>${name}</button>
    ${editable ? iconButton('rename', t('code.renameFile', { name }), () => renaming.set(true)) : nothing}
    ${
      editable && name !== state.program.entry
        ? iconButton('close', t('code.removeFile', { name }), () => dispatch({ type: 'removeFile' }))
        : nothing
    }
  </span>`;
}

/** A tab for each file, with the means to add, rename and remove them. */
export function renderFileTabs(view: View, renaming: Renaming) {
  const { t, state, dispatch, readonly } = view;
  return html`<div class="tabs" role="group" aria-label=${t('code.files')}>
    ${Object.keys(state.program.files).map((name) => renderTab(view, name, renaming))}
    ${readonly ? nothing : iconButton('add', t('code.addFile'), () => dispatch({ type: 'addFile' }))}
  </div>`;
}
