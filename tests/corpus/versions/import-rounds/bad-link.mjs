export { absent } from './leaf.mjs';
