// npm's hook before packing, which is also how an installation from git gets built.
import { realpathSync } from 'node:fs';
import { root } from './setup/machine.js';

// npm also calls it after installing the checkout's own packages, which should stay quick.
const { npm_command: command, INIT_CWD: calledFrom = root } = process.env;
const installingInCheckout = command !== 'pack' && command !== 'publish' && realpathSync(calledFrom) === root;
if (!installingInCheckout) await import('./build.js');
