// https://nodejs.org/docs/latest-v22.x/api/globals.html#navigator

const navigator = Object.freeze({
  hardwareConcurrency: require('os').availableParallelism(),
  language: 'en-US',
  languages: Object.freeze(['en-US']),
  platform: 'linux',
  userAgent: `Node.js/${binding('profile').version.split('.')[0]}`,
});

module.exports = { navigator };
