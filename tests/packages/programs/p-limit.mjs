import pLimit from 'p-limit';

const limit = pLimit(2);
const work = async (name) => {
  console.log('start', name, 'active', limit.activeCount, 'pending', limit.pendingCount);
  await new Promise(setImmediate);
  console.log('end', name);
  return name.toUpperCase();
};
console.log(await Promise.all(['a', 'b', 'c', 'd', 'e'].map((name) => limit(work, name))));
