function job(name, ms, succeeds) {
  return new Promise((resolve, reject) => {
    setTimeout(function finish() {
      console.log('job', name, 'ends');
      (succeeds ? resolve : reject)(name);
    }, ms);
  });
}

const jobs = [
  job('A', 100, false),
  job('B', 200, true),
  job('C', 300, true),
];

for (const method of ['all', 'race', 'any', 'allSettled']) {
  Promise[method](jobs).then(
    () => console.log(method, 'fulfils'),
    () => console.log(method, 'rejects'),
  );
}
