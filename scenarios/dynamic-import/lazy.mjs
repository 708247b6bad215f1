console.log('lazy.mjs runs');

export const answer = 42;
