for (const specifier of ['./lib', './folder', './nothing']) {
  await import(specifier).catch((error) => console.log(error.code, error.message.replaceAll(import.meta.dirname, '')));
}
