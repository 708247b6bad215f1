// Errors from the operating system, as libuv numbers and words them on Linux.

/** @type {Record<string, [errno: number, description: string]>} */
const SYSTEM_ERRORS = {
  EPERM: [-1, 'operation not permitted'],
  ENOENT: [-2, 'no such file or directory'],
  ESRCH: [-3, 'no such process'],
  EIO: [-5, 'i/o error'],
  EBADF: [-9, 'bad file descriptor'],
  EAGAIN: [-11, 'resource temporarily unavailable'],
  EACCES: [-13, 'permission denied'],
  EBUSY: [-16, 'resource busy or locked'],
  EEXIST: [-17, 'file already exists'],
  EXDEV: [-18, 'cross-device link not permitted'],
  ENOTDIR: [-20, 'not a directory'],
  EISDIR: [-21, 'illegal operation on a directory'],
  EINVAL: [-22, 'invalid argument'],
  EMFILE: [-24, 'too many open files'],
  EFBIG: [-27, 'file too large'],
  ENOSPC: [-28, 'no space left on device'],
  ESPIPE: [-29, 'invalid seek'],
  EROFS: [-30, 'read-only file system'],
  EPIPE: [-32, 'broken pipe'],
  ENAMETOOLONG: [-36, 'name too long'],
  ENOSYS: [-38, 'function not implemented'],
  ENOTEMPTY: [-39, 'directory not empty'],
  ELOOP: [-40, 'too many symbolic links encountered'],
  EADDRINUSE: [-98, 'address already in use'],
  EADDRNOTAVAIL: [-99, 'address not available'],
  ECONNABORTED: [-103, 'software caused connection abort'],
  ECONNRESET: [-104, 'connection reset by peer'],
  ENOBUFS: [-105, 'no buffer space available'],
  ENOTCONN: [-107, 'socket is not connected'],
  ETIMEDOUT: [-110, 'connection timed out'],
  ECONNREFUSED: [-111, 'connection refused'],
  ECANCELED: [-125, 'operation canceled'],
};

/**
 * Such as "ENOENT: no such file or directory, open 'a.txt'".
 * @param {string} code
 * @param {{ syscall: string, path?: string, dest?: string }} call
 */
function systemError(code, { syscall, path, dest }) {
  const [errno, description] = SYSTEM_ERRORS[code];
  const from = path === undefined ? '' : ` '${path}'`;
  const to = dest === undefined ? '' : ` -> '${dest}'`;
  const error = new Error(`${code}: ${description}, ${syscall}${from}${to}`);
  return Object.assign(error, { errno, code, syscall }, from && { path }, to && { dest });
}

/**
 * An error made while no JavaScript is running has a stack with no frames.
 * @template {Error} T
 * @param {T} error
 */
const withoutFrames = (error) => Object.assign(error, { stack: `${error.name}: ${error.message}` });

module.exports = { SYSTEM_ERRORS, systemError, withoutFrames };
