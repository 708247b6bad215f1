class Vector {
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }
  plus(other) {
    return new Vector(this.x + other.x, this.y + other.y);
  }
  get size() {
    return this.x + this.y;
  }
}

function run() {
  let position = new Vector(0, 0);
  const step = new Vector(1, 2);
  const counters = { even: 0, odd: 0, sizes: 0 };
  for (let i = 0; i < 400_000; i++) {
    position = position.plus(step);
    if (position.x % 2 === 0) counters.even++;
    else counters.odd++;
    counters.sizes += position.size % 7;
  }
  const tally = {};
  const names = ['tick', 'timer', 'immediate', 'poll', 'close'];
  for (let i = 0; i < 400_000; i++) {
    const { name, weight } = { name: names[i % 5], weight: i & 3 };
    tally[name] = (tally[name] ?? 0) + weight;
  }
  return JSON.stringify([counters, tally]);
}
console.log(run());
