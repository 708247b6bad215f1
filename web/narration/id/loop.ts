/** Model-translated from ../en/loop.ts. */

import type { Catalogue } from '../catalogue.ts';

const immediateQueued = '`{api}` memasukkan `{callback}` ke antrean check.';

export const loop: Catalogue = {
  'phase.timers': [
    'Loop memasuki fase timers.',
    'Loop membaca jam, lalu menjalankan timer yang saat itu sudah jatuh tempo.',
  ],
  'phase.pending': [
    'Loop memasuki fase pending.',
    'Fase ini menjalankan callback I/O yang tadi ditunda, misalnya milik socket yang selesai menutup sisi kirimnya.',
  ],
  'phase.idle': ['Loop melewati idle dan prepare.', 'Node memakainya untuk urusan internal.'],
  'phase.poll': [
    'Loop memasuki fase poll.',
    'Di sini loop mengambil I/O yang sudah selesai. Ia menunggu I/O lain hanya jika tidak ada hal lain yang siap berjalan.',
  ],
  'phase.check': ['Loop memasuki fase check.', 'Fase ini tepat setelah poll, dan menjalankan callback `setImmediate`.'],
  'phase.close': [
    'Loop memasuki fase close.',
    'Handle yang sudah ditutup, misalnya socket, mendapat callback terakhirnya.',
  ],
  'poll.waitsForTimer': [
    'Loop tidur {ms} ms, sampai timer berikutnya.',
    'Tidak ada yang siap, jadi ia menunggu di poll tanpa memakai prosesor. I/O bisa membangunkannya lebih awal.',
  ],
  'poll.waitsForIo': [
    'Loop tidur {ms} ms, sampai dibangunkan I/O.',
    'Tidak ada yang siap, jadi ia menunggu di poll selagi pekerjaan berlangsung di luar thread ini.',
  ],

  'schedule.timerList': [
    '`{api}` memasang timer {delay} ms untuk `{callback}`.',
    'Delay adalah batas minimum: callback berjalan di fase timers pertama setelah delay itu lewat.',
  ],
  'timer.clamped': [
    '`{api}` memasang timer {delay} ms untuk `{callback}`.',
    'Node mengubah delay {asked} menjadi {delay} ms. Setelah itu pun, callback harus menunggu fase timers.',
  ],
  'timer.repeats': [
    '`{callback}` kembali ke daftar timer, untuk {delay} ms lagi.',
    'Interval dihitung dari awal eksekusi terakhirnya, dan tidak pernah mengganti eksekusi yang terlewat.',
  ],
  'schedule.timerList!internal': [
    '`{api}` memasang timer {delay} ms miliknya sendiri.',
    'Ini timer biasa, yang berjalan di fase timers pertama setelah delay-nya lewat.',
  ],
  'timer.refreshed!internal': ['`{api}` memulai ulang timernya.', 'Timer menunggu {delay} ms penuh dari sekarang.'],
  'timer.refreshed': [
    'Timer `{callback}` dimulai ulang.',
    '`refresh()` membuatnya menunggu {delay} ms penuh dari sekarang.',
  ],
  'move.timerList': ['`{callback}` kembali ke daftar timer.', 'Ia menunggu {delay} ms sebelum jatuh tempo lagi.'],
  'move.timers': [
    'Timer {delay} ms milik `{callback}` jatuh tempo.',
    'Timer tidak pernah menyela apa pun: ia baru diketahui saat loop datang memeriksa.',
  ],
  'start.timer': [
    '`{callback}` berjalan di fase timers.',
    'Delay-nya sudah lewat dan stack kosong. Timer dengan delay sama berjalan sesuai urutan pemasangannya.',
  ],
  'start.timer!internal': [
    'Timer `{callback}` berjalan.',
    'Ia menjalankan kode Node sendiri, yang bisa menuntaskan promise atau memanggil listener-mu.',
  ],
  'start.timerSameList': [
    '`{callback}` mendahului timer yang jatuh tempo lebih awal.',
    'Node menyimpan satu daftar untuk setiap delay, dan menjalankan semua yang jatuh tempo di satu daftar sebelum beralih ke daftar berikutnya.',
  ],

  'schedule.check': [immediateQueued, 'Ia berjalan saat loop mencapai fase check, tepat setelah poll.'],
  'schedule.check#poll': [
    immediateQueued,
    'Dari sini loop mencapai check sebelum melihat timer lagi, jadi ia mendahului timer mana pun yang dipasang bersamanya.',
  ],
  'schedule.check#timer': [
    immediateQueued,
    'Ia menunggu fase check berikutnya, yang datang setelah timer yang sudah jatuh tempo.',
  ],
  'schedule.check#immediate': [
    immediateQueued,
    'Fase check hanya menjalankan yang sudah antre saat fase dimulai, jadi yang ini menunggu putaran loop berikutnya.',
  ],
  'schedule.check!internal': [
    'Node mengantrekan immediate miliknya sendiri.',
    'Isinya bukan kodemu, tetapi ia membuat loop lanjut ke fase check.',
  ],
  'start.immediate!internal': [
    'Sebuah immediate internal Node berjalan.',
    'Ia menunggu giliran di antrean check seperti yang lain.',
  ],
  'start.immediate': [
    '`{callback}` berjalan di fase check.',
    'Immediate berjalan sesuai urutan antrenya, setelah loop memeriksa I/O.',
  ],

  'schedule.pool': [
    '`{api}` menyerahkan `{awaited}` ke thread {slot} di pool.',
    'Pekerjaannya berlangsung paralel dengan kodemu. `{callback}` menunggu sampai loop mengambil hasilnya di poll.',
  ],
  'schedule.poolQueue': [
    '`{api}` harus menunggu thread di pool.',
    'Semua thread yang boleh mengambil `{awaited}` sedang sibuk, jadi ia belum bisa dimulai sampai ada yang bebas.',
  ],
  'move.pool': [
    'Thread {slot} di pool mengerjakan `{awaited}` untuk `{callback}`.',
    'Request dimulai sesuai urutan pembuatannya, begitu ada thread yang bebas.',
  ],
  'move.poolQueue': [
    '`{awaited}` harus menunggu thread di pool.',
    'Tidak ada thread yang bebas untuknya, jadi `{callback}` mengantre.',
  ],
  'pool.nextTrip': [
    '`{api}` kembali ke pool untuk `{awaited}`.',
    'Satu panggilan bisa beberapa kali bolak-balik, dan masing-masing butuh satu putaran loop lagi.',
  ],
  'schedule.system': [
    '`{api}` membiarkan `{callback}` menunggu di sistem operasi.',
    'Selama itu tidak ada thread yang tertahan: sistem memberi tahu loop, di poll, saat terjadi sesuatu.',
  ],
  'move.system': ['`{callback}` kembali menunggu di sistem operasi.', 'Handle-nya masih terbuka.'],
  'schedule.poll': ['`{callback}` siap di fase poll.', 'Sistem operasi melaporkan event untuknya.'],
  'move.poll': ['`{callback}` siap di fase poll.', 'Yang ditunggunya sudah terjadi.'],
  'move.poll<pool': [
    'Pool sudah menyelesaikan `{awaited}` untuk `{callback}`.',
    'Thread di pool tidak pernah menjalankan JavaScript. Ia mengembalikan hasilnya, dan loop mengambilnya di poll.',
  ],
  'start.poll': [
    '`{callback}` berjalan di fase poll.',
    'Callback I/O berjalan di thread utama, satu per satu, sesuai urutan pengambilan hasilnya.',
  ],
  'start.poll!internal': [
    'Node memproses hasil untuk `{api}`.',
    'Ini kode Node sendiri, yang menentukan apakah masih ada pekerjaan sebelum kodemu dipanggil.',
  ],
  'start.poll!internal=*': [
    'Node mengambil hasil `{awaited}` untuk `{api}`.',
    'Ini kode Node sendiri. Ia mengirim tahap berikutnya dari panggilan itu ke pool, atau meneruskan hasilnya.',
  ],
  'start.poll!internal=getaddrinfo': [
    'Lookup nama untuk `{api}` selesai.',
    'Ia menahan satu thread di pool, karena resolver sistem bersifat blocking. Koneksi butuh alamatnya, tetapi tidak butuh thread.',
  ],
  'schedule.pending': [
    '`{callback}` ditunda ke fase pending.',
    'Operasinya sudah selesai, tetapi callback-nya tidak pernah dipanggil dari dalam panggilan yang memulainya.',
  ],
  'move.pending': [
    '`{callback}` ditunda ke fase pending.',
    'Operasinya sudah selesai, dan callback-nya menunggu loop.',
  ],
  'start.pending': [
    '`{callback}` berjalan di fase pending.',
    'I/O-nya sudah selesai tadi, dan callback-nya ditunda sampai sekarang.',
  ],
  'schedule.close': ['`{callback}` menunggu fase close.', 'Handle dilepas di akhir putaran loop, tidak seketika.'],
  'move.close': ['`{callback}` menunggu fase close.', 'Handle dilepas di akhir putaran loop, tidak seketika.'],
  'start.close': [
    '`{callback}` berjalan di fase close.',
    'Tidak seperti antrean lain, antrean ini mulai dari handle yang terakhir ditutup.',
  ],

  'start.afterThrow': [
    '`{callback}` mendahului tick dan microtask yang menunggu.',
    'Callback sebelumnya melempar error, jadi Node melewatkan ronde tick dan microtask yang seharusnya menyusul.',
  ],
  'start.noCheckpoint': [
    '`{callback}` mendahului tick dan microtask yang menunggu.',
    'Node 10 menyelesaikan dulu satu batch timer atau immediate. Sejak Node 11, tick dan microtask berjalan setelah setiap callback.',
  ],
};
