// Dates are parsed, changed and written as in Node, in UTC.
function show(compute) {
  try {
    console.log(JSON.stringify(compute()));
  } catch (error) {
    console.log(String(error));
  }
}

const texts = [
  ...['2024', '2024-02', '2024-02-30', '2024-13-01', '2024-03-05T04:07', '2024-03-05T24:00:00', '2024-03-05T4:07'],
  ...['2024-03-05T04:07:09.1+05:30', '2024-03-05 04:07:09.123456 -0800', '-000001-01-01T00:00Z', '+275760-09-13T00:00:00.001Z'],
  ...['March 5, 2024', '5 mar 49 4:07 pm', 'Tue, 05 Mar 2024 04:07:09 GMT', '3/5/99', '2024/3/5 12:00 AM EST', '2024-3-5'],
  ...['Tue Mar 05 2024 04:07:09 GMT+0100 (Central European Time)', '13/5/2024', 'March 5', 'item 1', '1 item', 'soon', ''],
];
for (const text of texts) show(() => [text, new Date(text)]);

for (const time of [0, -1, 951782400000, -1e14, 8.64e15, NaN]) {
  const date = new Date(time);
  show(() => [String(date), date.toUTCString(), date.getDay(), date.getYear(), date.toISOString()]);
}
const date = new Date(99, 12, 31, 25);
show(() => [date.toJSON(), date.setMonth(13, 0), date.setHours(-1, 61), date.setDate(NaN), date.setFullYear(2000)]);
show(() => [Date.UTC(2024), Date.UTC(), date - 1, date + 1]);
show(() => Date.prototype.getTime.call({}));
