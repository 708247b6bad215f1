/** The controls that send a request, a signal or a line. */

import { html, nothing } from 'lit';

import type { Receiver, VisitorInput } from '../../engine/index.ts';
import words from '../../messages/en/outside.ts';
import { isAtEnd } from '../state/player-state.ts';
import type { View } from '../views/view.ts';
import { timeOfInput } from './timing.ts';

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];

/** Ctrl+C and `kill`, which are worth trying even on a program that does not listen for them. */
const USUAL_SIGNALS = ['SIGINT', 'SIGTERM'];

/** Adds an input at the moment that is shown, and plays what comes of it. */
function send({ state, dispatch }: View, receiver: Receiver, content: Pick<VisitorInput, 'target' | 'data'>): void {
  const { frame, program, recording } = state;
  if (!frame || !recording) return;
  const earlier = program.inputs ?? [];
  const moment = { result: recording.result, time: frame.time, isAtEnd: isAtEnd(state) };
  const added = { kind: receiver.kind, time: timeOfInput(moment, receiver, earlier), ...content };
  dispatch({ type: 'setInputs', inputs: [...earlier, added] });
  dispatch({ type: 'play' });
}

/** A submit handler that is given the form's fields. */
function onSubmit(action: (fields: Record<string, string>, form: HTMLFormElement) => void) {
  return (event: SubmitEvent) => {
    const form = event.target as HTMLFormElement;
    event.preventDefault();
    action(Object.fromEntries(new FormData(form)) as Record<string, string>, form);
  };
}

function renderRequest(view: View, servers: Receiver[]) {
  const t = view.t.with(words);
  const submit = onSubmit(({ method, server = '0', path, body }) => {
    const receiver = servers[Number(server)];
    const origin = servers.length > 1 ? `http://localhost:${receiver.name.replace(/\D/g, '')}` : '';
    // As a browser does, this escapes spaces and accents and leaves out the fragment.
    const { pathname, search } = new URL(`http://localhost/${path.trim().replace(/^(https?:\/\/[^/]*)?\/?/, '')}`);
    const data = method === 'GET' || body === '' ? {} : { data: body };
    send(view, receiver, { target: `${method} ${origin}${pathname}${search}`, ...data });
  });
  const choice = (name: string, label: string, options: [value: string | number, text: string][]) =>
    html`<span class="select">
      <select name=${name} aria-label=${label}>
        ${options.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
      </select>
    </span>`;
  const methods = choice(
    'method',
    t('outside.method'),
    METHODS.map((method) => [method, method]),
  );
  const ports = choice(
    'server',
    t('outside.server'),
    servers.map(({ name }, index) => [index, name]),
  );
  return html`<form class="sender request" aria-label=${t('outside.request')} @submit=${submit}>
    ${methods} ${servers.length > 1 ? ports : nothing}
    <input
      name="path"
      value="/"
      aria-label=${t('outside.path')}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
    />
    <input
      name="body"
      aria-label=${t('outside.body')}
      placeholder=${t('outside.body')}
      autocomplete="off"
      spellcheck="false"
    />
    <button class="button small">${t('outside.sendRequest')}</button>
  </form>`;
}

function renderLine(view: View, stdin: Receiver) {
  const t = view.t.with(words);
  const hasEnded = view.state.program.inputs?.some(({ kind, target }) => kind === 'stdin' && target === 'end');
  const submit = onSubmit(({ line }, form) => {
    send(view, stdin, { data: `${line}\n` });
    form.reset();
  });
  return html`<form class="sender" aria-label=${t('outside.stdin')} @submit=${submit}>
    <input
      name="line"
      aria-label=${t('outside.line')}
      placeholder=${t('outside.line')}
      autocomplete="off"
      ?disabled=${hasEnded}
    />
    <button class="button small" ?disabled=${hasEnded}>${t('outside.sendLine')}</button>
    <button
      type="button"
      class="button small"
      ?disabled=${hasEnded}
      @click=${() => send(view, stdin, { target: 'end' })}
    >
      ${t('outside.endInput')}
    </button>
  </form>`;
}

/** A button for each signal that is worth sending. */
export function renderSignals(view: View, receivers: Receiver[]) {
  const t = view.t.with(words);
  const watched = receivers.filter(({ kind }) => kind === 'signal');
  const button = (name: string) => {
    const receiver = watched.find((each) => each.name === name) ?? { kind: 'signal', name, time: receivers[0].time };
    return html`<button
      type="button"
      class="button small"
      aria-label=${t('outside.sendSignal', { signal: name })}
      @click=${() => send(view, receiver, { target: name })}
    >
      <code>${name}</code>
    </button>`;
  };
  return html`<div class="signals" role="group" aria-label=${t('outside.signal')}>
    ${[...new Set([...USUAL_SIGNALS, ...watched.map(({ name }) => name)])].map(button)}
  </div>`;
}

/** A form for the program's servers, and one for its standard input. */
export function renderForms(view: View, receivers: Receiver[]) {
  const servers = receivers.filter(({ kind, name }) => kind === 'request' && /^port \d+$/.test(name));
  const stdin = receivers.find(({ kind }) => kind === 'stdin');
  return [servers.length > 0 ? renderRequest(view, servers) : nothing, stdin ? renderLine(view, stdin) : nothing];
}
