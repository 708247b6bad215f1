import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findFaults } from '../../../tools/legibility/faults.js';
import { sweep } from '../../../tools/legibility/sweep.js';
import { supplyInter } from '../../../tools/setup/font.js';
import { useSite } from '../../web/app/visitor.js';

const visit = useSite();

const PHONE = { width: 360, height: 740 };

/** Styles that each damage the page in one way, with the element whose text must then be reported. */
const DAMAGE = [
  ['cut', 'p.headline', '.headline { width: 60px; overflow: hidden; white-space: nowrap }'],
  ['cut', 'p.reason', '.reason { height: 8px; overflow: hidden }'],
  ['ellipsis', 'p.reason', '.reason { width: 90px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }'],
  ['squeezed', 'span.chip-label', '.chip-label { width: 12px }'],
  ['squeezed', 'select', '.settings .select { width: 30px }'],
  ['spills', 'button.button', '.buttons .play { flex: 0 0 8px; min-width: 0; padding: 0 }'],
  ['overlaps', 'p.headline', '.reason { margin-top: -22px }'],
  ['sideways', 'div.output-body', '.write { width: 2000px }'],
  ['sideways', 'body', '.deck { width: 2000px }'],
];

test('each kind of fault is found when it is planted, and none before', async (context) => {
  const visitor = await visit(context);
  await visitor.ready();
  await visitor.seek('.write');
  assert.deepEqual(await visitor.page.evaluate(findFaults), []);

  const planted = await visitor.page.locator('loopline-view').evaluateHandle(({ shadowRoot }) => {
    shadowRoot.adoptedStyleSheets.push(new CSSStyleSheet());
    return shadowRoot.adoptedStyleSheets.at(-1);
  });
  for (const [kind, element, css] of DAMAGE) {
    await planted.evaluate((sheet, text) => sheet.replaceSync(text), css);
    const faults = await visitor.page.evaluate(findFaults);
    assert.ok(
      faults.some((fault) => fault.kind === kind && fault.where.endsWith(element)),
      `${css} gave ${JSON.stringify(faults)}`,
    );
  }
});

test('crowded views have no cut or overlapping text', async (context) => {
  const { page } = await visit(context, { fragment: '#learn' });
  await supplyInter(page);
  const samples = [
    ['playground', 'async-local-storage', { languages: ['id'], screens: [PHONE] }],
    ['lesson', 'real-click', { languages: ['fr'] }],
  ];
  for (const sample of samples) {
    const sights = await Array.fromAsync(sweep(page, ...sample));
    assert.ok(sights.length > 3);
    assert.deepEqual(
      sights.filter(({ faults }) => faults.length > 0),
      [],
    );
  }
});
