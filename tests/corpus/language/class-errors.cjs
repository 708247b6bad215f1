const attempt = (action) => {
  try {
    console.log(action());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
};

class Account {
  #balance = 0;
  #audit() {}
  get #total() { return 1; }
  set #limit(value) {}
  static #count = 0;
  static #reset() {}
  static uses = [
    (target) => target.#balance,
    (target) => (target.#balance = 1),
    (target) => target.#audit(),
    (target) => (target.#audit = 1),
    (target) => target.#total,
    (target) => (target.#total = 1),
    (target) => target.#limit,
    (target) => (target.#limit = 1),
    (target) => target.#count,
    (target) => target.#reset(),
    (target) => #audit in target,
  ];
}
for (const target of [{}, new Account(), Account, class extends Account {}]) {
  for (const use of Account.uses) attempt(() => use(target));
}
attempt(() => new (class { #hidden() {} run() { ({}).#hidden(); } })().run());
const Named = class { #hidden() {} run() { ({}).#hidden(); } };
attempt(() => new Named().run());

// All of a class is strict, even in a sloppy file.
const frozen = Object.freeze({ value: 1 });
attempt(() => class extends (undeclared = Object) {});
attempt(() => class { [(frozen.value = 2)]() {} });
attempt(() => class { [delete frozen.value]() {} });
attempt(() => [class {}, (frozen.value = 2), delete frozen.value, (created = 1)].slice(1));
