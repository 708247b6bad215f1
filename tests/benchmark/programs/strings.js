function run() {
  let text = '';
  for (let i = 0; i < 100_000; i++) text += `item ${i}, `;

  let hash = 0;
  for (let i = 0; i < text.length; i += 3) hash = (hash * 31 + text.charCodeAt(i)) | 0;

  const items = text.split(', ');
  let found = 0;
  for (const item of items) {
    if (item.endsWith('7') && item.slice(5).indexOf('1') >= 0) found += item.toUpperCase().length;
  }
  return `${hash} ${found} ${items.join(';').replace(/\d+5/g, '#').length}`;
}
console.log(run());
