// The files of a generated program.
/** @import { Action, Program } from './programs.js' */
import { CONSTRUCTS } from './constructs.js';

/** The globals that a program gets if it uses them, so that a module imports only what was generated for it. */
const GLOBALS = {
  require: 'require',
  fs: "require('fs')",
  stream: "require('stream')",
  EventEmitter: "require('events')",
  promisify: "require('util').promisify",
  storage: "new (require('async_hooks').AsyncLocalStorage)()",
};

const LOG = `global.log = (text) => {
  const store = global.storage && storage.getStore();
  console.log(store === undefined ? text : text + ' in ' + store);
};
`;

const HANDLERS = `process.on('uncaughtException', (error) => console.log('uncaught ' + (error.code || error.message)));
process.on('unhandledRejection', (error) => console.log('unhandled ' + (error.code || error.message)));
`;

/** @param {string} name */
const shared = (name) => `console.log('${name}');
process.nextTick(() => console.log('${name} tick'));
Promise.resolve().then(() => console.log('${name} then'));
`;

/** The entry, and a file for each action that is a module. @param {Program} program */
function generatedFiles({ module, actions }) {
  /** @type {Record<string, string>} */
  const files = {};

  /** @param {Action[]} block @param {string} indent @param {boolean} isModuleTop @returns {string} */
  function write(block, indent, isModuleTop) {
    const lines = block.map(({ construct, id, n, throws, children }) => {
      const { write: wrap, file } = CONSTRUCTS[(!isModuleTop && CONSTRUCTS[construct].elsewhere) || construct];
      const inner = file ? '' : `${indent}  `;
      const ending = throws ? `${inner}throw new Error('${id}');\n` : '';
      const body = `${inner}log('${construct} ${id}');\n${write(children, inner, file?.(n) === 'mjs')}${ending}`;
      if (!file) return `${indent}${wrap(`{\n${body}${indent}}`, n)}\n`;
      files[`${id}.${file(n)}`] = body;
      return `${indent}${wrap(`./${id}.${file(n)}`, n)}\n`;
    });
    return lines.join('');
  }

  const isModule = module === 'esm';
  const entry = isModule ? 'main.mjs' : 'main.cjs';
  const main = `${isModule ? "import './setup.cjs';" : "require('./setup.cjs');"}\n${write(actions, '', isModule)}`;
  return { entry, files: { [entry]: main, ...files } };
}

/** @param {Program} program @returns {{ entry: string, files: Record<string, string> }} */
export function sourceOf(program) {
  const { entry, files } = generatedFiles(program);
  const text = Object.values(files).join('');
  const globals = Object.entries(GLOBALS).map(
    ([name, value]) => `global.${name} = ${text.includes(name) ? value : undefined};\n`,
  );
  return {
    entry,
    files: {
      ...files,
      'setup.cjs': `${globals.join('')}${LOG}${program.handlesErrors ? HANDLERS : ''}`,
      'shared.cjs': shared('shared.cjs'),
      'shared.mjs': `${shared('shared.mjs')}export {};\n`,
    },
  };
}

/** What is particular to a program, for a report. @param {Program} program */
export function listingOf(program) {
  const files = Object.entries(generatedFiles(program).files).map(([name, text]) => `// ${name}\n${text}`);
  return `${files.join('')}// Errors are ${program.handlesErrors ? 'handled' : 'fatal'}.`;
}
