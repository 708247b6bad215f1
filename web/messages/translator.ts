import { english } from './english.ts';

export type MessageKey = keyof typeof english;
export type MessageArguments = Record<string, string | number>;
type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

/** One language's interface strings: the default export of `catalogues/<language>.ts`. */
export type Catalogue = Record<MessageKey, Message>;

/** Gives the text of a message in one language. */
export interface Translate {
  (key: MessageKey, args?: MessageArguments): string;
  language: string;
}

/** Numbers that name a place in the source, and so take no thousands separator. */
const POSITIONS = new Set(['line', 'column']);

/** Binds a catalogue to its language's plural rules and number format. */
export function translator(language = 'en', catalogue: Catalogue = english): Translate {
  const plurals = new Intl.PluralRules(language);
  const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 1 });
  const translate = (key: MessageKey, args: MessageArguments = {}) => {
    const message = catalogue[key];
    const text = typeof message === 'string' ? message : (message[plurals.select(Number(args.count))] ?? message.other);
    return text.replace(/\{(\w+)\}/g, (_, name: string) =>
      typeof args[name] === 'number' && !POSITIONS.has(name) ? numbers.format(args[name]) : String(args[name]),
    );
  };
  return Object.assign(translate, { language });
}
