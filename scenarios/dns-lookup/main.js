const dns = require('node:dns');
const fs = require('node:fs');

let left = 6;
for (let i = 1; i <= 6; i++) {
  dns.lookup(`host${i}.example.com`, function found() {
    if (--left === 0) console.log('six lookups done');
  });
}

dns.resolve4('api.example.com', function resolved() {
  console.log('api address found');
});

fs.stat(__filename, () => console.log('file found'));
