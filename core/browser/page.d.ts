// `binding('page')`: the guest libraries' way to the event loop. page_binding.cpp implements it.

/** Names a task until it runs. */
type Ticket = number;

interface SharedBindings {
  page: {
    /** Task sources. Each message port has one of its own, numbered from `FIRST_PORT`. */
    INPUT: number;
    LOADING: number;
    PARSER: number;
    TIMER: number;
    POSTED_MESSAGE: number;
    NETWORK: number;
    FIRST_PORT: number;

    /** Tasks that run the browser's own `steps`. The trace shows them as `label`. */
    queueTask(source: number, label: string, steps: () => void): Ticket;
    delayTask(source: number, label: string, milliseconds: number, steps: () => void): Ticket;
    /** One that waits for `awaited`, until `releaseTask`. */
    holdTask(source: number, label: string, awaited: string, steps: () => void): Ticket;
    /** Without a latency, the answer comes from the page's own server. */
    awaitNetwork(label: string, latency: number | undefined, steps: () => void): Ticket;
    /** One that waits for a body to be read. */
    awaitBody(label: string, steps: () => void): Ticket;
    releaseTask(ticket: Ticket): void;
    cancelTask(ticket: Ticket): void;
    queueMicrotask(callback: () => void): void;
    /** The microtask of mutation observers, which the trace shows as the program's `callback`. */
    queueNotification(steps: () => void, callback: Function): void;

    /** Shows `callback` as waiting for `awaited`, and returns its identity in the trace. */
    addListener(callback: unknown, api: string, awaited: string): number;
    removeListener(listener: number, isSilent: boolean): void;
    /** Calls the program and reports what it throws. If that empties the stack, the microtasks then run. */
    callListener(listener: number, awaited: string, callback: Function, self: unknown, ...values: unknown[]): unknown;
    reportError(error: unknown): void;

    /** `performance.now()` */
    now(): number;
    /** The time, in a way that does not count as the program reading the clock. */
    glance(): number;
    timeOrigin: number;

    /** Paints what `snapshot` returns, now and at each frame after `invalidate`. */
    attachDocument(snapshot: () => string): void;
    invalidate(): void;
    /** Asks for the next frame as soon as possible. */
    hurryFrame(): void;
    /** Calls `callback` once the entry and its microtasks have run. False if the page has loaded by now. */
    whenParsed(callback: () => void): boolean;
    isModule(): boolean;

    /** The answer to a request. `path` is given for the page's own server. */
    answer(url: string, path: string | undefined): [status: number, body: string, latency?: number];
    /** The markup of the body. */
    body: string;
    /** The addresses of the page and of its script. */
    address: string;
    entry: string;
  };
}
