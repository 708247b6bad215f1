import './leaf.mjs';
console.log('deep runs');
