/** Model-translated from ../en/preview.ts. */
export default {
  'preview.title': 'Pagina, la ultima desenare',
  'preview.painted': 'redesenată',
  'preview.frozen': 'înghețată',
  'preview.busy': 'ocupată',
  'preview.free': 'răspunde',
  'preview.hint': 'Dă clic în ea ca să pui în coadă un clic real.',
  'preview.clicks': 'Clicurile tale',
  'preview.click': '{target} la {time}',
  'preview.remove': 'Elimină clicul pe {label}',
  'preview.html': 'HTML',
  'preview.htmlLabel': 'HTML-ul din corpul paginii',
};
