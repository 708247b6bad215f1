// Numbers and dates are formatted for en-US as in Node.
function show(compute) {
  try {
    console.log(JSON.stringify(compute()));
  } catch (error) {
    console.log(String(error));
  }
}

const numberFormats = [
  {},
  { minimumFractionDigits: 2, maximumFractionDigits: 2 },
  { maximumSignificantDigits: 3, useGrouping: false },
  { minimumSignificantDigits: 3, signDisplay: 'exceptZero' },
  { minimumIntegerDigits: 4 },
  { style: 'percent' },
  { style: 'currency', currency: 'USD' },
  { style: 'currency', currency: 'JPY', notation: 'compact' },
  { notation: 'compact', compactDisplay: 'long' },
  { style: 'currency' },
  { maximumFractionDigits: 200 },
];
for (const options of numberFormats) {
  show(() => [0, -0.0004, 1.005, 999999, -1234567.891, 10n ** 21n, NaN].map((x) => x.toLocaleString('en-US', options)));
}

const date = new Date('2024-03-05T00:07:09.123Z');
const dateFormats = [
  {},
  { hour12: false },
  { weekday: 'long', year: 'numeric', month: 'long', day: 'numeric' },
  { year: '2-digit', month: '2-digit', day: '2-digit' },
  { month: 'short', year: 'numeric' },
  { weekday: 'short', hour: '2-digit', minute: '2-digit' },
  { minute: 'numeric', second: 'numeric', fractionalSecondDigits: 3, timeZoneName: 'short' },
  { dateStyle: 'full', timeStyle: 'long' },
  { dateStyle: 'short' },
  { year: 'long' },
];
for (const options of dateFormats) {
  for (const method of ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString']) {
    show(() => date[method]('en-US', { timeZone: 'UTC', ...options }));
  }
}
