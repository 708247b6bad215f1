import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Failure, type Command } from '../command.ts';
import { DEFAULT_PORT, serveSite, type SiteServer } from '../site-server.ts';

/** This code runs from lib/. */
const SITE = path.join(fileURLToPath(import.meta.url), '../../dist');

async function listen(port: string | undefined): Promise<SiteServer> {
  if (port === undefined) return serveSite(SITE, DEFAULT_PORT).catch(() => serveSite(SITE));
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Failure(`--port must be from 0 to 65535, not "${port}".`);
  return serveSite(SITE, Number(port)).catch((error: NodeJS.ErrnoException) => {
    const reason = error.code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${error.code})`;
    throw new Failure(`Port ${port} ${reason}. Choose another with --port.`);
  });
}

export default {
  summary: 'Serves the page on this machine.',
  operands: [],
  options: { port: { value: 'N', help: `The port (default: ${DEFAULT_PORT}, or any free one)` } },

  async run({ options }) {
    if (!existsSync(path.join(SITE, 'index.html'))) throw new Failure('The page is not built. Run npm run build.');
    const { url } = await listen(options.port);
    console.log(`Loopline is at ${url}`);
    return 0;
  },
} satisfies Command;
