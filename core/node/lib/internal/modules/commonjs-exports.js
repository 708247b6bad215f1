// The names that an ES module may import from a CommonJS file. Node finds them without running the file, by looking
// for a few fixed patterns, so `exports[name] = …` gives none. https://github.com/nodejs/cjs-module-lexer#grammar

const { readText, isBuiltin } = binding('modules');

const TOKEN =
  /\s+|\/\/.*|\/\*[^]*?\*\/|([\w$\u0080-\uffff]+|'(?:[^'\\\n]|\\[^])*'|"(?:[^"\\\n]|\\[^])*"|\.\.\.|[=!]==?|=>|[^])/y;
const REGEXP_REST = /(?:[^\\/[\n]|\\.|\[(?:[^\\\]\n]|\\.)*\])+\//y;
const TEMPLATE_REST = /(?:[^\\`$]|\\[^]|\$(?!\{))*(`|\$\{)/y;
const WORDS_BEFORE_REGEXP = ['return', 'typeof', 'case', 'in', 'of', 'void', 'delete', 'throw', 'yield', 'await'];

/** @param {string | undefined} token */
const isWord = (token) => token !== undefined && /^[A-Za-z_$\u0080-\uffff]/.test(token);

/** The content of a string token. @param {string | undefined} token */
const textOf = (token) => (token && token.length > 1 && `'"`.includes(token[0]) ? token.slice(1, -1) : undefined);

/** Words, strings and punctuation, without comments, regular expressions and the text of templates. @param {string} source */
function tokenize(source) {
  const tokens = [''];
  /** @type {boolean[]} Whether each open brace began a template's substitution. */
  const braces = [];
  for (let position = 0; position < source.length;) {
    TOKEN.lastIndex = position;
    const token = TOKEN.exec(source)?.[1];
    position = TOKEN.lastIndex;
    if (token === undefined) continue;

    let rest;
    let opensSubstitution = false;
    if (token === '{') braces.push(false);
    if (token === '`' || (token === '}' && braces.pop())) rest = TEMPLATE_REST;
    if (token === '/') {
      const previous = tokens[tokens.length - 1];
      if (previous === '${' || !/^[\w$)\]'"`]/.test(previous) || WORDS_BEFORE_REGEXP.includes(previous))
        rest = REGEXP_REST;
    }
    if (rest) {
      rest.lastIndex = position;
      const match = rest.exec(source);
      if (match) position = rest.lastIndex;
      opensSubstitution = match?.[1] === '${';
      if (opensSubstitution) braces.push(true);
    }
    tokens.push(opensSubstitution ? '${' : token);
  }
  return tokens;
}

/** One pass over a file's tokens. */
class ExportScanner {
  /** @type {Set<string>} */
  names = new Set();
  /** @type {string[]} The specifiers whose exports it passes on. */
  reexports = [];
  /** @type {Map<string, string>} The specifier behind each `name = require(…)`. */
  #required = new Map();

  /** @param {string} source */
  constructor(source) {
    this.tokens = tokenize(source);
    this.tokens.forEach((token, at) => {
      if (token === 'exports') this.#scanExports(at);
      else if (token === 'require') this.#scanRequire(at);
      else if (token === 'keys') this.#scanKeysLoop(at);
    });
  }

  /** @param {number} at @param {string} pattern Tokens with spaces between them. */
  #has(at, pattern) {
    return pattern.split(' ').every((token, offset) => this.tokens[at + offset] === token);
  }

  /** The specifier of a `require('…')` at `at`. @param {number} at */
  #requireAt(at) {
    return this.#has(at, 'require (') && this.#has(at + 3, ')') ? textOf(this.tokens[at + 2]) : undefined;
  }

  /** @param {string | undefined} name */
  #add(name) {
    if (name !== undefined) this.names.add(name);
  }

  /** @param {string | undefined} specifier */
  #reexport(specifier) {
    if (specifier !== undefined) this.reexports.push(specifier);
  }

  /** @param {number} at */
  #scanExports(at) {
    const start = this.#has(at - 2, 'module .') ? at - 2 : at;
    if (this.#has(start - 1, '.')) return;
    const subject = this.tokens[at + 2];
    if (this.#has(at + 1, '.') && this.#has(at + 3, '=')) this.#add(subject);
    else if (this.#has(at + 1, '[') && this.#has(at + 3, '] =')) this.#add(textOf(subject));
    else if (this.#has(start - 4, 'Object . defineProperty (') && this.#isPlain(at + 3)) this.#add(textOf(subject));
    else if (start !== at && this.#has(at + 1, '=')) {
      this.reexports = [];
      this.#reexport(this.#requireAt(at + 2));
      if (subject === '{') this.#scanLiteral(at + 3);
    }
  }

  /** Whether a descriptor has a value, or a getter that only returns a variable or its member. @param {number} at */
  #isPlain(at) {
    const descriptor = this.tokens.slice(at, at + 26).join(' ');
    return /^, \{ (enumerable : true , )?(value :|get (: function (\S+ )?)?\( \) \{ return \S+ (\. \S+ |\[ \S+ \] )?(; )?\})/.test(
      descriptor,
    );
  }

  /** An object literal counts up to its first member that is more than a name. @param {number} at */
  #scanLiteral(at) {
    do {
      const key = this.tokens[at++];
      if (key === '...') {
        this.#reexport(this.#requireAt(at));
        at += this.#requireAt(at) === undefined ? 1 : 4;
      } else if (this.#has(at, ':')) {
        if (!isWord(this.tokens[at + 1])) return;
        this.#add(isWord(key) ? key : textOf(key));
        at += 2;
      } else if (isWord(key)) {
        this.#add(key);
      }
    } while (this.tokens[at++] === ',');
  }

  /** What TypeScript writes for `export *`, and the first half of what Babel writes. @param {number} at */
  #scanRequire(at) {
    const specifier = this.#requireAt(at);
    if (specifier === undefined) return;
    if (this.#has(at - 2, '__exportStar (') || this.#has(at - 2, '__export (')) this.#reexport(specifier);
    if (this.#has(at - 1, '=')) this.#required.set(this.tokens[at - 2], specifier);
  }

  /** The second half of Babel's `export *`. @param {number} at */
  #scanKeysLoop(at) {
    if (!this.#has(at - 2, 'Object . keys (') || !this.#has(at + 3, ') . forEach ( function')) return;
    const skipsDefault = this.tokens.slice(at + 8, at + 20).some((token) => textOf(token) === 'default');
    if (skipsDefault) this.#reexport(this.#required.get(this.tokens[at + 2]));
  }
}

/**
 * @param {string} filename
 * @param {Set<string>} visited
 * @returns {string[]}
 */
function exportNames(filename, visited = new Set()) {
  if (visited.has(filename)) return [];
  visited.add(filename);
  const { names, reexports } = new ExportScanner(readText(filename));
  for (const specifier of reexports) {
    let path;
    try {
      path = require('internal/modules/resolve-require').resolveRequire(specifier, { filename, id: filename });
    } catch {
      continue; // The file's own `require` reports it, if it runs.
    }
    if (isBuiltin(path) || !/\.c?js$/.test(path)) continue;
    for (const name of exportNames(path, visited)) names.add(name);
  }
  names.delete('default');
  return [...names];
}

module.exports = { exportNames };
