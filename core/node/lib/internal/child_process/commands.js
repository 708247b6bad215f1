// The commands that a child process can be besides Node. Each blocks, and gives its exit code.

const { write } = binding('console');
const { standardInput } = binding('handles');
const { refuse } = binding('host');
const { isDirectory, isFile, resolvePath } = binding('modules');
const { process } = binding('process');
const { block, read } = binding('threads');

/** @type {Record<string, string>} */
const ESCAPES = { n: '\n', t: '\t', r: '\r', '\\': '\\' };

/** @param {string} text */
const unescape = (text) => text.replace(/\\([ntr\\])/g, (_, letter) => ESCAPES[letter]);

/** @param {string} text */
const linesOf = (text) => (text === '' ? [] : text.replace(/\n$/, '').split('\n'));

/** @param {string[]} lines */
const printLines = (lines) => write(1, lines.map((line) => `${line}\n`).join(''));

/** The text of stdin, piece by piece as it arrives. */
function* readInput() {
  const socket = standardInput();
  const decoder = new (require('string_decoder').StringDecoder)();
  for (let bytes = read(socket); bytes !== null; bytes = read(socket)) {
    if (bytes) yield decoder.write(new Uint8Array(bytes));
    else block(Infinity, [socket]);
  }
}

/** One run of a command. */
class Invocation {
  code = 0;

  /** @param {string[]} words @param {boolean} isInShell */
  constructor([name, ...args], isInShell) {
    this.name = name;
    this.args = args;
    this.isInShell = isInShell;
    this.flags = args.filter((word) => /^-./.test(word)).join('');
    this.operands = args.filter((word) => !/^-./.test(word));
  }

  /** @param {string} message */
  fail(message, code = 1) {
    write(2, `${this.name}: ${message}\n`);
    this.code = code;
  }

  /** The text of the files, or of stdin if there are none. @param {string[]} files */
  *pieces(files) {
    for (const file of files.length > 0 ? files : ['-']) {
      const path = resolvePath(process.cwd(), file);
      if (file === '-') yield* readInput();
      else if (isFile(path)) yield require('fs').readFileSync(path, 'utf8');
      else this.fail(`${file}: ${isDirectory(path) ? 'Is a directory' : 'No such file or directory'}`);
    }
  }

  /** All the text of one file, or of stdin. @param {string[]} files */
  text(files) {
    if (files.length > 1) refuse(`${this.name} of several files`, `cat FILES | ${this.name}`);
    return [...this.pieces(files)].join('');
  }
}

/** @type {Record<string, (run: Invocation) => void>} */
const COMMANDS = {
  cat(run) {
    for (const piece of run.pieces(run.operands)) write(1, piece);
  },
  // The shell's own `echo` is that of dash, which always reads escapes.
  echo({ args, isInShell }) {
    const option = (isInShell ? /^-n$/ : /^-[ne]+$/).test(args[0]) ? args[0] : '';
    const text = args.slice(option ? 1 : 0).join(' ');
    write(1, (isInShell || option.includes('e') ? unescape(text) : text) + (option.includes('n') ? '' : '\n'));
  },
  false(run) {
    run.code = 1;
  },
  grep(run) {
    const [pattern = '', ...files] = run.operands;
    if (/\\|\[:/.test(pattern)) refuse(`the grep pattern ${pattern}`, 'text with . * ^ $ and [ ]');
    const wanted = new RegExp(pattern.replace(/[+?(){}|]|^\*/g, '\\$&'), run.flags.includes('i') ? 'i' : '');
    const found = linesOf(run.text(files)).filter((line) => wanted.test(line) !== run.flags.includes('v'));
    if (run.code === 0) printLines(run.flags.includes('c') ? [`${found.length}`] : found);
    run.code = run.code === 0 ? Number(found.length === 0) : 2;
  },
  head(run) {
    const count = Number(run.flags === '-n' ? run.operands.shift() : (/\d+/.exec(run.flags)?.[0] ?? 10));
    write(1, (run.text(run.operands).match(/.*\n|.+/g) ?? []).slice(0, count).join(''));
  },
  ls(run) {
    const [target = '.', ...others] = run.operands;
    const path = resolvePath(process.cwd(), target);
    if (others.length > 0) refuse('ls of several paths', 'ls');
    if (isFile(path)) return printLines([target]);
    if (!isDirectory(path)) return run.fail(`cannot access '${target}': No such file or directory`, 2);
    const names = ['.', '..', ...require('fs').readdirSync(path)];
    printLines(names.filter((name) => run.flags.includes('a') || !name.startsWith('.')).sort());
  },
  printf({ args: [format = '', ...values] }) {
    /** @param {string} directive */
    const fill = (directive) => {
      if (directive === '%%') return '%';
      if (directive !== '%s' && directive !== '%d') refuse(`printf ${directive}`, '%s and %d');
      return values.shift() ?? (directive === '%d' ? '0' : '');
    };
    let text = '';
    do text += unescape(format).replace(/%.?/g, fill);
    while (values.length > 0 && /%[sd]/.test(format.replaceAll('%%', '')));
    write(1, text);
  },
  pwd() {
    printLines([process.cwd()]);
  },
  sleep(run) {
    const [, amount, unit] = /^(\d*\.?\d+)([smh]?)$/.exec(run.args[0]) ?? [];
    if (amount) block(Number(amount) * 1000 * ({ m: 60, h: 3600 }[unit] ?? 1), []);
    else run.fail(`invalid time interval '${run.args[0]}'`);
  },
  sort(run) {
    const lines = linesOf(run.text(run.operands)).sort();
    if (run.flags.includes('n')) lines.sort((a, b) => (parseFloat(a) || 0) - (parseFloat(b) || 0));
    printLines(run.flags.includes('r') ? lines.reverse() : lines);
  },
  true() {},
  wc(run) {
    const text = run.text(run.operands);
    const counts = {
      '-l': text.split('\n').length - 1,
      '-w': text.match(/\S+/g)?.length ?? 0,
      '-c': require('buffer').Buffer.byteLength(text),
    };
    const width = run.operands.length > 0 ? `${counts['-c']}`.length : 7;
    const shown =
      counts[run.flags] ??
      Object.values(counts)
        .map((count) => `${count}`.padStart(width))
        .join(' ');
    if (run.flags.length > 2) refuse('wc with several options', 'wc -l, -w or -c');
    if (run.code === 0) printLines([[shown, ...run.operands].join(' ')]);
  },
};

/** The runtime calls this, and the process ends with what it gives. @param {string} setupText */
function start(setupText) {
  const { script, words, isInShell } = JSON.parse(setupText);
  if (script) return require('internal/child_process/shell').runScript(script);
  const run = new Invocation(words, isInShell);
  COMMANDS[run.name](run);
  return run.code;
}

module.exports = { start };
