// The names that can be imported from CommonJS are found by patterns in its text.
for (const name of ['assigned', 'literal', 'passed-on']) {
  console.log(name, Object.keys(await import(`./${name}.cjs`)));
}
