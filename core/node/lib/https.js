// https://nodejs.org/docs/latest-v22.x/api/https.html
// There is no TLS, so this is only a client, of hosts outside the run.

const { Agent: HttpAgent, GLOBAL_AGENT_OPTIONS } = require('internal/http/agent');
const { requestFunctions } = require('internal/http/request');
const { legacyClass } = require('internal/legacy-class');

/**
 * @this {any}
 * @param {object} [options]
 * @returns {any}
 */
function Agent(options) {
  if (!(this instanceof Agent)) return Reflect.construct(Agent, [options]);
  HttpAgent.call(this, options);
  Object.assign(this, { defaultPort: 443, protocol: 'https:' });
}

const Class = legacyClass(Agent, HttpAgent);
const https = { Agent: Class, globalAgent: new Class(GLOBAL_AGENT_OPTIONS) };

module.exports = Object.assign(https, requestFunctions(https));
