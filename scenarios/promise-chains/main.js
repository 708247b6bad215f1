const order = new Promise(function make(resolve, reject) {
  console.log('work starts');
  resolve('tea');
  reject(new Error('too late'));
});

order
  .then(function serve(drink) {
    console.log('got', drink);
    throw new Error('spilled');
  })
  .then(() => console.log('drink it'))
  .catch(function recover(error) {
    console.log('caught', error.message);
    return 'water';
  })
  .then((drink) => console.log('then', drink));

console.log('end of script');
