export default Object.assign(
  {},
  ...Object.values(import.meta.glob<object>('./*.ts', { eager: true, import: 'default' })),
);
