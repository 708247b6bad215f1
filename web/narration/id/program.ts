/** Model-translated from ../en/program.ts. */

import type { Catalogue } from '../catalogue.ts';

const prints = 'Program mencetak `{text}`.';

export const program: Catalogue = {
  decimalSeparator: [',', ''],
  empty: ['Belum ada yang berjalan.', ''],
  statement: [
    'Baris {line} berjalan: `{code}`',
    'Ini kode sinkron biasa, jadi langsung berjalan dan tidak bisa disela.',
  ],
  call: [
    '`{callback}` dipanggil dan naik ke stack.',
    'Panggilan biasa tidak memakai antrean: pemanggil menunggu sampai ia selesai.',
  ],
  return: ['`{callback}` selesai dan meninggalkan stack.', 'Pemanggilnya berlanjut dari tempat panggilan tadi.'],
  'call.resumes': [
    '`{callback}` berlanjut, dan kembali ke stack.',
    'Ia melanjutkan dari tempatnya dijeda, dengan variabel seperti saat ditinggalkan.',
  ],
  unwind: [
    'Sebuah error terlempar keluar dari `{callback}`.',
    'Fungsi async mengubahnya menjadi promise yang ditolak. Dari fungsi lain, error menuruni stack sampai bertemu `try`.',
  ],
  'output.stdout': [prints, 'Pencetakan tidak menunggu di antrean: terjadinya saat baris itu berjalan.'],
  'output.stdout#script': [
    prints,
    'Ini skripnya sendiri, yang berjalan sampai selesai sebelum callback mana pun mendapat giliran.',
  ],
  'output.stdout#tick': [
    prints,
    'Baris ini berjalan di sebuah tick, jadi microtask yang menunggu dan event loop datang setelahnya.',
  ],
  'output.stdout#tickAfterMicrotasks': [
    prints,
    'Baris ini berjalan di tick yang harus menunggu microtask. Event loop datang setelahnya.',
  ],
  'output.stdout#microtask': [
    prints,
    'Baris ini berjalan di sebuah microtask. Event loop baru berlanjut setelah microtask habis.',
  ],
  'output.stdout#timer': [prints, 'Baris ini berjalan di callback timer, yang baru dimulai setelah stack kosong.'],
  'output.stdout#poll': [prints, 'Baris ini berjalan di callback I/O, di thread yang sama dengan kodemu yang lain.'],
  'output.stdout#immediate': [prints, 'Baris ini berjalan di sebuah immediate, di fase check.'],
  'output.stdout#close': [prints, 'Baris ini berjalan di fase close, setelah immediate di putaran yang sama.'],
  'output.stdout#noCheckpoint': [
    prints,
    'Node 10 masih di tengah batch, jadi tick dan microtask yang menunggu datang setelah baris ini.',
  ],
  'output.stdout#processEvent': [
    prints,
    'Baris ini berjalan di listener pada `process`, yang dipanggil Node secara langsung, bukan dari antrean.',
  ],
  'output.stdout#moduleJob': [
    prints,
    'Ini top level modul, yang berjalan sampai selesai, atau sampai `await`, sebelum callback mana pun mendapat giliran.',
  ],
  'output.stderr': ['`{text}` ditulis ke stderr.', 'Error dan peringatan punya stream sendiri, terpisah dari stdout.'],
  repeats: [
    '{count} pernyataan lagi berjalan dengan cara yang sama.',
    'Semuanya tidak menjadwalkan atau mencetak apa pun, jadi ditampilkan sebagai satu langkah.',
  ],
  blocked: [
    'Thread terblokir selama {ms} ms.',
    'Selama kode ini menyibukkan stack, tidak ada callback yang bisa berjalan, bahkan timer yang sudah lewat tempo.',
  ],
  'blocked.call': [
    '`{name}` memblokir thread selama {ms} ms.',
    'Panggilan sinkron bekerja di thread ini, jadi semua callback harus menunggunya.',
  ],

  'start.script': [
    '`{callback}` mulai berjalan.',
    'Skrip berjalan dari atas ke bawah. Apa pun yang dijadwalkannya harus menunggu sampai ia selesai.',
  ],
  'start.moduleJob': [
    '`{callback}` mulai berjalan, di dalam microtask.',
    'Node memuat modul ES dengan promise, jadi top level-nya berjalan saat antrean microtask sedang dikosongkan.',
  ],
  'module.runs': [
    'Top level `{callback}` berjalan.',
    'Modul berjalan sekali, saat pertama dibutuhkan, dan sebelum kode yang bergantung padanya berlanjut.',
  ],
  'module.done': [
    '`{callback}` sudah berjalan.',
    'Ekspornya siap, dan disimpan untuk siapa pun yang memintanya nanti.',
  ],
  'module.cached': [
    '`{name}` diambil dari cache.',
    'Modul hanya berjalan sekali. Siapa pun yang memintanya nanti mendapat ekspor yang sama.',
  ],
  'module.cycle': [
    '`{name}` masih dimuat: ini dependensi melingkar.',
    'Ia tidak dijalankan lagi. Pemanggil mendapat ekspornya sejauh ini, yang mungkin belum lengkap.',
  ],
  'schedule.microtasks:import': [
    '`import()` mulai memuat `{callback}`.',
    'Ia hanya mengembalikan promise. Modul tidak pernah berjalan selama panggilan, melainkan di microtask nanti.',
  ],
  'start.microtask:import': [
    '`{callback}` sudah dimuat, dan top level-nya berjalan.',
    'Pemuat modul bekerja lewat microtask miliknya sendiri, yang tidak ditampilkan. Modul berjalan di salah satunya.',
  ],
  'schedule.promises:await': [
    '`{callback}` akan berjalan setelah modul itu sampai di akhir.',
    'Ia mewakili modul-modul pengimpornya, yang harus menunggu. Modul lain tetap berjalan.',
  ],
  'start.microtask:await': [
    '`{callback}` berjalan dari antrean microtask.',
    'Modul itu sudah selesai, jadi pengimpor yang hanya menunggunya berjalan sekarang.',
  ],

  finish: ['`{callback}` selesai, dan stack kosong.', 'Baru sekarang hal lain bisa berjalan.'],
  'finish!internal': ['Kode internal selesai, dan stack kosong.', 'Baru sekarang hal lain bisa berjalan.'],
  'finish.paused': [
    '`{callback}` dijeda di `await`, dan stack kosong.',
    '`await` tidak memblokir thread: callback lain bisa berjalan sementara itu.',
  ],
  'finish.paused#moduleJob': [
    '`{callback}` menunggu `await` di top level, dan stack kosong.',
    '`await` itu bisa ada di modul yang diimpornya: pengimpor baru berjalan setelah semua impornya selesai.',
  ],
  'finish.threw': [
    '`{callback}` melempar error, dan stack kosong.',
    'Tidak ada `try` yang bisa menangkapnya sekarang: kode yang menjadwalkan callback ini sudah lama meninggalkan stack.',
  ],
  'finish.threw#script': [
    '`{callback}` melempar error, dan sisanya tidak pernah berjalan.',
    'Tidak ada `try` yang membungkus error itu.',
  ],
  'finish.threw#moduleJob': [
    '`{callback}` melempar error, dan sisanya tidak pernah berjalan.',
    'Tidak ada `try` yang membungkus error itu.',
  ],
  'finish.threw#microtask': [
    '`{callback}` melempar error, dan stack kosong.',
    'Di callback promise atau fungsi async, itu membuat promise-nya ditolak. Di tempat lain, error-nya tidak tertangkap.',
  ],
  'finish.nextTick': [
    '`{callback}` selesai, dan ada tick yang menunggu.',
    'Node menjalankan antrean nextTick dulu, lalu microtask, sebelum loop berlanjut.',
  ],
  'finish.nextTick!internal': [
    'Kode internal Node selesai, dan ada tick yang menunggu.',
    'Antrean nextTick dikosongkan sebelum loop berlanjut.',
  ],
  'finish.nextTick#tick': [
    '`{callback}` selesai.',
    'Ada tick lain yang menunggu, dan antrean nextTick dikosongkan sampai habis.',
  ],
  'finish.nextTick#microtask': [
    '`{callback}` selesai, dan antrean microtask kosong.',
    'Node kini melihat antrean nextTick lagi, dan menemukan `{next}`.',
  ],
  'finish.nextTick#microtaskAfterModule': [
    '`{callback}` selesai, dan antrean microtask kosong.',
    'Baru sekarang Node melihat antrean nextTick, tempat `{next}` sudah menunggu.',
  ],
  'finish.nextTick#moduleJob': [
    '`{callback}` selesai, dan antrean microtask kosong.',
    'Node kini melihat antrean nextTick, dan menemukan `{next}`.',
  ],
  'finish.microtasks': [
    '`{callback}` selesai, dan ada microtask yang menunggu.',
    'Semuanya berjalan sebelum event loop beralih ke callback lain.',
  ],
  'finish.microtasks!internal': [
    'Kode internal selesai, dan ada microtask yang menunggu.',
    'Semuanya berjalan sebelum event loop beralih ke callback lain.',
  ],
  'finish.microtasks#moduleJob': [
    '`{callback}` selesai, tetapi antrean microtask belum kosong.',
    'Modul berjalan sebagai microtask, jadi Node menghabiskan antrean itu sebelum melihat tick mana pun.',
  ],
  cancel: ['`{callback}` dibatalkan.', 'Ia dikeluarkan dari tempatnya menunggu, dan tidak akan berjalan.'],
  'cancel<timerList': [
    'Timer `{callback}` dibatalkan.',
    'Ia tidak akan pernah berjalan, dan loop tidak lagi menunggunya.',
  ],
  'cancel<system': [
    '`{callback}` berhenti menunggu.',
    'Handle-nya ditutup, jadi ia tidak lagi menjaga proses tetap hidup.',
  ],
  'cancel<promises': [
    '`{callback}` dilewati.',
    'Promise-nya tuntas dengan hasil sebaliknya, jadi ia tidak akan pernah berjalan.',
  ],
  gauge: [
    'Buffer `{callback}` mencapai ambangnya (high-water mark).',
    '`write` mengembalikan `false`: inilah backpressure. Stream masih menerima data, tetapi penulisnya sebaiknya menunggu `drain`.',
  ],
  ref: ['`{callback}` kembali menjaga proses tetap hidup.', '`ref()` membatalkan `unref()`.'],
  unref: [
    '`{callback}` tidak lagi menjaga proses tetap hidup.',
    'Setelah `unref()`, ia tetap berjalan saat waktunya tiba, tetapi hanya jika ada hal lain yang membuat loop terus berputar.',
  ],

  uncaught: [
    'Tidak ada yang menangkap `{error}`.',
    'Node menyerahkannya ke listener `uncaughtException`. Jika tidak ada, proses berakhir dan semua pekerjaan di antrean dibuang.',
  ],
  'uncaught.handled': [
    'Sebuah listener menangani `{error}`, jadi proses berlanjut.',
    'Sisa callback yang melempar error tidak pernah berjalan.',
  ],
  unhandledRejection: [
    'Sebuah promise ditolak dengan `{error}`, dan tidak ada yang menanganinya.',
    'Node memeriksa setelah semua tick dan microtask selesai. Handler yang dipasang setelah itu sudah terlambat.',
  ],
  'start.processEvent': [
    'Node memancarkan `{api}` pada `process`.',
    'Listener-nya dipanggil langsung, tanpa menunggu di antrean.',
  ],
  'exit.natural': [
    'Proses berakhir dengan kode {code}.',
    'Tidak ada lagi yang menjaganya tetap hidup. Promise yang tertunda tidak dihitung, begitu pula timer atau handle setelah `unref()`.',
  ],
  'exit.called': [
    '`process.exit` mengakhiri proses dengan kode {code}.',
    'Ia tidak menunggu: apa pun yang masih antre tidak akan berjalan.',
  ],
  'exit.fatal': [
    'Proses berakhir dengan kode {code}.',
    'Ada error yang tidak tertangkap, jadi apa pun yang masih antre tidak akan berjalan.',
  ],
  'exit.unsettled': [
    'Proses berakhir dengan kode {code}, di tengah `await` di top level.',
    'Tidak ada lagi yang bisa menuntaskan promise itu, dan promise saja tidak menjaga Node tetap hidup.',
  ],
};
