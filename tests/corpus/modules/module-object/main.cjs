// What `module` and `require` tell of the files loaded so far.
const { basename } = require('path');
const Module = require('module');
const child = require('./child.cjs');

console.log(module.id, basename(module.filename), module.path === __dirname, module.loaded, module.parent);
console.log(child.parent === module, child.loaded, child.id === child.filename, module.children[0] === child);
console.log(Object.keys(require.cache).map((file) => basename(file)));
console.log(module instanceof Module, module.paths[0] === `${__dirname}/node_modules`, process.mainModule === module);
console.log(require.resolve('fs'), require.resolve('node:fs'), require.resolve.paths('fs'), arguments.length);
console.log(module.require('./child.cjs') === child, Module.createRequire(__filename)('./child.cjs') === child);
console.log(Module.isBuiltin('node:test'), Module.isBuiltin('test'), Module.builtinModules.includes('fs/promises'));

require.cache[child.filename] = { exports: 'replaced' };
console.log(require('./child.cjs'));
for (const request of ['', 5, './broken.json']) {
  try {
    if (request) require('fs').writeFileSync('broken.json', '{');
    require(request);
  } catch (error) {
    console.log(error.name, error.code, error.message.replace(__dirname, ''));
  }
}
