/**
 * Builds the engine into build/engine, the site into dist/ and the command line and API into lib/.
 * @param {import('../setup/toolchain.js').Toolchain} toolchain
 */
export async function buildProduct(toolchain) {
  console.log('Building the engine. The first time takes several minutes.');
  await toolchain.build('wasm');
  // These run on the environment's Node, which reads TypeScript.
  await toolchain.run('node', ['tools/build/resources.js']);
  await toolchain.run('node', ['tools/build/bundle.js']);
}
