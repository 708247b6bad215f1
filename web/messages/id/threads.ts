/** Model-translated from ../en/threads.ts. */
export default {
  'threads.worker': 'Worker {name}',
  'threads.process': 'Anak {name}',
  'threads.command': 'Perintah: {name}',
  'threads.none': 'Belum ada worker atau proses anak yang dimulai.',
  'threads.starting': 'memulai',
  'threads.turn': 'putaran {turn}',
  'threads.noLoop': 'Ini bukan Node, jadi tidak punya event loop.',
  'threads.running': 'Berjalan',
  'threads.ready': 'Siap',
  'threads.waiting': 'Menunggu',
  'threads.others': '{count} lagi',
};
