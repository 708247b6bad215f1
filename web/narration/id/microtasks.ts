/** Model-translated from ../en/microtasks.ts. */

import type { Catalogue } from '../catalogue.ts';

const tickQueued = '`{api}` memasukkan `{callback}` ke antrean nextTick.';

export const microtasks: Catalogue = {
  'schedule.nextTick': [
    tickQueued,
    'Setelah `{running}` selesai, Node mengosongkan antrean ini, lalu microtask, sebelum loop berlanjut.',
  ],
  'schedule.nextTick@node10': [
    tickQueued,
    'Node mengosongkan antrean ini sebelum loop berlanjut. Node 10 menyelesaikan dulu batch timer atau immediate yang sudah dimulainya.',
  ],
  'schedule.nextTick#moduleJob': [
    tickQueued,
    'Di modul ES, top level sendiri adalah microtask, jadi tick ini harus menunggu sampai semua microtask berjalan.',
  ],
  'schedule.nextTick#microtask': [
    tickQueued,
    'Kode ini berjalan sebagai microtask, jadi tick harus menunggu sampai antrean microtask benar-benar kosong.',
  ],
  'schedule.nextTick#tick': [
    tickQueued,
    'Tick yang ditambahkan oleh tick ikut ronde yang sama, tetap sebelum semua microtask.',
  ],
  'schedule.nextTick!internal': [
    'Kode internal Node memasukkan `{callback}` ke antrean nextTick.',
    'Node sering menunda pekerjaan satu tick agar kodemu bisa selesai dulu, misalnya untuk memasang listener.',
  ],
  'start.tick': [
    '`{callback}` berjalan dari antrean nextTick.',
    'Saat stack kosong, tick lebih dulu: sebelum callback promise, dan sebelum apa pun di event loop.',
  ],
  'start.tick!internal': [
    '`{callback}`, tick internal Node, berjalan.',
    'Stream dan socket mengumumkan event dari tick seperti ini, jadi ia bisa memanggil listener-mu.',
  ],
  'start.tickAfterMicrotasks': [
    '`{callback}` berjalan dari antrean nextTick, setelah microtask.',
    'Ia masuk antrean saat microtask sedang berjalan, dan Node tidak pernah memotong antrean itu demi tick.',
  ],

  'schedule.microtasks': [
    '`{api}` memasukkan `{callback}` ke antrean microtask.',
    'Ia berbagi antrean ini dengan callback promise: yang masuk duluan keluar duluan. Ia belum bisa berjalan sampai stack kosong.',
  ],
  'schedule.microtasks!internal': [
    '`{api}` mengantrekan microtask miliknya sendiri.',
    'Ia dibangun di atas promise, dan setiap tahapnya memakan satu giliran di antrean microtask.',
  ],
  'then.settled': [
    '`{api}` langsung memasukkan `{callback}` ke antrean microtask.',
    'Promise-nya sudah tuntas, tetapi callback-nya tidak pernah berjalan seketika: ia menunggu sampai stack kosong.',
  ],
  'schedule.promises': [
    '`{api}` memasang `{callback}` pada promise yang masih tertunda.',
    'Ia belum ada di antrean mana pun. Ia masuk antrean microtask saat promise itu tuntas.',
  ],
  fulfilled: [
    'Sebuah promise terpenuhi, jadi `{callback}` masuk antrean microtask.',
    'Menuntaskan promise tidak menjalankan apa pun: itu hanya mengantrekan yang menunggunya.',
  ],
  'fulfilled!internal': [
    'Sebuah promise terpenuhi, jadi microtask milik `{api}` masuk antrean.',
    'Ia akan meneruskan hasilnya satu tahap. Tidak ada kodemu yang berjalan di dalamnya.',
  ],
  'rejected!internal': [
    'Sebuah promise ditolak, jadi microtask milik `{api}` masuk antrean.',
    'Ia akan meneruskan penolakannya satu tahap. Tidak ada kodemu yang berjalan di dalamnya.',
  ],
  rejected: [
    'Sebuah promise ditolak, jadi `{callback}` masuk antrean microtask.',
    'Penolakan merambat seperti nilai: satu microtask untuk setiap mata rantai, sampai ada yang menanganinya.',
  ],
  adopt: [
    'Sebuah promise di-resolve dengan promise lain, dan itu butuh satu microtask tambahan.',
    'Microtask itu memanggil `then` pada promise bagian dalam, dan meneruskan hasilnya butuh satu lagi.',
  ],
  follow: [
    'Microtask ini memanggil `then` pada promise bagian dalam.',
    'Promise bagian luar kini mengikuti promise bagian dalam, dan akan tuntas satu microtask setelahnya.',
  ],
  'schedule.microtasks!internal:resolve': [
    'Promise bagian dalam sudah tuntas, jadi sebuah microtask langsung masuk antrean.',
    'Ia akan meneruskan hasilnya ke promise bagian luar.',
  ],
  'fulfilled!internal:resolve': [
    'Promise bagian dalam terpenuhi, jadi sebuah microtask masuk antrean.',
    'Ia akan meneruskan nilainya ke promise bagian luar, yang mengikuti promise ini.',
  ],
  'start.microtask!internal:resolve': [
    'Microtask ini menuntaskan promise bagian luar dengan hasil promise bagian dalam.',
    'Tidak ada kodemu yang berjalan di dalamnya. Yang menunggu promise bagian luar baru masuk antrean sekarang.',
  ],
  passOn: [
    '`{callback}` dilewati, dan hasilnya diteruskan.',
    'Ia hanya menangani kemungkinan lain dari promise-nya. Meneruskan hasil di sepanjang rantai tetap butuh satu microtask.',
  ],
  await: [
    '`await` menjeda `{callback}` pada promise yang masih tertunda.',
    'Sisanya menunggu promise itu, sementara thread mengerjakan hal lain.',
  ],
  'await.settled': [
    '`await` memasukkan sisa `{callback}` ke antrean microtask.',
    'Hasilnya sudah siap, tetapi `await` selalu menjeda: fungsi berlanjut di microtask nanti.',
  ],
  suspend: [
    '`{callback}` dijeda dan meninggalkan stack.',
    'Pemanggilnya berlanjut. Variabelnya disimpan sampai ia dilanjutkan.',
  ],
  resume: [
    '`{callback}` berlanjut setelah `await`.',
    'Kode setelah `await` adalah microtask, seperti callback `then` mana pun.',
  ],
  'start.microtask': [
    '`{callback}` berjalan dari antrean microtask.',
    'Microtask berjalan dari yang paling awal masuk, sampai habis. Yang ditambahkannya juga berjalan, sebelum loop berlanjut.',
  ],
  'start.microtask!internal': [
    'Sebuah microtask milik `{api}` berjalan.',
    'Isinya bukan kodemu, tetapi ia memakan giliran di antrean, sehingga menunda apa pun yang bergantung padanya.',
  ],
  'start.microtaskAfterModule': [
    '`{callback}` berjalan dari antrean microtask, sebelum tick yang menunggu.',
    'Top level modul ES berjalan di dalam microtask, jadi Node mengosongkan antrean ini sebelum melihat tick. Di CommonJS, tick yang lebih dulu.',
  ],
};
