// The browser runtime's verdicts, steps, paints and refusals. tests/corpus/browser has what it prints.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { textOf } from '../../../web/engine/result.ts';
import { narrate } from '../../../web/narration/index.ts';
import { framesOf, run } from '../../web/engine/programs.js';

const open = (source, more) => run(`const log = console.log;\n${source}`, { runtime: 'browser', ...more });
const words = (text) => text.trim().split('\n').join(' ');
const click = (time, target = '#inner') => ({ kind: 'click', time, target });
const textIn = (node) => (typeof node === 'string' ? node : node.children.map(textIn).join(''));
const shown = (frame) => textIn(JSON.parse(frame.document));
const spin = (milliseconds) => `for (const end = Date.now() + ${milliseconds}; Date.now() < end; );`;

const A = "() => log('a')";
const B = "() => log('b')";

for (const [name, source, verdict] of [
  ['a microtask and a timer', `queueMicrotask(${A}); setTimeout(${B})`, 'guaranteed'],
  ['timers of 0 and 1 ms', `setTimeout(${B}, 1); setTimeout(${A}, 0)`, 'guaranteed'],
  ['two frame callbacks', `requestAnimationFrame(${A}); requestAnimationFrame(${B})`, 'guaranteed'],
  ['timers of 50 and 10 ms', `setTimeout(${B}, 50); setTimeout(${A}, 10)`, 'timing'],
  ['a frame and a far timer', `requestAnimationFrame(${A}); setTimeout(${B}, 100)`, 'timing'],
  ['a timer and a frame', `requestAnimationFrame(${B}); setTimeout(${A})`, 'race'],
  ['a message and a timer', `onmessage = ${A}; postMessage(1); setTimeout(${B})`, 'race'],
  ['a timer and a rejection', `onunhandledrejection = ${B}; Promise.reject(); setTimeout(${A})`, 'race'],
  ['a timer and the load event', `onload = ${B}; setTimeout(${A})`, 'race'],
  ['a timer and a request', `fetch('x').then(${B}); setTimeout(${A}, 2)`, 'race'],
  ['a frame and an idle callback', `requestIdleCallback(${B}); requestAnimationFrame(${A})`, 'race'],
]) {
  test(`the verdict on ${name} is "${verdict}", and each outcome replays`, async () => {
    const found = await (await open(source)).outcomes();
    assert.equal(found.verdict, verdict);
    assert.deepEqual(
      found.outcomes.map(({ stdout }) => words(stdout)),
      verdict === 'race' ? ['a b', 'b a'] : ['a b'],
    );
    for (const { stdout, choices } of found.outcomes) {
      assert.equal(textOf((await open(source, { choices })).result, 'stdout'), stdout);
    }
  });
}

test('a load listener that a timer adds may be in time or too late', async () => {
  const { outcomes } = await (await open(`setTimeout(() => (onload = ${A}))`)).outcomes();
  assert.deepEqual(outcomes.map(({ stdout }) => stdout).sort(), ['', 'a\n']);
});

test('the document shows only at a paint, so a change that a long task undoes is never seen', async () => {
  const source = `inner.textContent = 'Working'; ${spin(200)} inner.textContent = 'Done';`;
  const frames = framesOf(await open(source));
  const paint = frames.findIndex(({ kind }) => kind === 'paint');
  assert.equal(frames[paint].threads[0].phase, 'render');
  assert.deepEqual(
    frames.map(shown),
    frames.map((_, step) => (step < paint ? 'Click' : 'Done')),
  );
});

test('work that is split into tasks is painted on its way, and work in microtasks is not', async () => {
  const paints = async (defer) => {
    const source = `let n = 0; (function slice() { inner.textContent = ++n; ${spin(20)} if (n < 3) ${defer}(slice); })()`;
    return [...new Set(framesOf(await open(source)).map(shown))];
  };
  assert.deepEqual(await paints('setTimeout'), ['Click', '1', '2', '3']);
  assert.deepEqual(await paints('queueMicrotask'), ['Click', '3']);
});

test('endless microtasks starve the frame and the click', async () => {
  const source = `inner.onclick = ${A}; inner.textContent = 'x'; (function again() { queueMicrotask(again); })()`;
  const simulation = await open(source, { inputs: [click(1)], budget: 1_000_000 });
  assert.equal(simulation.result.ending.kind, 'starved');
  assert.deepEqual(simulation.result.output, []);
  assert.equal(shown(simulation.frame(simulation.result.steps - 1)), 'Click');
});

test('a click during a long task waits for it, and then goes ahead of older tasks', async () => {
  const source = `inner.onclick = () => log('click'); setTimeout(() => log('timeout')); ${spin(100)} log('end')`;
  const { result } = await open(source, { inputs: [click(50), click(500, '#gone')] });
  assert.equal(words(textOf(result, 'stdout')), 'end click timeout');
});

test('why names the rules of listeners, timers and microtasks', async () => {
  const source = `inner.onclick = () => { log('inner'); queueMicrotask(() => log('microtask')); };
    outer.onclick = () => { log('outer'); setTimeout(() => log('one'), 1); setTimeout(() => log('zero')); };`;
  const simulation = await open(source, { inputs: [click(100)] });
  const lineOf = (text) => simulation.result.output.findIndex((entry) => entry.text === `${text}\n`);
  const rule = async (a, b) => (await simulation.why(lineOf(a), lineOf(b))).ordering.narration.key;
  assert.equal(await rule('inner', 'outer'), 'order.listeners');
  assert.equal(await rule('microtask', 'outer'), 'order.betweenListeners');
  assert.equal(await rule('zero', 'one'), 'order.notQueued');
});

test('an uncaught error goes to stderr with its place, and the page goes on', async () => {
  const { result } = await open(`setTimeout(${A}); Promise.reject('no'); process.nextTick(${B});`);
  assert.match(
    textOf(result, 'stderr'),
    /^Uncaught ReferenceError: process is not defined\n {4}at .*main\.js:2:\d+\nUncaught \(in promise\) no\n$/,
  );
  assert.deepEqual([textOf(result, 'stdout'), result.exitCode], ['a\n', 0]);
});

test('the console writes nested values out, and alert prints', async () => {
  const { result } = await open(`const loop = { list: [[1], , { a: inner }] }; loop.loop = loop;
    log(loop, inner, outer.children, new Event('x').type); alert('hi');`);
  assert.equal(
    textOf(result, 'stdout'),
    '{list: [[1], empty, {a: button#inner}], loop: {…}} <button id="inner">Click</button> HTMLCollection [button#inner] x\n[alert] hi\n',
  );
});

test('a reply is given by its address, and one that is missing is listed', async () => {
  const replies = [
    { url: '/api/slow', body: 'slow', latency: 200 },
    { url: 'fast', body: 'fast', latency: 100 },
  ];
  const source = `for (const url of ['api/slow', '/fast', 'none']) fetch(url).then(async (r) => log(r.status, await r.text()));`;
  const { result } = await open(source, { replies });
  assert.equal(textOf(result, 'stdout'), '404 \n200 fast\n200 slow\n');
  assert.equal(result.replies.find(({ url }) => url === '/none').status, 404);
});

for (const [source, name, html] of [
  ['inner.offsetHeight', 'element.offsetHeight'],
  ['inner.animate([])', 'element.animate'],
  ['document.write("x")', 'document.write'],
  ['document.createElement("canvas").getContext("2d")', 'HTMLCanvasElement.getContext'],
  ['getComputedStyle(inner)', 'getComputedStyle'],
  ['new Worker("w.js")', 'Worker'],
  ['scheduler.postTask(log)', 'scheduler.postTask'],
  ['document.querySelector("a:hover")', 'the selector :hover'],
  ['inner.addEventListener("transitionend", log)', 'the transitionend event'],
  ['document.body.append(document.createElement("script"))', 'adding a <script>'],
  ['location.href = "/"', 'navigating with location'],
  ['', 'a <script> in the HTML', '<script>log(1)</script>'],
  ['', 'the error event of <img>', '<img src="x" onerror="log(1)">'],
]) {
  test(`${name} is refused by name, past any catch`, async () => {
    const { ending, output } = (await open(`try { ${source} } catch { log('caught') }`, { html })).result;
    assert.deepEqual([ending.kind, ending.name, output], ['unsupported', name, []]);
  });
}

test('any markup and any selector give a document, an error of the DOM or a refusal', async () => {
  const source = `let seed = 1;
    const pick = (items) => items[((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 8) % items.length];
    const noise = (pieces) => Array.from({ length: 9 }, () => pick(pieces)).join('');
    for (let round = 0; round < 400; round++) {
      outer.innerHTML = noise([...'<<>>/="\\' !-&#;', '<p', '</p>', '<li>', '<tr>', '<table>', '<style>', '<!--', '{', '}', '&#0;']);
      outer.innerHTML = outer.innerHTML + outer.innerText;
      try {
        outer.querySelector(noise([...'p*#.[]="(), >+~^', ':not(', 'li']));
      } catch (error) {
        if (!(error instanceof DOMException)) log(error);
      }
    }
    outer.innerHTML = '<b>'.repeat(600);
    log('done');`;
  const { result } = await open(source, { trace: false });
  assert.deepEqual([result.ending.kind, result.output], ['exited', [{ stream: 'stdout', text: 'done\n' }]]);
});

test('every step of the corpus has a whole sentence that is not about Node, and tracing changes nothing', async () => {
  const folder = new URL('../../corpus/browser/', import.meta.url);
  const faults = new Set();
  for (const entry of readdirSync(folder).filter((name) => /^(?!markup).*\.m?js$/.test(name))) {
    const input = { runtime: 'browser', entry, files: { [entry]: readFileSync(new URL(entry, folder), 'utf8') } };
    const [traced, plain] = [await run('', input), await run('', { ...input, trace: false })];
    assert.deepEqual(
      [textOf(traced.result, 'stdout'), traced.result.time],
      [textOf(plain.result, 'stdout'), plain.result.time],
      entry,
    );
    for (const { narration } of framesOf(traced)) {
      const { headline, reason } = narrate(narration);
      const own = `${headline} ${reason}`.replace(/`[^`…][^`]*`/g, '');
      if (!reason || /Node|process|operating system|…|``/.test(own)) faults.add(`${entry}: ${narration.key}: ${own}`);
    }
    traced.dispose();
    plain.dispose();
  }
  assert.deepEqual([...faults], []);
});
