// The kinds of event that only add fields to `Event`.

const { requireCount } = require('browser/failures');
const { Event } = require('web/event');
const { defineInterface } = require('web/interface');

/**
 * @param {string} name
 * @param {any} Base
 * @param {Record<string, unknown>} defaults The fields, as they are when the options leave them out.
 * @returns {any}
 */
function defineEvent(name, Base, defaults) {
  const Kind = class extends Base {
    /** @type {Record<string, unknown>} */
    #fields = {};

    /** @param {unknown} type @param {Record<string, unknown> | null} [options] */
    constructor(type, options = undefined) {
      requireCount(name, arguments.length, 1);
      super(type, options);
      for (const [key, usual] of Object.entries(defaults)) {
        this.#fields[key] = options?.[key] === undefined ? usual : options[key];
      }
    }

    static {
      for (const key of Object.keys(defaults)) {
        Object.defineProperty(this.prototype, key, {
          get() {
            return this.#fields[key];
          },
          configurable: true,
        });
      }
    }
  };
  defineInterface(Object.defineProperty(Kind, 'name', { value: name }));
  return Kind;
}

const MODIFIERS = { ctrlKey: false, shiftKey: false, altKey: false, metaKey: false };
/** There is no layout, so every click is at the origin. */
const POSITION = { screenX: 0, screenY: 0, clientX: 0, clientY: 0, pageX: 0, pageY: 0, offsetX: 0, offsetY: 0 };

const UIEvent = defineEvent('UIEvent', Event, { detail: 0, view: null });
const MouseEvent = defineEvent('MouseEvent', UIEvent, {
  ...MODIFIERS,
  ...POSITION,
  button: 0,
  buttons: 0,
  relatedTarget: null,
});

module.exports = {
  UIEvent,
  MouseEvent,
  PointerEvent: defineEvent('PointerEvent', MouseEvent, { pointerId: 0, pointerType: '', isPrimary: false }),
  KeyboardEvent: defineEvent('KeyboardEvent', UIEvent, { ...MODIFIERS, key: '', code: '', keyCode: 0, repeat: false }),
  FocusEvent: defineEvent('FocusEvent', UIEvent, { relatedTarget: null }),
  InputEvent: defineEvent('InputEvent', UIEvent, { data: null, inputType: '' }),
  SubmitEvent: defineEvent('SubmitEvent', Event, { submitter: null }),
  MessageEvent: defineEvent('MessageEvent', Event, {
    data: null,
    origin: '',
    lastEventId: '',
    source: null,
    ports: [],
  }),
  ErrorEvent: defineEvent('ErrorEvent', Event, { message: '', filename: '', lineno: 0, colno: 0, error: undefined }),
  PromiseRejectionEvent: defineEvent('PromiseRejectionEvent', Event, { promise: undefined, reason: undefined }),
  ProgressEvent: defineEvent('ProgressEvent', Event, { lengthComputable: false, loaded: 0, total: 0 }),
};
