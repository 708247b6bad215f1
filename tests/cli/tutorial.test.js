import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findExamples } from '../../cli/tutorial.ts';

const fence = (info, text) => `\`\`\`${info}\n${text}\n\`\`\`\n`;
const CODE = fence('js', 'console.log(1);');
const statedIn = (markdown) => findExamples(markdown).map(({ stated }) => stated.map(({ text }) => text));

test('an output is stated in the ways that tutorials do', () => {
  const ways = [
    CODE + fence('', '1'),
    `${CODE}\nThis prints:\n\n${fence('text', '1')}`,
    `${CODE}\nSome words.\n\n${fence('output', '1')}`,
    `${CODE}\n### Output\n\n    1\n`,
    CODE + fence('console', '$ node a.js\n1'),
    `${CODE}\n<details>\n<summary>Answer</summary>\n\n${fence('', '1')}\n</details>`,
    fence('JavaScript', 'console.log(1);\n// Output:\n// 1'),
    `1. Run:\n\n${(CODE + fence('', '1')).replace(/^/gm, '   ')}`,
    (CODE + fence('', '1')).replaceAll('`', '~').replaceAll('\n', '\r\n'),
  ];
  for (const markdown of ways) assert.deepEqual(statedIn(markdown), [['1']], markdown);
});

test('other blocks are not taken for an output', () => {
  const others = [
    CODE + CODE,
    CODE + fence('json', '1'),
    `${CODE}\nTo see the result:\n\n${fence('sh', 'node a.js')}`,
    `${CODE}\nThe folder holds:\n\n${fence('', 'a.js')}`,
    `${CODE}\n## Next\n\n${fence('output', '1')}`,
    fence('js skip', 'console.log(1);') + fence('output', '2'),
    `\`\`\`\`md\n${CODE}${fence('output', '2')}\`\`\`\`\n`,
  ];
  for (const markdown of others) assert.deepEqual(statedIn(markdown), [], markdown);
});

test('a block has its settings, its line and the named files before it', () => {
  const markdown = fence('js title="util.js"', 'one') + fence('mjs runtime=node18', 'two') + fence('output', '1');
  assert.deepEqual(findExamples(markdown), [
    {
      fence: 4,
      entry: 'main.mjs',
      files: { 'util.js': 'one\n', 'main.mjs': 'two\n' },
      settings: { runtime: 'node18' },
      stated: [{ text: '1', number: 8 }],
    },
  ]);
});
