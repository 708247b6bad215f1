// Four workers each add up a quarter of an array.
import { Worker, isMainThread, parentPort, workerData } from 'worker_threads';
import { fileURLToPath } from 'url';
import { readFile } from 'fs/promises';

if (isMainThread) {
  const numbers = Array.from({ length: 400 }, (_, index) => index);
  const part = (index) =>
    new Promise((resolve, reject) => {
      const worker = new Worker(fileURLToPath(import.meta.url), { workerData: numbers.slice(index * 100, ++index * 100) });
      worker.on('message', resolve).on('error', reject);
      worker.on('exit', (code) => code !== 0 && reject(new Error(`stopped with ${code}`)));
    });
  const sums = await Promise.all([0, 1, 2, 3].map(part));
  console.log(sums, sums.reduce((a, b) => a + b));
} else {
  await readFile(new URL(import.meta.url));
  parentPort.postMessage(workerData.reduce((a, b) => a + b));
  parentPort.close();
}
