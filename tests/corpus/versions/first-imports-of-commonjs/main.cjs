// On Node 18 both wait for the scanner of exports to be compiled, and then go on together.
for (const name of ['first', 'second']) import(`./${name}.cjs`).then(() => console.log(name, 'is imported'));
process.nextTick(() => console.log('tick'));
