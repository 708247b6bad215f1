// https://xhr.spec.whatwg.org/

const page = binding('page');
const { EventTarget, defineEventHandler, fire } = require('browser/event-target');
const { ProgressEvent } = require('browser/events');
const { fail, refuseTheRest } = require('browser/failures');
const { resolveAddress, sendRequest } = require('browser/network');

const STATES = { UNSENT: 0, OPENED: 1, HEADERS_RECEIVED: 2, LOADING: 3, DONE: 4 };

class XMLHttpRequest extends EventTarget {
  responseType = '';
  timeout = 0;
  withCredentials = false;
  #state = STATES.UNSENT;
  #url = '';
  /** @type {{ url: string, status: number, statusText: string, type: string, body: string } | undefined} */
  #answer;
  /** The tasks of the request that is under way, if one is. @type {Ticket[] | undefined} */
  #tasks;

  get readyState() {
    return this.#state;
  }

  get status() {
    return this.#answer?.status ?? 0;
  }

  get statusText() {
    return this.#answer?.statusText ?? '';
  }

  get responseURL() {
    return this.#answer?.url ?? '';
  }

  get responseText() {
    return this.#state >= STATES.LOADING ? (this.#answer?.body ?? '') : '';
  }

  get response() {
    if (/^(text)?$/.test(this.responseType)) return this.responseText;
    if (this.responseType !== 'json') binding('host').refuse(`the response type ${this.responseType}`, 'json');
    try {
      return this.#state === STATES.DONE ? JSON.parse(this.responseText) : null;
    } catch {
      return null;
    }
  }

  /** @param {unknown} name */
  getResponseHeader(name) {
    return (`${name}`.toLowerCase() === 'content-type' && this.#answer?.type) || null;
  }

  /** No reply depends on a request's headers. */
  setRequestHeader() {}

  /** @param {unknown} _method @param {unknown} url */
  open(_method, url, isAsync = true) {
    if (!isAsync) binding('host').refuse('a synchronous XMLHttpRequest', 'an asynchronous one');
    this.#url = resolveAddress(`${url}`) ?? fail('XMLHttpRequest.open', 'Invalid URL', 'SyntaxError');
    this.#stop();
    this.#answer = undefined;
    if (this.#state !== STATES.OPENED) this.#enter(STATES.OPENED);
  }

  send() {
    if (this.#state !== STATES.OPENED || this.#tasks) {
      fail('XMLHttpRequest.send', "The object's state must be OPENED.", 'InvalidStateError');
    }
    const tasks = (this.#tasks = []);
    this.#report('loadstart');
    if (this.#tasks !== tasks) return;
    tasks.push(sendRequest(this.#url, (answer) => (answer ? this.#receive(answer, tasks) : this.#end('error'))));
    if (this.timeout > 0) tasks.push(page.delayTask(page.TIMER, 'timeout', +this.timeout, () => this.#end('timeout')));
  }

  abort() {
    if (this.#tasks) this.#end('abort');
    if (this.#state === STATES.DONE) this.#state = STATES.UNSENT;
  }

  /** A listener may abort or open the request at any point, which replaces `tasks`. */
  #receive(/** @type {any} */ answer, /** @type {Ticket[]} */ tasks) {
    this.#answer = answer;
    this.#enter(STATES.HEADERS_RECEIVED);
    if (answer.body && this.#tasks === tasks) this.#enter(STATES.LOADING);
    if (answer.body && this.#tasks === tasks) this.#report('progress');
    if (this.#tasks === tasks) tasks.push(page.awaitBody('body', () => this.#end('load')));
  }

  /** @param {string} type */
  #end(type) {
    this.#stop();
    if (type !== 'load') this.#answer = undefined;
    this.#enter(STATES.DONE);
    this.#report(type);
    this.#report('loadend');
  }

  #stop() {
    for (const ticket of this.#tasks ?? []) page.cancelTask(ticket);
    this.#tasks = undefined;
  }

  /** @param {number} state */
  #enter(state) {
    this.#state = state;
    fire(this, 'readystatechange');
  }

  /** @param {string} type */
  #report(type) {
    const loaded = this.responseText.length;
    fire(this, new ProgressEvent(type, { lengthComputable: loaded > 0, loaded, total: loaded }));
  }
}

for (const type of ['readystatechange', 'loadstart', 'progress', 'load', 'loadend', 'error', 'abort', 'timeout']) {
  defineEventHandler(XMLHttpRequest.prototype, type);
}
require('web/interface').defineInterface(XMLHttpRequest, STATES);
refuseTheRest(XMLHttpRequest);

module.exports = { XMLHttpRequest };
