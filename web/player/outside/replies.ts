/** The simulated replies of outside URLs, which the visitor can change. */

import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';

import type { Reply } from '../../engine/index.ts';
import words from '../../messages/en/outside.ts';
import type { View } from '../views/view.ts';

/** The longest latency that the engine takes, in milliseconds. */
const SLOWEST = 1e9;

function renderReply(view: View, reply: Required<Reply>) {
  const t = view.t.with(words);
  const given = view.state.program.replies ?? [];
  const others = given.filter(({ url }) => url !== reply.url);
  const setReplies = (replies: Reply[]) => view.dispatch({ type: 'configure', settings: { replies } });
  const change = (event: Event) => {
    const form = event.currentTarget as HTMLFormElement;
    const { status, latency, body } = Object.fromEntries(new FormData(form)) as Record<string, string>;
    if (form.reportValidity())
      setReplies([...others, { url: reply.url, status: Number(status), body, latency: Number(latency) }]);
  };
  const reset = html`<button type="button" class="button small quiet" @click=${() => setReplies(others)}>
    ${t('replies.reset')}
  </button>`;
  return html`<details class="reply">
    <summary>
      <code title=${reply.url}>${reply.url}</code>
      <span class="note">${reply.status} · ${t('stage.milliseconds', { time: reply.latency })}</span>
    </summary>
    <form aria-label=${reply.url} @change=${change} @submit=${(event: Event) => event.preventDefault()}>
      <label>
        ${t('replies.status')}
        <input name="status" type="number" min="200" max="599" required .value=${String(reply.status)} />
      </label>
      <label>
        ${t('replies.latency')}
        <input
          name="latency"
          type="number"
          min="0"
          max=${SLOWEST}
          step="any"
          required
          .value=${String(reply.latency)}
        />
      </label>
      ${others.length < given.length ? reset : nothing}
      <textarea name="body" rows="2" aria-label=${t('replies.body')} spellcheck="false" .value=${reply.body}></textarea>
    </form>
  </details>`;
}

export function renderReplies(view: View) {
  const t = view.t.with(words);
  const replies = view.state.recording?.result.replies;
  if (!replies) return nothing;
  return html`<div role="group" aria-label=${t('replies.title')}>
    <div class="outside-head">
      <h2>${t('replies.title')}</h2>
      <span class="note">${t('replies.note')}</span>
    </div>
    ${repeat(
      replies,
      ({ url }) => url,
      (reply) => renderReply(view, reply),
    )}
  </div>`;
}
