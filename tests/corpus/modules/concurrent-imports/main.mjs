// Imports made together finish in the order of their graphs' depths, and two of one module share its evaluation.
for (const name of ['deep', 'flat', 'deep', 'flat']) import(`./${name}.mjs`).then(() => console.log('imported', name));
