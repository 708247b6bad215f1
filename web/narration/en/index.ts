import type { Catalogue } from '../catalogue.ts';
import { browser } from './browser.ts';
import { endings } from './endings.ts';
import { loop } from './loop.ts';
import { microtasks } from './microtasks.ts';
import { program } from './program.ts';

export default { ...program, ...microtasks, ...loop, ...browser, ...endings } satisfies Catalogue as Catalogue;
