// https://nodejs.org/docs/latest-v22.x/api/http.html

const { Agent, GLOBAL_AGENT_OPTIONS } = require('internal/http/agent');
const { validateHeaderName, validateHeaderValue } = require('internal/http/fields');
const { IncomingMessage } = require('internal/http/incoming');
const { METHODS, STATUS_CODES } = require('internal/http/names');
const { OutgoingMessage } = require('internal/http/outgoing');
const { MAX_HEADER_SIZE } = require('internal/http/parser');
const { ClientRequest, requestFunctions } = require('internal/http/request');
const { ServerResponse } = require('internal/http/response');
const { fetchClient } = require('internal/http/costs');
const { Server } = require('internal/http/server');

const http = {
  METHODS,
  STATUS_CODES,
  Agent,
  ClientRequest,
  IncomingMessage,
  OutgoingMessage,
  Server,
  ServerResponse,
  /** @param {any} [options] @param {Function} [listener] */
  createServer: (options, listener) => new Server(options, listener),
  validateHeaderName,
  validateHeaderValue,
  maxHeaderSize: MAX_HEADER_SIZE,
  globalAgent: new Agent(GLOBAL_AGENT_OPTIONS),
};

Object.defineProperty(http, 'WebSocket', {
  configurable: true,
  get() {
    Object.assign(fetchClient, { isLoaded: true, isCompiled: true });
    return Reflect.get(globalThis, 'WebSocket');
  },
});

module.exports = Object.assign(http, requestFunctions(http));
