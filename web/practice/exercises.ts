/** The kinds of exercise, by the names that addresses, embeds and stored progress use. */
export const EXERCISES = ['predict', 'sort', 'next'] as const;
export type Exercise = (typeof EXERCISES)[number];
