import english from './en/interface.ts';

export type MessageKey = keyof typeof english;
export type MessageArguments = Record<string, string | number>;
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

/** Messages by key: the default export of a file `LANGUAGE/NAME.ts`. No two files of a language share a key. */
export type Catalogue<Key extends string = string> = Record<Key, Message>;

/** Gives the text of a message in one language. */
export interface Translate<Key extends string = MessageKey> {
  (key: Key, args?: MessageArguments): string;
  language: string;
  /** Adds the messages of a feature that is loaded on demand, given its file from `en/`. */
  with<More extends string>(messages: Catalogue<More>): Translate<Key | More>;
}

/** Numbers that name a place in the source, and so take no thousands separator. */
const POSITIONS = new Set(['line', 'column']);

/** Binds a language's messages, of every feature, to its plural rules and number format. */
export function translator(language = 'en', translated: Catalogue = {}): Translate {
  const plurals = new Intl.PluralRules(language);
  const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 1 });
  const known: Catalogue = { ...english };
  const added = new WeakSet<Catalogue>();

  const translate = (key: string, args: MessageArguments = {}) => {
    const message = translated[key] ?? known[key];
    const text = typeof message === 'string' ? message : (message[plurals.select(Number(args.count))] ?? message.other);
    return text.replace(/\{(\w+)\}/g, (_, name: string) =>
      typeof args[name] === 'number' && !POSITIONS.has(name) ? numbers.format(args[name]) : String(args[name]),
    );
  };
  const t: Translate<string> = Object.assign(translate, {
    language,
    with(messages: Catalogue) {
      if (!added.has(messages)) Object.assign(known, messages);
      added.add(messages);
      return t;
    },
  });
  return t;
}
