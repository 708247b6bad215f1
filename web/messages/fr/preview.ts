/** Model-translated from ../en/preview.ts. */
export default {
  'preview.title': 'La page, au dernier dessin',
  'preview.painted': 'redessinée',
  'preview.frozen': 'figée',
  'preview.busy': 'occupée',
  'preview.free': 'réactive',
  'preview.hint': 'Cliquez dedans : le clic entre en file.',
  'preview.clicks': 'Vos clics',
  'preview.click': '{target} à {time}',
  'preview.remove': 'Retirer le clic sur {label}',
  'preview.html': 'HTML',
  'preview.htmlLabel': 'Le HTML du corps de la page',
};
