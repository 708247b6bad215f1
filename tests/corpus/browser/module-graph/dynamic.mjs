console.log('dynamic');
let chain = Promise.resolve();
for (let turn = 1; turn <= 4; turn++) chain = chain.then(() => console.log('dynamic turn', turn));
export default 2;
