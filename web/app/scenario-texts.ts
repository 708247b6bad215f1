// The files of all built-in scenarios. They are small and alike, so one download is cheaper than one for each.
export default import.meta.glob<string>(['./*/**/*', '!**/lesson.json'], {
  base: '../../scenarios',
  query: '?raw',
  import: 'default',
  eager: true,
});
