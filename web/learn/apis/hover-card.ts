import { render, type LitElement } from 'lit';

import type { Runtime } from '../../formats/session.ts';
import type { Translate } from '../../messages/translator.ts';
import { findApi } from './map.ts';
import { renderApi } from './route-view.ts';

/** The card that shows an API's row inside `host`, or undefined if `call` has none in this runtime. */
export function apiCard(call: string, runtime: Runtime, t: Translate, host: LitElement): HTMLElement | undefined {
  const api = findApi(call, runtime);
  if (!api) return undefined;
  const card = Object.assign(document.createElement('div'), { className: 'api-card', role: 'tooltip' });
  render(renderApi(t, api), card, { host });
  return card;
}
