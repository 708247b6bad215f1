const _ = require('lodash');
const chunk = require('lodash/chunk');

const queues = [
  { name: 'tick', phase: null, waiting: 3 },
  { name: 'timer', phase: 'timers', waiting: 1 },
  { name: 'immediate', phase: 'check', waiting: 2 },
];
console.log(_.chain(queues).sortBy('waiting').map('name').map(_.startCase).value());
console.log(_.groupBy(queues, (queue) => Boolean(queue.phase)));
console.log(_.isEqual(_.cloneDeep(queues), queues), _.merge({ a: { b: 1 } }, { a: { c: [2] } }), chunk('abcde', 2));
console.log(_.template('<%= name %> has <%- count %>')({ name: 'poll', count: '<1>' }), _.deburr('déjà vu'));

const debounced = _.debounce((value) => console.log('debounced', value), 200);
['first', 'second', 'last'].forEach((value) => debounced(value));
_.defer(() => console.log('deferred'));
