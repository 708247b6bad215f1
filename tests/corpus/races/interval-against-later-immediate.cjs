let runs = 0; const id = setInterval(() => { if (runs++ === 0) return; clearInterval(id); console.log('interval'); }, 0);
console.log('executor');
setTimeout(() => { console.log('timeout'); setImmediate(() => console.log('imm')); }, 0);
