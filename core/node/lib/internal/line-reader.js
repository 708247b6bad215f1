// What both kinds of `readline.Interface` share: lines from a stream that is not a terminal.

const { nextTick } = binding('process');
const EventEmitter = require('events');
const { onAbort } = require('internal/events/abort-listener');
const { ListenerGroup } = require('internal/streams/listener-group');
const { fail, validateAbortSignal, validateString } = require('internal/validators');
const { StringDecoder } = require('string_decoder');

/** The method behind `question`. */
const ASK = Symbol('ask');

const MOST_UNREAD_LINES = 1024;

class LineReader extends EventEmitter {
  line = '';
  terminal = false;
  /** @type {string[]} */
  history = [];
  #decoder = new StringDecoder();
  #prompt;
  /** The text after the last line break. */
  #unfinished = '';
  #endedWithReturn = false;
  /** @type {{ answer: (line: string) => void, usualPrompt: string } | undefined} */
  #question;
  /** @type {AsyncIterableIterator<string> | undefined} */
  #lines;

  /** @param {any} first The input, or all options. @param {any} [second] The output. */
  constructor(first, second) {
    super();
    const {
      input,
      output,
      prompt = '> ',
      signal,
      terminal,
    } = first?.input ? first : /** @type {any} */ ({ input: first, output: second });
    if (terminal && output) binding('host').refuse('readline on a terminal', 'terminal: false');
    validateAbortSignal(signal, 'options.signal');
    this.input = input;
    this.output = output;
    this.#prompt = prompt;

    const listeners = new ListenerGroup();
    listeners.add(input, 'error', (/** @type {unknown} */ error) => this.emit('error', error));
    listeners.add(input, 'data', (/** @type {unknown} */ chunk) => this.#take(chunk));
    listeners.add(input, 'end', () => {
      if (this.#unfinished !== '') this.emit('line', this.#unfinished);
      this.close();
    });
    this.once('close', () => listeners.removeAll());
    if (signal?.aborted) nextTick(() => this.close());
    else if (signal) {
      const forgetSignal = onAbort(signal, () => this.close());
      this.once('close', forgetSignal);
    }
    input.resume();
  }

  /** @param {string} prompt */
  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  getPrompt() {
    return this.#prompt;
  }

  prompt() {
    this.resume();
    validateString(this.#prompt, 'stringToWrite');
    this.output?.write(this.#prompt);
  }

  pause() {
    if (this.paused) return undefined;
    this.input.pause();
    this.paused = true;
    this.emit('pause');
    return this;
  }

  resume() {
    if (!this.paused) return undefined;
    this.input.resume();
    this.paused = false;
    this.emit('resume');
    return this;
  }

  /**
   * As if it had come from the input.
   * @param {unknown} data
   */
  write(data) {
    this.resume();
    if (data !== undefined && data !== null) this.#take(data);
  }

  close() {
    if (this.closed) return;
    this.pause();
    this.closed = true;
    this.emit('close');
  }

  [Symbol.asyncIterator]() {
    const options = { close: ['close'], highWaterMark: MOST_UNREAD_LINES };
    return (this.#lines ??= require('internal/events/waiting').on(this, 'line', options, ([line]) => line));
  }

  [Symbol.for('nodejs.dispose')]() {
    this.close();
  }

  /**
   * While one question is open, another only repeats its prompt.
   * @param {string} query
   * @param {(line: string) => void} callback
   * @param {AbortSignal} [signal]
   * @param {() => void} [onCancel]
   */
  [ASK](query, callback, signal, onCancel) {
    if (this.closed) fail('ERR_USE_AFTER_CLOSE', 'readline');
    const stopListening =
      signal &&
      onAbort(signal, () => {
        if (this.#endQuestion()) this.output?.write('\r\n');
        onCancel?.();
      });
    if (!this.#question) {
      /** @param {string} line */
      const answer = (line) => {
        stopListening?.();
        callback(line);
      };
      this.#question = { answer, usualPrompt: this.#prompt };
      this.setPrompt(query);
    }
    this.prompt();
  }

  #endQuestion() {
    const question = this.#question;
    this.#question = undefined;
    if (question) this.setPrompt(question.usualPrompt);
    return question;
  }

  /** @param {unknown} chunk */
  #take(chunk) {
    const decoded = this.#decoder.write(chunk);
    const text = this.#endedWithReturn ? decoded.replace(/^\n/, '') : decoded;
    this.#endedWithReturn = text.endsWith('\r');
    const lines = text.split(/\r\n|[\r\n\u2028\u2029]/);
    lines[0] = this.#unfinished + lines[0];
    this.#unfinished = lines.pop();
    for (const line of lines) {
      const question = this.#endQuestion();
      if (question) question.answer(line);
      else this.emit('line', line);
    }
  }
}

module.exports = { ASK, LineReader };
