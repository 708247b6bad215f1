// Runs a shell's script, as a process that starts others and waits for them.

const { write } = binding('console');
const { isDirectory, isFile, resolvePath } = binding('modules');
const { process, setCwd } = binding('process');
const threads = binding('threads');
const { Collector, createPipe, createSource, waitFor } = require('internal/child_process/blocking');
const { findProgram, launch } = require('internal/child_process/programs');

/** @import { Script, Stage } from './shell-syntax.js' */

const NOT_FOUND = 127;
const SIGNALLED = 128;
const MISUSE = 2;

/** @param {string} message @param {number} code */
function complain(message, code) {
  write(2, `/bin/sh: 1: ${message}\n`);
  return code;
}

/** @param {string} path */
const absolute = (path) => resolvePath(process.cwd(), path);

/** Runs the stages together, and gives the code of the last. @param {Stage[]} stages */
function runPipeline(stages) {
  /** The sockets that the shell gives up once every stage has its own reference. @type {number[]} */
  const lent = [];
  const files = [];
  const lend = (/** @type {number} */ socket) => (lent.push(socket), socket);

  /** Gives a child, or the code of a stage that could not start. @param {Stage} stage @param {(string | number)[]} stdio */
  function startStage({ words, variables, redirections }, stdio) {
    for (const { fd, operator, target } of redirections) {
      if (operator === '>&') {
        stdio[fd] = stdio[Number(target)];
      } else if (target === '/dev/null') {
        stdio[fd] = 'ignore';
      } else if (operator === '<') {
        if (!isFile(absolute(target))) return { code: complain(`cannot open ${target}: No such file`, MISUSE) };
        stdio[fd] = lend(createSource(require('fs').readFileSync(target)));
      } else {
        if (isDirectory(absolute(target)) || !isDirectory(absolute(`${target}/..`))) {
          return { code: complain(`cannot create ${target}: Directory nonexistent`, MISUSE) };
        }
        if (operator === '>') require('fs').writeFileSync(target, '');
        const [reader, writer] = createPipe();
        files.push({ target, collector: new Collector(reader) });
        stdio[fd] = lend(writer);
      }
    }
    if (words[0] === 'cd' || words[0] === 'exit') return { code: Number(words[1]) || 0 };
    const context = { cwd: process.cwd(), env: { ...process.env, ...variables } };
    const program = findProgram(words, context, true);
    if (program) return { child: launch(program, { ...context, stdio })[0] };
    return { code: stdio[2] === 'ignore' ? NOT_FOUND : complain(`${words[0]}: not found`, NOT_FOUND) };
  }

  /** @type {string | number} */
  let input = 'stdin';
  const started = stages.map((stage, index) => {
    const [reader, writer] = index < stages.length - 1 ? createPipe().map(lend) : [];
    const stdio = [input, writer ?? 'stdout', 'stderr'];
    input = reader;
    return startStage(stage, stdio);
  });
  for (const socket of lent) threads.release(socket);
  waitFor(
    started.flatMap(({ child }) => child ?? []),
    files.map(({ collector }) => collector),
  );
  for (const { target, collector } of files) require('fs').appendFileSync(target, collector.bytes());

  const { child, code } = started.at(-1);
  if (child === undefined) return code;
  const [exitCode, signal] = threads.status(child);
  return signal ? SIGNALLED + signal : exitCode;
}

/** Gives the exit code. @param {Script} script */
function runScript(script) {
  let code = 0;
  for (const { condition, pipeline } of script) {
    if ((condition === '&&' && code !== 0) || (condition === '||' && code === 0)) continue;
    const [name, argument] = pipeline.length === 1 ? pipeline[0].words : [];
    if (name === 'exit') return argument === undefined ? code : Number(argument);
    if (name !== 'cd') {
      code = runPipeline(pipeline);
    } else if (isDirectory(absolute(argument ?? '/'))) {
      setCwd(absolute(argument ?? '/'));
      code = 0;
    } else {
      code = complain(`cd: can't cd to ${argument}`, MISUSE);
    }
  }
  return code;
}

module.exports = { runScript };
