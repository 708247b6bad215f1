export let status = 'loading';

import { report } from './reporter.js';

status = 'ready';
console.log('main says', status);
report();
