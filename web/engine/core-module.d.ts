/** The build's glue code, so that type checking needs no build. */
declare module '*/build/engine/core.js' {
  const createCore: unknown;
  export default createCore;
}
