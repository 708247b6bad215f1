/** What the visitor has chosen about the page itself. */
export type Preference = 'theme' | 'language' | 'difficulty';

const keyOf = (name: Preference) => `loopline.v1.${name}`;

/** The stored choice, if there is one and storage can be read. */
export function readPreference(name: Preference): string | undefined {
  try {
    return localStorage.getItem(keyOf(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a choice. Where storage fails, the choice lasts as long as the page. */
export function writePreference(name: Preference, value: string): void {
  try {
    localStorage.setItem(keyOf(name), value);
  } catch {
    // Losing a preference loses none of the visitor's work, so it needs no message.
  }
}
