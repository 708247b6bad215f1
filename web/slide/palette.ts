/**
 * Reads one theme's colours from the player's own style sheet, so that a slide always matches the page.
 * The result looks up `--name` properties and `.tone-name` or `.token-name` classes alike.
 */
export function readPalette(css: string, theme: 'light' | 'dark'): (name: string | undefined) => string {
  const colours = new Map<string | undefined, string | undefined>();
  const resolve = (value: string) => {
    const [, light, dark, property] = /light-dark\((#\w+), (#\w+)\)|var\(--([\w-]+)\)/.exec(value) ?? [];
    return property ? colours.get(property) : { light, dark }[theme];
  };
  for (const [, name, value] of css.matchAll(/--([\w-]+): (light-dark\(.+\));/g)) colours.set(name, resolve(value));
  for (const [, selectors, value] of css.matchAll(/([^{}]+)\{\s*(?:--tone|color): (.+);/g)) {
    for (const [, name] of selectors.matchAll(/\.(?:tone|token)-(\w+)/g)) colours.set(name, resolve(value));
  }
  return (name) => colours.get(name ?? 'muted') ?? colours.get('ink') ?? 'gray';
}
