// The errors of `net` and `http`.

const { errorWithCode } = require('internal/errors');
const { SYSTEM_ERRORS } = require('internal/system-error');

/**
 * Each `%s` takes the next argument.
 * @type {Record<string, [ErrorConstructor, string]>}
 */
const CODES = {
  ERR_HTTP_HEADERS_SENT: [Error, 'Cannot %s headers after they are sent to the client'],
  ERR_HTTP_INVALID_HEADER_VALUE: [TypeError, 'Invalid value "%s" for header "%s"'],
  ERR_HTTP_INVALID_STATUS_CODE: [RangeError, 'Invalid status code: %s'],
  ERR_HTTP_REQUEST_TIMEOUT: [Error, 'Request timeout'],
  ERR_HTTP_SOCKET_ASSIGNED: [Error, 'ServerResponse has an already assigned socket'],
  ERR_HTTP_TRAILER_INVALID: [Error, 'Trailers are invalid with this transfer encoding'],
  ERR_INVALID_CHAR: [TypeError, 'Invalid character in %s'],
  ERR_INVALID_HTTP_TOKEN: [TypeError, '%s must be a valid HTTP token ["%s"]'],
  ERR_INVALID_PROTOCOL: [TypeError, 'Protocol "%s" not supported. Expected "%s"'],
  ERR_SERVER_ALREADY_LISTEN: [Error, 'Listen method has been called more than once without closing.'],
  ERR_SERVER_NOT_RUNNING: [Error, 'Server is not running.'],
  ERR_SOCKET_BAD_PORT: [RangeError, '%s should be >= 0 and < 65536. Received %s.'],
  ERR_SOCKET_CLOSED: [Error, 'Socket is closed'],
  ERR_SOCKET_CLOSED_BEFORE_CONNECTION: [Error, 'Socket closed before the connection was established'],
  ERR_UNESCAPED_CHARACTERS: [TypeError, '%s contains unescaped characters'],
};

/** @param {string} code @param {unknown[]} args */
function netError(code, ...args) {
  const [Base, message] = CODES[code];
  return errorWithCode(
    Base,
    code,
    message.replace(/%s/g, () => String(args.shift())),
  );
}

/**
 * Such as "read ECONNRESET" or "connect ECONNREFUSED 127.0.0.1:3000". That of `listen` also says it in words.
 * @param {string} syscall
 * @param {string} code
 * @param {string} [address]
 * @param {number} [port]
 */
function socketError(syscall, code, address, port) {
  const [errno, description] = SYSTEM_ERRORS[code];
  const words = syscall === 'listen' ? `: ${description}` : '';
  const place = address ? ` ${address}${port > 0 ? `:${port}` : ''}` : '';
  const error = new Error(`${syscall} ${code}${words}${place}`);
  const fields = syscall === 'listen' ? { code, errno, syscall } : { errno, code, syscall };
  return Object.assign(error, fields, address && { address }, port && { port });
}

/** The other side went away in the middle of an HTTP exchange. @param {string} message */
const connectionReset = (message) => Object.assign(new Error(message), { code: 'ECONNRESET' });

module.exports = { connectionReset, netError, socketError };
