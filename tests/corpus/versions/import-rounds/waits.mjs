globalThis.bodyRound = globalThis.round;
await null;
