import './leaf.mjs';
import './middle.mjs';
globalThis.bodyRound = globalThis.round;
