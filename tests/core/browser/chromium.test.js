// What only a live Chromium can judge: real clicks, and generated programs.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { openChromium } from '../../../tools/browser/chromium.js';
import { fuzz } from '../../../tools/browser/fuzz.js';
import { textOf } from '../../../web/engine/result.ts';
import { inputOf, run, simulator } from '../../web/engine/programs.js';

const chromium = await openChromium();
after(chromium.close);

/** The lines that a program logs, once Loopline and Chromium have been seen to agree on them. */
async function agreedLines(source, targets = [], html = undefined) {
  const inputs = targets.map((target, index) => ({ kind: 'click', time: 1000 * (index + 1), target }));
  const settings = { runtime: 'browser', inputs, html };
  const simulation = await run(source, settings);
  const simulated = textOf(simulation.result, 'stdout');
  simulation.dispose();
  assert.equal(simulated, await chromium.run(inputOf(source, settings)));
  return simulated.trimEnd().split('\n');
}

const LISTENERS = `for (const element of [inner, outer]) {
  element.addEventListener('click', (event) => {
    console.log(element.id, event.isTrusted);
    Promise.resolve().then(() => console.log('microtask'));
  });
}`;

test('a real click runs microtasks between its listeners', async () => {
  assert.deepEqual(await agreedLines(LISTENERS, ['#inner']), ['inner true', 'microtask', 'outer true', 'microtask']);
});

test('element.click() does not', async () => {
  const lines = await agreedLines(`${LISTENERS}\ninner.click();`);
  assert.deepEqual(lines, ['inner false', 'outer false', 'microtask', 'microtask']);
});

test('a microtask of a real click can still cancel and stop it, and a mutation is heard between listeners', async () => {
  const source = `new MutationObserver(() => console.log('mutation')).observe(box, { attributes: true });
    box.onclick = async (event) => {
      box.title = 'clicked';
      await null;
      event.preventDefault();
      event.stopPropagation();
      setTimeout(() => console.log('checked', box.checked));
      throw new Error('late');
    };
    box.addEventListener('click', () => console.log('second listener', box.checked));
    box.onchange = document.onclick = () => console.log('never');`;
  const lines = await agreedLines(source, ['#box'], '<input type="checkbox" id="box">');
  assert.deepEqual(lines, ['mutation', 'second listener true', 'checked false']);
});

test('real clicks fire the events of the pointer, the mouse and the focus, and a press is a task of its own', async () => {
  const source = `const types = 'over out enter leave down up'.split(' ').flatMap((end) => ['pointer' + end, 'mouse' + end]);
    for (const element of document.querySelectorAll('button')) {
      for (const type of [...types, 'focus', 'blur', 'click']) element.addEventListener(type, () => console.log(type, element.id));
    }
    onmousedown = () => setTimeout(() => console.log('timeout'));`;
  const html = '<button id="a">A</button><button id="b" onclick="console.log(this.textContent)">B</button>';
  const lines = await agreedLines(source, ['#a', '#b'], html);
  assert.ok(lines.indexOf('timeout') < lines.indexOf('mouseup a'));
  assert.deepEqual(lines.slice(-2), ['B', 'click b']);
});

test('generated programs whose output is guaranteed print it in Chromium', async () => {
  const reports = [];
  const campaign = { seed: 1, count: 10, isRacy: false, report: (text) => reports.push(text) };
  const tally = await fuzz(simulator, chromium, campaign);
  assert.equal(tally.usual, 10, reports.join('\n'));
  assert.ok(tally.lines > 100);
});
