// Whether this process is a worker of a cluster, and so leaves its ports to the primary.

/** @type {{ listenThroughPrimary?: (server: any, address: string, port?: number) => void }} */
const role = {};

module.exports = { role };
