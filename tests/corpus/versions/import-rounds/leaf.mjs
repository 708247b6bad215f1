globalThis.bodyRound = globalThis.round;
