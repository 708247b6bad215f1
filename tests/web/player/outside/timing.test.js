import assert from 'node:assert/strict';
import { test } from 'node:test';
import { timeOfInput } from '../../../../web/player/outside/timing.ts';

const result = { time: 5000, resumable: false };
const server = { kind: 'request', name: 'port 3000', time: 7.4 };

test('an input comes at the moment that is shown, but not before its receiver is there', () => {
  assert.equal(timeOfInput({ result, time: 120.2, isAtEnd: false }, server, []), 121);
  assert.equal(timeOfInput({ result, time: 0, isAtEnd: false }, server, []), 8);
});

test('at the last step it comes after a pause, unless the budget would run out first', () => {
  assert.equal(timeOfInput({ result, time: 5000, isAtEnd: true }, server, []), 6000);
  assert.equal(timeOfInput({ result: { ...result, resumable: true }, time: 5000, isAtEnd: true }, server, []), 4950);
});

test('a line comes well after the one before it', () => {
  const stdin = { kind: 'stdin', name: 'input', time: 2 };
  assert.equal(timeOfInput({ result, time: 0, isAtEnd: false }, stdin, [{ kind: 'stdin', time: 2 }]), 1002);
});
