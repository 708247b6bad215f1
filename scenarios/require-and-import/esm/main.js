console.log('main starts');

import { greet } from './greet.js';
import * as again from './greet.js';

console.log('same function:', again.greet === greet);
greet('main');
