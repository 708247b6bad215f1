/** Model-translated from ../en/preview.ts. */
export default {
  'preview.title': 'Halaman, saat terakhir digambar',
  'preview.painted': 'baru digambar',
  'preview.frozen': 'membeku',
  'preview.busy': 'sibuk',
  'preview.free': 'responsif',
  'preview.hint': 'Klik halamannya: klikmu masuk antrean.',
  'preview.clicks': 'Klikmu',
  'preview.click': '{target} pada {time}',
  'preview.remove': 'Hapus klik pada {label}',
  'preview.html': 'HTML',
  'preview.htmlLabel': 'HTML untuk body halaman',
};
