/** The part of a program's styles that the preview shows: what can neither load anything nor leave its box. */

const PROPERTIES = new RegExp(
  `^(${[
    'color|background(-color)?|opacity|visibility|display|overflow|white-space',
    '(min-|max-)?(width|height)|(margin|padding)(-(top|right|bottom|left))?',
    'border(-(top|right|bottom|left|width|style|color|radius))?',
    'position|top|right|bottom|left|transform|translate|rotate|scale',
    'font-(size|weight|style)|text-(align|decoration|transform)|line-height',
    'flex(-(direction|wrap))?|gap|justify-content|align-items',
  ].join('|')})$`,
);

/** No quote, backslash, colon, semicolon or "!", so that a value cannot spell an address or another declaration. */
const VALUE = /^[\w\s#%.,()+*/-]{1,200}$/;
const FUNCTION = /^(rgba?|hsla?|calc|min|max|(translate|scale|skew)[xy]?|rotate|linear-gradient|)\($/i;

function isSafe([property, value]: [string, string]): boolean {
  const functions = value.match(/[\w-]*\(/g) ?? [];
  const isWhole = functions.length === value.split(')').length - 1 && !value.includes('/*');
  return PROPERTIES.test(property) && VALUE.test(value) && isWhole && functions.every((name) => FUNCTION.test(name));
}

export function safeStyle(style: Record<string, string> = {}): string {
  return Object.entries(style)
    .filter(isSafe)
    .map(([property, value]) => `${property}: ${value};`)
    .join('');
}
