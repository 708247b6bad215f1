function job(name, ms, succeeds) {
  return new Promise(function start(resolve, reject) {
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

function watch(name, promise) {
  const fulfilled = () => console.log(name, 'fulfils');
  const rejected = () => console.log(name, 'rejects');
  promise.then(fulfilled, rejected);
}

watch('all', Promise.all(jobs));
watch('race', Promise.race(jobs));
watch('any', Promise.any(jobs));
watch('allSettled', Promise.allSettled(jobs));
