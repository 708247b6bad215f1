console.log('static');
queueMicrotask(() => console.log('microtask of static'));
export const value = 1;
