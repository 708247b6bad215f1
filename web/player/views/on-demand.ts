/** How a feature stays out of the first download: its view and its styles arrive when it is first drawn. */

import { nothing, type LitElement } from 'lit';
import { Directive, directive, type Part } from 'lit/directive.js';

import type { MessageKey, Translate } from '../../messages/translator.ts';
import { renderMissingPart } from './notice.ts';

/** Calls `draw` with the element whose template it stands in. */
const withHost = directive(
  class extends Directive {
    render(_draw: (host: LitElement) => unknown): unknown {
      return nothing;
    }

    override update(part: Part, [draw]: [(host: LitElement) => unknown]): unknown {
      return draw(part.options?.host as LitElement);
    }
  },
);

/**
 * The view that a module exports by default. It draws nothing until the module has been downloaded, and a notice
 * that names `part` if that fails.
 */
export function onDemand<Args extends [{ t: Translate }, ...unknown[]]>(
  part: MessageKey,
  load: () => Promise<{ default: (...args: Args) => unknown }>,
): (...args: Args) => unknown {
  let view: ((...args: Args) => unknown) | undefined;
  let loading: Promise<unknown> | undefined;
  const failed = (...[{ t }]: Args) => renderMissingPart(t, part);

  return (...args) =>
    withHost((host) => {
      if (view) return view(...args);
      loading ??= load().then(
        (module) => (view = module.default),
        () => (view = failed),
      );
      void loading.then(() => host.requestUpdate());
      return nothing;
    });
}

const sheets = new Map<string, CSSStyleSheet>();

/** Adds a `.css?inline` import to the element whose template this stands in. It draws nothing. */
export function adoptStyles(css: string): unknown {
  return withHost(({ shadowRoot }) => {
    let sheet = sheets.get(css);
    if (!sheet) {
      sheets.set(css, (sheet = new CSSStyleSheet()));
      sheet.replaceSync(css);
    }
    if (shadowRoot && !shadowRoot.adoptedStyleSheets.includes(sheet)) shadowRoot.adoptedStyleSheets.push(sheet);
    return nothing;
  });
}
