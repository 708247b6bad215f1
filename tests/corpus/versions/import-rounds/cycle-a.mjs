import './cycle-b.mjs';
globalThis.bodyRound = globalThis.round;
