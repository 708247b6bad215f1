// Programs that nest one construct a given number of times, and then print "ok".

/** Each is the text before the innermost part, that part, the text after it, and how many levels a repeat counts as. */
const EXPRESSIONS = {
  parentheses: ['(', '1', ')'],
  arrays: ['[', '1', ']'],
  objects: ['{a:', '1', '}'],
  'computed keys': ['{[', '1', ']:1}'],
  spreads: ['[...', '[]', ']'],
  calls: ['f(', '1', ')'],
  'optional calls': ['f?.(', '1', ')'],
  constructions: ['new f(', '1', ')'],
  'constructions without arguments': ['new ', 'f', ''],
  indices: ['f[', '1', ']'],
  templates: ['`${', '1', '}`'],
  'tagged templates': ['f`${', '1', '}`'],
  'prefix operators': ['!', '1', ''],
  assignments: ['x=', '1', ''],
  'property assignments': ['f.x=', '1', ''],
  powers: ['1**', '1', ''],
  'operators of each precedence': ['1||1&&1|1^1&1==1<1<<1+1*(', '1', ')', 10],
  conditions: ['1?', '1', ':0'],
  arrows: ['()=>', '1', ''],
  'arrows with bodies': ['()=>{return ', '1', '}'],
  'async arrows': ['async()=>await f(', '1', ')', 3],
  callbacks: ['f(function(){', '', '})', 2],
  'function expressions': ['function(){return ', '1', '}'],
  'default parameters': ['function(a=', '1', '){}'],
  methods: ['{m(){return ', '1', '}}', 2],
  'class methods': ['class{m(){return ', '1', '}}', 2],
  'class fields': ['class{a=', '1', '}'],
  'class heritages': ['class extends ', 'f', '{}'],
};

const STATEMENTS = {
  blocks: ['{', '', '}'],
  ifs: ['if(f)', ';', ''],
  'if blocks': ['if(f){', '', '}'],
  'for loops': ['for(let i=0;i<1;i++)', ';', ''],
  'for-of loops': ['for(const i of [1])', ';', ''],
  'do loops': ['do ', ';', 'while(0);'],
  switches: ['switch(1){case 1:', '', '}'],
  tries: ['try{', '', '}finally{}'],
  catches: ['try{}catch{', '', '}'],
  finalizers: ['try{}finally{', '', '}'],
  withs: ['with(f)', ';', ''],
  functions: ['function g(){', '', '}'],
  'static blocks': ['class A{static{', '', '}}', 2],
};

const PATTERNS = {
  'array patterns': ['[', 'a', ']'],
  'object patterns': ['{a:', 'a', '}'],
};

const PRELUDE = 'var x; function f() { return f; } f.a = f; f[Symbol.iterator] = () => [f].values();';

const programs = (table, wrap) =>
  Object.entries(table).map(([name, [before, inner, after, levels = 1]]) => ({
    name,
    levels,
    source: (depth) => `${PRELUDE} ${wrap(before.repeat(depth) + inner + after.repeat(depth))}; console.log('ok');`,
  }));

export const NESTINGS = [
  ...programs(EXPRESSIONS, (text) => `x = ${text}`),
  ...programs(STATEMENTS, (text) => text),
  ...programs(PATTERNS, (text) => `let ${text} = f`),
  ...programs(PATTERNS, (text) => `(${text} = f)`).map((entry) => ({ ...entry, name: `assigned ${entry.name}` })),
];
