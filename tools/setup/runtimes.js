// Finds or installs the browsers and the releases of Node that the suites compare with.
import { browserPath } from './browser.js';
import { ORACLE_VERSIONS, oracleNode } from './environments.js';

browserPath();
browserPath('firefox');
for (const runtime of /** @type {(keyof ORACLE_VERSIONS)[]} */ (Object.keys(ORACLE_VERSIONS)))
  await oracleNode(runtime);
