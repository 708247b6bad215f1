console.log('named runs');
export const one = 1;
