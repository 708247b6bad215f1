// node tools/node/write-api-table.js: rewrites docs/supported-api.md from the built engine.
import { writeFileSync } from 'node:fs';
import { loadBuiltSimulator } from '../corpus/runner.js';
import { API_PAGE, describeApi } from './api-table.js';

writeFileSync(API_PAGE, await describeApi(await loadBuiltSimulator()));
