// What Node adds to the errors that come of mixing up the two module systems.

const COMMONJS_VARIABLES = ['require', 'module', 'exports', '__filename', '__dirname'];

/** The message for a named import that a CommonJS file is not seen to export. @param {string} specifier @param {string} name */
function onMissingName(specifier, name) {
  return (
    `Named export '${name}' not found. The requested module '${specifier}' is a CommonJS module, ` +
    'which may not support all module.exports as named exports.\n' +
    'CommonJS modules can always be imported via the default export, for example using:\n\n' +
    `import pkg from '${specifier}';\nconst { ${name} } = pkg;\n`
  );
}

/**
 * Explains a use of one of CommonJS's variables in the ES module at `path`.
 * @param {Error & { code?: string }} error
 * @param {string} path
 * @param {boolean} hasTopLevelAwait
 */
function onEvaluationError(error, path, hasTopLevelAwait) {
  const original = error.message;
  const variable = COMMONJS_VARIABLES.find((name) => original === `${name} is not defined`);
  if (error.name !== 'ReferenceError' || variable === undefined) return;

  if (hasTopLevelAwait) {
    error.code = 'ERR_AMBIGUOUS_MODULE_SYNTAX';
    error.message =
      'Cannot determine intended module format because both require() and top-level await are present. ' +
      'If the code is intended to be CommonJS, wrap await in an async function. ' +
      'If the code is intended to be an ES module, replace require() with import.';
  } else {
    error.message += ` in ES module scope${variable === 'require' ? ', you can use import instead' : ''}`;
    const owner = path.endsWith('.js') ? require('internal/modules/packages').packageOf(path) : undefined;
    if (owner?.type === 'module') {
      error.message +=
        "\nThis file is being treated as an ES module because it has a '.js' file extension and " +
        `'${owner.file}' contains "type": "module". To treat it as a CommonJS script, ` +
        "rename it to use the '.cjs' file extension.";
    }
  }
  error.stack = error.stack?.replace(original, () => error.message);
}

module.exports = { onEvaluationError, onMissingName };
