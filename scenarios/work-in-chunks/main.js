setTimeout(() => console.log('request served'), 10);

async function crunch() {
  for (let part = 1; part <= 3; part++) {
    const until = Date.now() + 30;
    while (Date.now() < until);
    console.log('part', part);
    await new Promise((resolve) => setImmediate(resolve));
  }
}

crunch();
