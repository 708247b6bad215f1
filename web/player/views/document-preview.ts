import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';

import type { View } from './view.ts';

/** Only a node's text and its tag's name are carried over, so guest markup cannot run, load or restyle anything. */
function renderNode(node: Node): unknown {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches('script, style')) return nothing;
  return html`<span data-tag=${node.localName}>${[...node.childNodes].map(renderNode)}</span>`;
}

/** The browser runtime's document, as inert elements. */
export function renderDocument({ t }: View, markup: string) {
  return html`<div class="document">
    <h3>${t('stage.document')}</h3>
    <div class="document-body">
      ${guard([markup], () => renderNode(new DOMParser().parseFromString(markup, 'text/html').body))}
    </div>
  </div>`;
}
