// Which programs there are: Node itself, a small shell, and a few commands. Any other is refused by name.

const { refuse } = binding('host');
const { isDirectory, isFile, resolvePath } = binding('modules');
const { process } = binding('process');
const threads = binding('threads');

/** The commands of ./commands.js, each with the options that it takes. */
const COMMANDS = {
  cat: /^-$/,
  echo: /./,
  false: /./,
  grep: /^-[civ]+$/,
  head: /^-(n\d*|\d+)$/,
  ls: /^-[1a]+$/,
  printf: /^$/,
  pwd: /^$/,
  sleep: /^$/,
  sort: /^-[nr]+$/,
  true: /./,
  wc: /^-[clw]$/,
};

/** What the shell does by itself. */
const BUILTINS = ['cd', 'exit'];

/** Names that tutorials give to a program that is meant not to be there. */
const MEANT_TO_BE_MISSING =
  /non.?exist|not.?(a.?|an.?)?(real|exist|found|command|there)|no.?such|^nope|^(bad|fake|invalid|missing|unknown|wrong)/i;

/** Node's options that change nothing that is simulated. */
const HARMLESS_OPTION = /^--(max-old-space-size=\d+|max-semi-space-size=\d+|enable-source-maps|input-type=commonjs)$/;

/**
 * @typedef {object} Program
 * @property {'node' | 'command'} kind
 * @property {string} name Its name in the trace.
 * @property {string} [entry]
 * @property {string} [source] The entry's text, if it is no file.
 * @property {Record<string, any>} setup For the library that runs first in it.
 * @property {Record<string, string>} [variables] What the command line adds to its environment.
 */

/** Tells children of one script apart in the trace. */
let nodesStarted = 0;

/** @param {string[]} words @returns {Program} */
function command(words) {
  const line = words.join(' ');
  return { kind: 'command', name: line.length > 32 ? `${line.slice(0, 31)}…` : line, setup: { words } };
}

/** @param {string[]} args @param {string} cwd @returns {Program} */
function findNodeProgram(args, cwd) {
  const rest = [...args];
  const execArgv = [];
  let extension = '';
  while (rest[0]?.startsWith('-')) {
    const option = rest.shift();
    if (option === '-v' || option === '--version') return { ...command(['echo', process.version]), name: 'node -v' };
    execArgv.push(option);
    if (/^(-e|--eval|-p|--print|-pe)$/.test(option) && rest.length > 0) {
      const text = rest.shift();
      const source = /^--?p/.test(option) ? `console.log(eval(${JSON.stringify(text)}))` : text;
      const setup = { argv: rest[0] === '--' ? rest.slice(1) : rest, execArgv, isEval: true };
      return { kind: 'node', name: `node ${option}`, entry: resolvePath(cwd, `[eval]${extension}`), source, setup };
    }
    if (option === '--input-type=module') extension = '.mjs';
    else if (!HARMLESS_OPTION.test(option)) refuse(`node ${option}`, 'node FILE, or node -e');
  }
  if (rest.length === 0) refuse('node without a script', 'node FILE, or node -e');
  const entry = resolvePath(cwd, rest[0]);
  return { kind: 'node', name: entry.replace(/.*\//, ''), entry, setup: { argv: [entry, ...rest.slice(1)], execArgv } };
}

/** A shell gives way to its command if it has only one. @param {string} text @param {Context} context @returns {Program} */
function findShellProgram(text, context) {
  const script = require('internal/child_process/shell-syntax').parse(text, context.env);
  const stages = script.flatMap(({ pipeline }) => pipeline);
  // Each is looked up now, so that a refusal points at the program's own line.
  const programs = stages.map(({ words }) =>
    BUILTINS.includes(words[0]) ? undefined : findProgram(words, context, true),
  );
  if (stages.length === 1 && programs[0] && stages[0].redirections.length === 0) {
    return { ...programs[0], variables: stages[0].variables };
  }
  return { ...command([text]), setup: { script } };
}

/**
 * @typedef {{ cwd: string, env: Record<string, string> }} Context
 *
 * The program that a command line names, or undefined if there is none.
 * @param {string[]} words
 * @param {Context} context
 * @param {boolean} [isInShell]
 * @returns {Program | undefined}
 */
function findProgram([file, ...args], context, isInShell = false) {
  const name = file.replace(/^\/(usr\/(local\/)?)?bin\//, '');
  if (!isDirectory(context.cwd)) return undefined;
  if (name === 'node') return findNodeProgram(args, context.cwd);
  if ((name === 'sh' || name === 'bash') && args[0] === '-c' && args.length === 2)
    return findShellProgram(args[1], context);
  if (Object.hasOwn(COMMANDS, name)) {
    const option = args.find((word) => word.startsWith('-') && !COMMANDS[name].test(word));
    if (option) refuse(`${name} ${option}`, name);
    const program = command([name, ...args]);
    return { ...program, setup: { ...program.setup, isInShell } };
  }
  const isAbsentFile = file.startsWith('.') && !isFile(resolvePath(context.cwd, file));
  if (isAbsentFile || MEANT_TO_BE_MISSING.test(file) || /\s/.test(file)) return undefined;
  return refuse(`the command ${file}`, `node, sh -c, ${Object.keys(COMMANDS).join(', ')}`);
}

/**
 * Starts a child. Without `onExit`, the caller blocks until it has ended.
 * @param {Program} program
 * @param {Context & { stdio: (string | number)[], port?: number, serialization?: string }} how
 * @param {Function} [onExit]
 * @returns {[handle: number, pid: number]}
 */
function launch({ setup, variables, ...program }, { cwd, env, stdio, port, serialization }, onExit) {
  threads.takeTurn();
  const options = {
    ...program,
    name: program.kind === 'node' ? `${program.name} #${++nodesStarted}` : program.name,
    library: `internal/child_process/${program.kind === 'node' ? 'node-process' : 'commands'}`,
    setup: JSON.stringify({ ...setup, serialization, ppid: process.pid }),
    env: Object.entries({ ...env, ...variables }),
    cwd,
    stdio,
    port,
  };
  return threads.start(options, onExit);
}

module.exports = { findProgram, launch };
