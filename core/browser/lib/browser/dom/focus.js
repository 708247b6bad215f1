// Which element has the focus. https://html.spec.whatwg.org/multipage/interaction.html#focus

const { fire } = require('browser/event-target');
const { FocusEvent } = require('browser/events');

/** @type {any} */
let current = null;

const focused = () => (current?.isConnected ? current : null);

/** @param {any} element */
const isFocusable = (element) =>
  element.isConnected && element.matches(':is(button, input, select, textarea, a[href], [tabindex]):not(:disabled)');

/** @param {object} target @param {string[]} types @param {object | null} relatedTarget */
function announce(target, [plain, bubbling], relatedTarget) {
  fire(target, new FocusEvent(plain, { relatedTarget }));
  fire(target, new FocusEvent(bubbling, { relatedTarget, bubbles: true }));
}

/** @param {object | null} element */
function moveTo(element) {
  const old = focused();
  if (old === element) return;
  current = null;
  if (old) announce(old, ['blur', 'focusout'], element);
  // A listener may have moved the focus elsewhere.
  if (current || !element) return;
  current = element;
  announce(element, ['focus', 'focusin'], old);
}

module.exports = { focused, isFocusable, moveTo };
