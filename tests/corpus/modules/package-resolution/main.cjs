// require and import follow "main", "exports" with its conditions and patterns, "imports" and a package's own name.
const fs = require('fs');
const path = require('path');

const files = {
  'plain/package.json': '{"main": "lib/start"}',
  'plain/lib/start.js': 'module.exports = "plain main"',
  'plain/lib/data.json': '\uFEFF{"from": "json"}',
  'bare/index.js': 'module.exports = "index of " + require("inner")',
  'bare/node_modules/inner/index.js': 'module.exports = "inner"',
  '@scope/dual/package.json': JSON.stringify({
    name: '@scope/dual',
    exports: {
      '.': { browser: './no.js', import: './module.mjs', require: './common.cjs' },
      './parts/*': './source/*.js',
      './parts/secret': null,
      './outside': '../plain/lib/start.js',
    },
    imports: { '#other': 'plain', '#own': { node: './source/one.js' } },
  }),
  '@scope/dual/module.mjs': 'import own from "#own"; export default "imported " + own',
  '@scope/dual/common.cjs': 'module.exports = [require("#other"), require("@scope/dual/parts/one")].join()',
  '@scope/dual/source/one.js': 'module.exports = "part one"',
};
for (const [name, content] of Object.entries(files)) {
  const file = path.join(__dirname, 'node_modules', name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

const describe = (error) => `${error.code} ${error.message.replaceAll(__dirname, '')}`;
const specifiers = ['plain', 'plain/lib/data', 'plain/lib', 'bare', '@scope/dual', '@scope/dual/parts/one'];
specifiers.push('@scope/dual/parts/secret', '@scope/dual/package.json', '@scope/dual/outside', './absent', 'node:absent');

(async () => {
  for (const specifier of specifiers) {
    try {
      console.log('require', specifier, require(specifier));
    } catch (error) {
      console.log('require', specifier, describe(error));
    }
    console.log('import', specifier, await import(specifier).then((namespace) => namespace.default, describe));
  }
})();
