// node tools/exec.js COMMAND…: runs one command with the toolchain on PATH.
import { withToolchain } from './setup/toolchain.js';

const [command = 'cmake', ...args] = process.argv.slice(2);
await withToolchain((toolchain) => toolchain.run(command, args));
