// https://nodejs.org/docs/latest-v22.x/api/util.html#utilparseargsconfig

const { errorWithCode } = require('internal/errors');
const { validateArray, validateObject, validateOneOf } = require('internal/validators');

/**
 * @typedef {Record<string, { type: string, short?: string, multiple?: boolean, default?: unknown }>} Options
 * @typedef {{ kind: string, index: number, name?: string, rawName?: string, value?: string, inlineValue?: boolean }} Token
 */

/** @param {string} code @param {string} message */
const mistake = (code, message) => errorWithCode(TypeError, `ERR_PARSE_ARGS_${code}`, message);

/** @param {string[]} args @param {Options} options */
function tokenize(args, options) {
  /** @type {Token[]} */
  const tokens = [];
  let isPastOptions = false;
  for (let index = 0; index < args.length; index++) {
    const arg = args[index];
    /**
     * @param {string} name
     * @param {string} rawName
     * @param {string} [inline]
     */
    const addOption = (name, rawName, inline) => {
      const token = {
        kind: 'option',
        name,
        rawName,
        index,
        value: inline,
        inlineValue: inline === undefined ? undefined : true,
      };
      if (inline === undefined && options[name]?.type === 'string' && index + 1 < args.length) {
        Object.assign(token, { value: args[++index], inlineValue: false });
      }
      tokens.push(token);
    };
    if (isPastOptions || arg === '-' || !arg.startsWith('-')) {
      tokens.push({ kind: 'positional', index, value: arg });
    } else if (arg === '--') {
      tokens.push({ kind: 'option-terminator', index });
      isPastOptions = true;
    } else if (arg.startsWith('--')) {
      const [, name, inline] = /^--(.[^=]*)(?:=(.*))?$/s.exec(arg);
      addOption(name, `--${name}`, inline);
    } else {
      for (let at = 1; at < arg.length; at++) {
        const name = Object.keys(options).find((each) => options[each].short === arg[at]) ?? arg[at];
        const takesRest = options[name]?.type === 'string' && at + 1 < arg.length;
        addOption(name, `-${arg[at]}`, takesRest ? arg.slice(at + 1) : undefined);
        if (takesRest) break;
      }
    }
  }
  return tokens;
}

/**
 * @param {Token} token
 * @param {Options[string] | undefined} option
 * @param {boolean} allowPositionals
 */
function checkOption({ name, rawName, value, inlineValue }, option, allowPositionals) {
  if (!option) {
    const hint = `. To specify a positional argument starting with a '-', place it at the end of the command after '--', as in '-- "${rawName}"`;
    throw mistake('UNKNOWN_OPTION', `Unknown option '${rawName}'${allowPositionals ? hint : ''}`);
  }
  const names = option.short ? `-${option.short}, --${name}` : `--${name}`;
  if (option.type === 'string' && value === undefined)
    throw mistake('INVALID_OPTION_VALUE', `Option '${names} <value>' argument missing`);
  if (option.type === 'boolean' && value !== undefined)
    throw mistake('INVALID_OPTION_VALUE', `Option '${names}' does not take an argument`);
  if (inlineValue === false && value.length > 1 && value.startsWith('-')) {
    const example = rawName.startsWith('--') ? `'${rawName}=-XYZ'` : `'--${name}=-XYZ' or '${rawName}-XYZ'`;
    const lines = [
      `Option '${rawName}' argument is ambiguous.`,
      `Did you forget to specify the option argument for '${rawName}'?`,
      `To specify an option argument starting with a dash use ${example}.`,
    ];
    throw mistake('INVALID_OPTION_VALUE', lines.join('\n'));
  }
}

/** @param {Record<string, any>} [config] */
function parseArgs(config = {}) {
  const { args = binding('process').process.argv.slice(2), strict = true, allowPositionals = !strict } = config;
  validateArray(args, 'args');
  validateObject(config.options ?? {}, 'options');
  /** @type {Options} */
  const options = Object.assign(Object.create(null), config.options);
  for (const [name, { type }] of Object.entries(options))
    validateOneOf(type, `options.${name}.type`, ['string', 'boolean']);

  const tokens = tokenize(args, options);
  const values = Object.create(null);
  const positionals = [];
  for (const token of tokens) {
    if (token.kind === 'positional') {
      const message = `Unexpected argument '${token.value}'. This command does not take positional arguments`;
      if (!allowPositionals) throw mistake('UNEXPECTED_POSITIONAL', message);
      positionals.push(token.value);
    } else if (token.kind === 'option') {
      const isNegated =
        config.allowNegative && token.name.startsWith('no-') && !options[token.name] && token.value === undefined;
      if (isNegated) token.name = token.name.slice('no-'.length);
      if (strict) checkOption(token, options[token.name], allowPositionals);
      const value = token.value ?? !isNegated;
      values[token.name] = options[token.name]?.multiple ? [...(values[token.name] ?? []), value] : value;
    }
  }
  for (const [name, option] of Object.entries(options)) {
    if (option.default !== undefined) values[name] ??= option.default;
  }
  return { values, positionals, ...(config.tokens && { tokens }) };
}

module.exports = { parseArgs };
