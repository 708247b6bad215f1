// The part of the shell's language that is simulated: words, quotes, variables, `;`, `&&`, `||`, `|` and redirections.
// https://pubs.opengroup.org/onlinepubs/9799919799/utilities/V3_chap02.html

/**
 * @typedef {{ fd: number, operator: '<' | '>' | '>>' | '>&', target: string }} Redirection
 * @typedef {{ words: string[], variables: Record<string, string>, redirections: Redirection[] }} Stage
 * @typedef {{ condition: string, pipeline: Stage[] }[]} Script Each pipeline follows `;`, `&&` or `||`.
 */

const TOKEN =
  /[ \t]*(?:#.*|(&&|\|\||[|;\n])|([012]?)(>>|>&|>|<)|((?:'[^']*'|"(?:[^"\\]|\\[^])*"|\\[^]|[^\s'"\\|&;<>()`])+)|([^]|$))/y;
const PIECE = /'([^']*)'|"((?:[^"\\]|\\[^])*)"|\\([^])|\$(\w+|\{\w+\})|([^])/g;
const INSIDE_QUOTES = /\\([$`"\\])|\$(\w+|\{\w+\})|(`|\$[({?$!#*@])/g;
const KEYWORDS = ['!', 'case', 'for', 'function', 'if', 'until', 'while', '{'];

/** @type {(text: string) => any} */
const refuse = (text) =>
  binding('host').refuse(`the shell syntax ${text}`, 'words, quotes, $NAME, ;, &&, ||, |, < and >');

/**
 * The words that one written word stands for.
 * @param {string} written
 * @param {Record<string, string>} env
 */
function expand(written, env) {
  const lookUp = (/** @type {string} */ name) => {
    const bare = name.replace(/[{}]/g, '');
    return Object.hasOwn(env, bare) ? env[bare] : '';
  };
  /** @type {(string | undefined)[]} */
  const words = [undefined];
  const append = (/** @type {string} */ text) => words.push((words.pop() ?? '') + text);
  for (const [, single, double, escaped, variable, plain] of written.matchAll(PIECE)) {
    if (variable) {
      for (const [index, field] of lookUp(variable).split(/\s+/).entries()) {
        if (index > 0) words.push(undefined);
        if (field) append(field);
      }
    } else if (double !== undefined) {
      append(double.replace(INSIDE_QUOTES, (_, kept, name, other) => (other ? refuse(other) : (kept ?? lookUp(name)))));
    } else {
      if (plain && ('*?$'.includes(plain) || written.startsWith('~'))) refuse(written);
      append(single ?? escaped ?? plain);
    }
  }
  return words.filter((word) => word !== undefined);
}

/**
 * @param {string} text
 * @param {Record<string, string>} env
 * @returns {Script}
 */
function parse(text, env) {
  /** @type {Script} */
  const script = [];
  /** @type {Stage | undefined} */
  let stage;
  /** @type {Redirection | undefined} */
  let unfinished;
  let joint = ';';

  const currentStage = () => {
    if (stage) return stage;
    if (joint !== '|') script.push({ condition: joint, pipeline: [] });
    script.at(-1).pipeline.push((stage = { words: [], variables: {}, redirections: [] }));
    return stage;
  };
  /** @param {string} written */
  const addWord = (written) => {
    const { words, variables } = currentStage();
    const [, name, value] = (words.length === 0 && /^([A-Za-z_]\w*)=(.*)/s.exec(written)) || [];
    if (unfinished) unfinished.target = expand(written, env).join(' ');
    else if (name)
      Object.defineProperty(variables, name, {
        value: expand(value, env).join(' '),
        enumerable: true,
        configurable: true,
      });
    else if (words.length === 0 && KEYWORDS.includes(written)) refuse(written);
    else words.push(...expand(written, env));
    if (unfinished?.operator === '>&' && !/^[12]$/.test(unfinished.target)) refuse(`>&${written}`);
    unfinished = undefined;
  };
  /** @param {string} operator Empty at the end of the text. */
  const endStage = (operator) => {
    const mayBeEmpty = operator === '\n' || (operator === '' && joint === ';');
    if (unfinished || (stage ? stage.words.length === 0 : !mayBeEmpty)) refuse(text);
    if (stage) joint = operator === '\n' ? ';' : operator;
    stage = undefined;
  };

  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < text.length;) {
    const [, separator, fd, operator, written, other] = TOKEN.exec(text);
    if (other) refuse(other);
    if (separator) endStage(separator);
    if (written) addWord(written);
    if (operator && unfinished) refuse(unfinished.operator + operator);
    if (operator) {
      unfinished = {
        fd: Number(fd || (operator === '<' ? 0 : 1)),
        operator: /** @type {any} */ (operator),
        target: '',
      };
      currentStage().redirections.push(unfinished);
    }
  }
  endStage('');
  return script;
}

module.exports = { parse };
