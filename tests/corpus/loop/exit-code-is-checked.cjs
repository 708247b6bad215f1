// exitCode takes an integer or a string that holds one.
for (const code of ['3', 1.5, 'three', null, {}, 258]) {
  try {
    process.exitCode = code;
    console.log(process.exitCode);
  } catch (error) {
    console.log(error.code, error.message);
  }
}
