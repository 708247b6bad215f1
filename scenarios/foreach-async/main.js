const sleep = (ms) => new Promise((r) => setTimeout(r, ms));

async function save(name) {
  await sleep(100);
  console.log('saved', name);
}

async function main() {
  const names = ['a', 'b'];
  names.forEach(async (name) => await save(name));
  console.log('all saved');
}

main();
