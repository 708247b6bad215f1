// https://nodejs.org/docs/latest-v22.x/api/cluster.html

const { role } = require('internal/cluster/role');

module.exports = role.listenThroughPrimary
  ? require('internal/cluster/child').cluster
  : require('internal/cluster/primary').cluster;
