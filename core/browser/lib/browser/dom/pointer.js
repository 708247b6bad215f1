// A real click: the mouse comes to an element, its button goes down, and comes up. https://w3c.github.io/pointerevents/

const page = binding('page');
const { document } = require('browser/dom/document');
const focus = require('browser/dom/focus');
const { fire, heardTypes } = require('browser/event-target');
const { MouseEvent, PointerEvent } = require('browser/events');

/** How long the button stays down. */
const PRESS_MS = 80;

/** The elements that the mouse is in, innermost first. @type {any[]} */
let hovered = [];

/** @param {any} element @returns {any[]} */
const lineageOf = (element) => (element ? [element, ...lineageOf(element.parentElement)] : []);

/** @param {object} target @param {string} type @param {object} [fields] */
function send(target, type, fields) {
  const bubbles = !/enter|leave/.test(type);
  const options = { bubbles, cancelable: bubbles, composed: bubbles, view: globalThis, ...fields };
  if (type.startsWith('mouse')) return fire(target, new MouseEvent(type, options));
  return fire(target, new PointerEvent(type, { pointerId: 1, pointerType: 'mouse', isPrimary: true, ...options }));
}

/** @param {object} target */
function moveTo(target) {
  const [left, entered] = [hovered, lineageOf(target)];
  hovered = entered;
  if (left[0] === target) return;
  for (const device of ['pointer', 'mouse']) {
    if (left[0]?.isConnected) send(left[0], `${device}out`, { relatedTarget: target });
    for (const element of left) if (element.isConnected && !entered.includes(element)) send(element, `${device}leave`);
    send(target, `${device}over`, { relatedTarget: left[0] });
    for (const element of entered.toReversed()) if (!left.includes(element)) send(element, `${device}enter`);
  }
  for (const device of ['pointer', 'mouse']) send(target, `${device}move`);
}

/** Clicks the first element that matches, if there is one by now. @param {string} selector */
function clickAsUser(selector) {
  const target = document.querySelector(selector);
  if (!target) return;
  const isEnabled = () => !target.closest(':disabled');
  moveTo(target);
  const hearsMouse = send(target, 'pointerdown', { buttons: 1 });
  if (isEnabled() && (!hearsMouse || send(target, 'mousedown', { buttons: 1, detail: 1 }))) {
    focus.moveTo(lineageOf(target).find(focus.isFocusable) ?? null);
  }

  const release = () => {
    if (target.isConnected) send(target, 'pointerup');
    if (target.isConnected && isEnabled() && hearsMouse) send(target, 'mouseup', { detail: 1 });
    if (target.isConnected && isEnabled()) send(target, 'click', { detail: 1 });
    page.hurryFrame();
  };
  // The release is a task of its own. It is shown as one only to a program that can tell.
  const hearsPress = [...heardTypes].some((type) => /^((pointer|mouse)(?!up)|focus|blur)/.test(type));
  if (!hearsPress) return release();
  page.hurryFrame();
  page.delayTask(page.INPUT, 'mouseup', PRESS_MS, release);
}

module.exports = { clickAsUser };
