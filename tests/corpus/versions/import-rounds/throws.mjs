globalThis.bodyRound = globalThis.round;
throw new Error('evaluation');
