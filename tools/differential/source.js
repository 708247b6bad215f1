// The files of a generated program.
/** @import { Action, Program } from './programs.js' */
import { CONSTRUCTS } from './constructs.js';

/** Everything is a global, so that a module imports only what was generated for it. */
const SETUP = `const { AsyncLocalStorage } = require('async_hooks');
global.storage = AsyncLocalStorage && new AsyncLocalStorage();
global.log = (text) => console.log(storage && storage.getStore() ? text + ' in ' + storage.getStore() : text);
global.require = require;
global.fs = require('fs');
global.EventEmitter = require('events');
global.promisify = require('util').promisify;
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
  const usesStreams = Object.values(files).some((text) => text.includes('stream.'));
  const setup = [SETUP, usesStreams && "global.stream = require('stream');\n", program.handlesErrors && HANDLERS];
  return {
    entry,
    files: {
      ...files,
      'setup.cjs': setup.filter(Boolean).join(''),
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
