import type { Catalogue } from '../catalogue.ts';
import { browser } from './browser.ts';
import { endings } from './endings.ts';
import { loop } from './loop.ts';
import { microtasks } from './microtasks.ts';
import { network } from './network.ts';
import { order } from './order.ts';
import { ownCallbacks } from './own-callbacks.ts';
import { program } from './program.ts';
import { threads } from './threads.ts';

export default {
  ...program,
  ...microtasks,
  ...loop,
  ...network,
  ...ownCallbacks,
  ...threads,
  ...browser,
  ...endings,
  ...order,
} satisfies Catalogue as Catalogue;
