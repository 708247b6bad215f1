const value = 'the whole of module.exports';
export { value as 'module.exports' };
