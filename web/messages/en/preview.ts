/** The preview of the browser runtime's page. */
export default {
  'preview.title': 'The page, as last painted',
  'preview.painted': 'just painted',
  'preview.frozen': 'frozen',
  'preview.busy': 'busy',
  'preview.free': 'responsive',
  'preview.hint': 'Click in it to queue a real click.',
  'preview.clicks': 'Your clicks',
  'preview.click': '{target} at {time}',
  'preview.remove': 'Remove the click on {label}',
  'preview.html': 'HTML',
  'preview.htmlLabel': 'The HTML of the page’s body',
};
