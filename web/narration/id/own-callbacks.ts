/** Model-translated from ../en/own-callbacks.ts. */

import type { Catalogue } from '../catalogue.ts';
import { sentencesOfTicks, type Ticks } from '../ticks.ts';

const ticks: Ticks = {
  bindServer: [
    'Node mengantrekan tick untuk membuka port server.',
    'Node membuka port server.',
    'Host melalui lookup dulu, dan alamat IP pun butuh satu tick.',
  ],
  emitListening: [
    'Node mengantrekan tick untuk `listening` milik server.',
    'Server memancarkan `listening`.',
    'Port-nya sudah terbuka. Tick memberi kodemu kesempatan memasang listener dulu.',
  ],
  emitListenError: [
    'Port tidak bisa dibuka, dan Node mengantrekan tick untuk melaporkannya.',
    'Server memancarkan `error`.',
    '`listen` yang gagal berupa event, bukan exception, jadi `try` tidak bisa menangkapnya.',
  ],
  emitServerClose: [
    'Node mengantrekan tick untuk `close` milik server.',
    'Server memancarkan `close`.',
    'Ia tidak lagi mendengarkan, dan tidak punya koneksi tersisa.',
  ],
  connectSocket: [
    'Node mengantrekan tick untuk menyambungkan socket.',
    'Node menyambungkan socket.',
    'Host melalui lookup dulu, dan alamat IP pun butuh satu tick.',
  ],
  failToConnect: [
    'Node mengantrekan tick untuk membatalkan socket.',
    'Node membatalkan socket.',
    'Lookup nama host gagal.',
  ],
  assignSocket: [
    'Node mengantrekan tick untuk memberi request sebuah socket.',
    'Request mendapat socket-nya.',
    'Sebelum itu, apa pun yang ditulis ke request disimpan di memori.',
  ],
  uncorkSocket: [
    'Node menahan penulisan ini sampai sebuah tick.',
    'Node melepas penulisan yang tadi ditahan.',
    'Dengan begitu, semua yang ditulis satu callback ke sebuah pesan dikirim bersama.',
  ],
  emitResponseClose: [
    'Node mengantrekan tick untuk `close` milik respons.',
    'Respons memancarkan `close`.',
    'Seluruhnya sudah diserahkan ke sistem operasi. Koneksinya sendiri bisa tetap terbuka.',
  ],
  freeSocket: [
    'Node mengantrekan tick untuk membebaskan socket.',
    'Request ditutup, dan socket-nya kembali ke agent.',
    'Respons sudah dibaca, jadi request lain bisa memakai koneksinya.',
  ],
  finishDestroy: [
    'Node mengantrekan tick untuk membereskan pesan HTTP.',
    'Node membereskan pesan HTTP.',
    'Event `close` miliknya butuh satu tick lagi.',
  ],
  endBody: [
    'Node mengantrekan tick untuk mengakhiri body respons.',
    'Body respons berakhir.',
    'Body melewati stream, jadi membacanya butuh satu tick meski semuanya sudah tiba.',
  ],
  stopReadingInput: [
    'Input standar dijeda, dan Node mengantrekan tick untuk berhenti membacanya.',
    'Node memeriksa apakah input standar masih dijeda.',
    'Begitu tidak ada yang membacanya, ia tidak lagi menjaga proses tetap hidup.',
  ],
  construct: [
    'Node mengantrekan tick untuk menyiapkan stream.',
    'Node menyiapkan sebuah stream.',
    'Di sinilah stream file membuka file-nya. Pembacaan dan penulisan menunggu sampai itu selesai.',
  ],
  onConstructed: [
    'Node mengantrekan tick untuk akhir penyiapan stream.',
    'Penyiapan stream selesai.',
    'Jika tidak gagal, pembacaan dan penulisan yang menunggu bisa dimulai.',
  ],
  startFlow: [
    'Node mengantrekan tick untuk mengalirkan stream.',
    'Sebuah stream mulai mengalir.',
    'Tick memberi kodemu kesempatan memasang semua listener sebelum ada data keluar.',
  ],
  startReading: [
    'Node mengantrekan tick untuk mulai membaca stream.',
    'Sebuah stream meminta data ke sumbernya.',
    'Kini ada yang menunggu `readable`, seperti `for await`.',
  ],
  readAhead: [
    'Node mengantrekan tick untuk membaca stream lebih awal.',
    'Sebuah stream membaca lebih awal.',
    'Ia meminta data lagi ke sumbernya, kecuali buffer-nya penuh atau sumbernya sudah habis.',
  ],
  emitReadable: [
    'Node mengantrekan tick untuk `readable` milik stream.',
    'Sebuah stream mengumumkan apa yang bisa dibaca.',
    'Data, atau akhir data, sudah sampai di buffer-nya.',
  ],
  emitEnd: [
    'Node mengantrekan tick untuk `end` milik stream.',
    'Sebuah stream memancarkan `end`, jika belum.',
    'Sumbernya sudah habis, dan buffer-nya sudah dibaca.',
  ],
  endWritableSide: [
    'Node mengantrekan tick untuk mengakhiri sisi tulis stream juga.',
    'Sisi tulis stream ikut diakhiri.',
    'Tanpa `allowHalfOpen`, stream berhenti menulis begitu pihak lain selesai.',
  ],
  afterWrite: [
    'Node mengantrekan tick untuk melaporkan penulisan yang selesai.',
    'Node melaporkan penulisan yang selesai.',
    'Penulisannya tidak perlu menunggu, tetapi callback-nya dan `drain` tidak pernah datang dari dalam panggilan.',
  ],
  emitFinish: [
    'Node mengantrekan tick untuk `finish` milik stream.',
    'Sebuah stream memancarkan `finish`.',
    'Stream sudah diakhiri, dan semua yang ditulis ke dalamnya sudah keluar.',
  ],
  onDestroyed: [
    'Node mengantrekan tick untuk melanjutkan penghancuran stream.',
    'Pembersihan stream dilaporkan selesai.',
    'Pembersihan itu tidak selesai di dalam panggilan. `close` butuh satu tick lagi.',
  ],
  emitClose: [
    'Node mengantrekan tick untuk menyelesaikan penghancuran stream.',
    'Node selesai menghancurkan stream.',
    'Jika gagal, `error` datang sekarang, lalu `close`. Untuk socket terbuka, `close` menunggu fase close.',
  ],
  pipelineCallback: [
    'Node mengantrekan tick untuk melaporkan akhir `pipeline`.',
    '`pipeline` melaporkan hasil akhirnya.',
    'Semua stream-nya sudah selesai atau dihancurkan, jadi hasil atau error-nya datang di satu tempat.',
  ],
  deliverWarning: [
    'Node mengantrekan tick untuk sebuah peringatan.',
    'Node memancarkan `warning` pada `process`.',
    'Peringatan tidak pernah langsung dicetak. Ia ditulis ke stderr dari tick ini.',
  ],
  announceWorker: [
    'Node mengantrekan tick untuk merampungkan penyiapan worker.',
    'Node merampungkan penyiapan worker.',
    'Node menghubungkan output worker ke output-nya sendiri, dan memancarkan `worker` pada `process`.',
  ],
  emitSpawn: [
    'Node mengantrekan tick untuk `spawn` milik proses anak.',
    'Proses anak memancarkan `spawn`.',
    'Prosesnya sudah ada, walau kodenya belum tentu sudah berjalan.',
  ],
  emitSpawnError: [
    'Proses anak tidak bisa dimulai, dan Node mengantrekan tick untuk melaporkannya.',
    'Proses anak memancarkan `error`.',
    'Program yang tidak ditemukan menghasilkan event, bukan exception, jadi `try` tidak bisa menangkapnya.',
  ],
  emitMessage: [
    'Node mengantrekan tick untuk pesan itu.',
    'Node memancarkan pesan itu.',
    'Pesan-pesan dari satu pembacaan mendahului tick atau microtask yang diantrekan listener-nya.',
  ],
  closeChannel: [
    'Node mengantrekan tick untuk menutup kanal IPC.',
    'Node menutup kanal IPC, dan memancarkan `disconnect`.',
    'Sejak itu kanal tidak lagi menjaga kedua proses tetap hidup.',
  ],
  flushPipes: [
    'Node mengantrekan tick untuk mengosongkan pipe proses anak.',
    'Node mengosongkan pipe proses anak.',
    'Output yang tidak dibaca siapa pun dibuang, agar pipe bisa ditutup.',
  ],
  emitSetup: [
    'Node mengantrekan tick untuk `setup` milik cluster.',
    'Cluster memancarkan `setup`.',
    'Pengaturannya diterapkan pada setiap `fork`.',
  ],
  emitFork: [
    'Node mengantrekan tick untuk `fork` milik cluster.',
    'Cluster memancarkan `fork`.',
    'Proses worker sudah ada, tetapi baru `online` setelah ia mengabarkannya.',
  ],
};

export const ownCallbacks: Catalogue = {
  ...sentencesOfTicks(ticks),

  'start!socket accept': ['Node mengambil koneksi yang menunggu.', 'Poll melaporkan ada koneksi di socket server.'],
  'start!socket connect': [
    'Node mengetahui bahwa socket sudah tersambung.',
    'Yang tadi ditulis ke socket kini bisa dikirim.',
  ],
  'schedule!socket refused': [
    'Koneksi gagal, dan kabarnya menunggu fase pending.',
    'Tidak ada yang mendengarkan di path itu. Panggilannya langsung tahu, tetapi callback-nya selalu datang dari loop.',
  ],
  'start!socket refused': [
    'Node mengetahui bahwa koneksi gagal.',
    'Node menghancurkan socket, dan `error` miliknya datang dari sebuah tick.',
  ],
  'start!socket reset': [
    'Pembacaan oleh Node gagal.',
    'Node menghancurkan socket, dan `error` miliknya datang dari sebuah tick.',
  ],
  'start!socket read': [
    'Node membaca data yang tiba di socket.',
    'Data diteruskan ke pembaca socket: stream-nya, atau parser HTTP.',
  ],
  'start!socket end': [
    'Node membaca akhir input sebuah socket.',
    'Stream memancarkan `end` setelah semua data sebelumnya dibaca.',
  ],
  'start!socket write': [
    'Node mengetahui bahwa penulisan panjang sudah selesai.',
    'Callback-nya berjalan sekarang, juga `drain` jika tidak ada lagi yang menunggu.',
  ],
  'start!socket shutdown': [
    'Socket sudah berhenti mengirim.',
    'Node mengetahuinya di fase pending, dan `finish` milik stream menyusul dari sebuah tick.',
  ],
  'start!socket close': [
    'Socket yang ditutup memancarkan `close`.',
    'Tidak seperti antrean lain, antrean fase close mulai dari handle yang terakhir ditutup.',
  ],
  'start!http parse': ['Parser HTTP berlanjut.', 'Ia mencari lanjutan body, atau akhir request.'],
  'start!stdin read': ['Node membaca input standar.', 'Isinya diteruskan ke `process.stdin`.'],
  'start!pipe read': [
    'Node membaca data yang tiba di pipe.',
    'Data diteruskan ke stream di ujung ini, misalnya `stdout` milik proses anak.',
  ],
  'start!pipe end': [
    'Node membaca tanda akhir sebuah pipe.',
    'Stream memancarkan `end` setelah semua data sebelumnya dibaca.',
  ],
  'schedule!socketTimeout': [
    'Node memasang timer {delay} ms untuk socket.',
    'Aktivitas apa pun di socket memulai ulang timer ini. Ia tidak menjaga proses tetap hidup.',
  ],
  'start!socketTimeout': [
    'Sebuah socket diam sepanjang timeout-nya.',
    'Ia memancarkan `timeout`. Koneksi HTTP yang menganggur lalu ditutup; selain itu, terserah listener.',
  ],
  'schedule!releaseConnection': [
    '`fetch` mengantrekan immediate untuk membebaskan koneksinya.',
    'Request yang dimulai sebelum itu harus memakai koneksi lain.',
  ],
  'start!releaseConnection': [
    '`fetch` membebaskan koneksinya.',
    'Koneksi tetap terbuka beberapa detik, tetapi tidak menjaga apa pun tetap hidup.',
  ],
  'schedule!fetch parser': [
    '`fetch` mengompilasi parser HTTP-nya di latar belakang.',
    'Parser itu berupa WebAssembly, dan request pertama baru dikirim setelah parser siap.',
  ],
  'start!fetch parser': [
    'Satu tahap kompilasi parser HTTP milik `fetch` sudah selesai.',
    'Ada dua tahap. Setelah yang kedua, request yang socket-nya sudah tersambung dikirim.',
  ],
  'schedule!keepListening': [
    'Server milik worker mendengarkan, lewat proses utama.',
    'Ia tidak punya socket sendiri, jadi Node menjaga proses tetap hidup dengan timer terpanjang yang ada: hampir 25 hari.',
  ],
  'cancel!keepListening': [
    'Server milik worker tidak lagi menjaga prosesnya tetap hidup.',
    'Node membatalkan timer panjang yang menggantikan socket.',
  ],
};
