// A slow name service for real Node, on this machine: one stand-in for dns.lookup and one for dns.resolve4.
import { execFileSync } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import path from 'node:path';

/** Far longer than the simulated delay, so that a busy machine keeps the order. */
const DELAY_MS = 200;

const HEADER_BYTES = 12;
/** A record for the question's name: type A, class IN, 60 seconds to live, 127.0.0.1. RFC 1035, section 4.1. */
const RECORD = Buffer.from('c00c' + '0001' + '0001' + '0000003c' + '0004' + '7f000001', 'hex');
/** A response without error, with one question and one answer. */
const FLAGS_AND_COUNTS = Buffer.from('8180' + '0001' + '0001' + '0000' + '0000', 'hex');

/** @param {Buffer} query */
function answer(query) {
  // The question's name ends with a zero, and its type and class take four bytes.
  const question = query.subarray(HEADER_BYTES, query.indexOf(0, HEADER_BYTES) + 5);
  return Buffer.concat([query.subarray(0, 2), FLAGS_AND_COUNTS, question, RECORD]);
}

/** Starts the service, keeping its files in `folder`. Node uses it when given `env`. @param {string} folder */
export async function startSlowNames(folder) {
  const library = path.join(folder, 'slow-lookup.so');
  const source = path.join(import.meta.dirname, 'slow-lookup.c');
  execFileSync(process.env.CC ?? 'clang', [
    '-shared',
    '-fPIC',
    `-DDELAY_MS=${DELAY_MS}`,
    source,
    '-o',
    library,
    '-ldl',
  ]);

  const server = createSocket('udp4', (query, { port, address }) => {
    setTimeout(() => server.send(answer(query), port, address), DELAY_MS);
  });
  await once(server.bind(0, '127.0.0.1'), 'listening');
  const preload = path.join(folder, 'name-server.cjs');
  writeFileSync(preload, `require('node:dns').setServers(['127.0.0.1:${server.address().port}']);\n`);

  return {
    env: { LD_PRELOAD: library, NODE_OPTIONS: `--require ${JSON.stringify(preload)}` },
    close: () => server.close(),
  };
}
