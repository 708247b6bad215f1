// A refresh in the checkpoint just before a due timer is lost: the timer fires, and only once.
setTimeout(() => process.nextTick(() => second.refresh()), 30);
const second = setTimeout(() => console.log('second'), 30);
setTimeout(() => console.log('third'), 30);
for (const until = Date.now() + 40; Date.now() < until; );
