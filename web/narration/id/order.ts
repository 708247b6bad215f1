/** Model-translated from ../en/order.ts. */

import type { Catalogue } from '../catalogue.ts';

const before = '`{first}` berjalan sebelum `{second}`.';

export const order: Catalogue = {
  'order.sameCallback': [
    '`{first}` mencetak kedua baris.',
    'Callback berjalan dari atas ke bawah, dan tidak ada yang menyelanya.',
  ],
  'order.calledInside': [
    '`{first}` berjalan di dalam `{second}`.',
    'Ia harus selesai sebelum `{second}` bisa berlanjut.',
  ],
  'order.causedBy': [before, '`{second}` dijadwalkan, atau menjadi siap, hanya karena `{first}` sudah berjalan.'],
  'order.repeats': ['`{first}` berjalan lagi.', 'Ia baru bisa masuk antrean lagi setelah eksekusi ini selesai.'],
  'order.later': [before, '`{second}` belum ada di antrean mana pun saat `{first}` dimulai.'],
  'order.threads': [
    before,
    'Keduanya ada di thread berbeda dengan loop masing-masing, dan hanya pesan yang mengurutkannya.',
  ],
  'order.scriptFirst': [
    'Skrip selesai sebelum `{second}` berjalan.',
    'Skrip berjalan sampai selesai, dan tidak ada callback yang menyelanya.',
  ],
  'order.queueOrder': [
    before,
    'Keduanya menunggu di antrean yang sama, yang masuk duluan keluar duluan, dan `{first}` masuk lebih dulu.',
  ],
  'order.finishOrder': [before, 'Poll menjalankan callback sesuai urutan selesainya pekerjaan mereka.'],
  'order.closeOrder': [before, 'Fase close mulai dari handle yang terakhir ditutup.'],
  'order.ticksFirst': [before, 'Node mengosongkan antrean nextTick sebelum memulai microtask.'],
  'order.microtasksFinish': [
    before,
    'Begitu memulai microtask, Node mengosongkan antrean itu sebelum kembali ke tick.',
  ],
  'order.moduleMicrotasks': [
    before,
    'Isi modul ES berjalan di dalam microtask, dan Node mengosongkan antrean itu sebelum beralih ke tick.',
  ],
  'order.checkpoint': [before, 'Tick dan microtask dikosongkan sebelum event loop menjalankan callback berikutnya.'],
  'order.checkpoint@browser': [
    before,
    'Microtask dikosongkan sebelum browser mengambil task berikutnya atau merender.',
  ],
  'order.afterThrow': [
    before,
    'Callback sebelum keduanya melempar error, jadi Node melewatkan tick dan microtask setelahnya.',
  ],
  'order.noCheckpoint': [
    before,
    'Node 10 menjalankan satu batch timer atau immediate sebelum tick atau microtask mana pun.',
  ],
  'order.timerDue': [
    before,
    'Timernya jatuh tempo lebih dulu: jatuh tempo timer adalah waktu pemasangan ditambah delay-nya.',
  ],
  'order.timerTie': [before, 'Timer dengan delay sama berjalan sesuai urutan pemasangannya.'],
  'order.timerList': [
    before,
    'Node menjalankan semua timer jatuh tempo dengan delay yang sama sebelum beralih ke delay lain.',
  ],
  'order.notDue': [before, 'Timer `{second}` belum jatuh tempo.'],
  'order.notReady': [before, '`{second}` masih menunggu I/O-nya atau pekerjaannya di thread pool.'],
  'order.notReady@browser': [before, '`{second}` masih menunggu sesuatu di luar event loop.'],
  'order.phaseOrder': [before, 'Dari sana, loop mencapai fase {firstQueue} sebelum fase {secondQueue}.'],
  'order.phaseOrder@browser': [
    before,
    'Keduanya menunggu di antrean berbeda, dan browser melayani antrean `{first}` lebih dulu.',
  ],

  'order.led': ['', '`{ancestor}` memicu `{callback}`.'],
  'order.race': [
    'Ini race condition.',
    'Eksekusi biasa bisa mencetak baris-baris ini dalam urutan mana pun. Pada eksekusi ini:',
  ],
  'order.stall': ['', 'Jika tersendat cukup lama, urutannya bisa tertukar.'],

  'verdict.guaranteed': ['Terjamin', 'Timing apa pun tidak mengubah output ini.'],
  'verdict.timing': [
    'Satu urutan, jika timing normal',
    'Output ini baru berubah jika mesin tersendat lebih dari {jitter} ms.',
  ],
  'verdict.race': ['Race condition', 'Eksekusi biasa menghasilkan {count} output berbeda.'],
  'verdict.race.incomplete': ['Race condition', 'Eksekusi biasa menghasilkan setidaknya {count} output berbeda.'],
  'verdict.unknown': ['Tidak diketahui', 'Output kedua tidak ditemukan, tetapi pencariannya belum lengkap.'],
  'verdict.timing.clock': [
    'Satu urutan, jika timing normal',
    'Program bertindak berdasarkan bacaan jam, jadi bacaan lain bisa mengubah output ini.',
  ],
  'verdict.guaranteed.stderr': ['Terjamin untuk stdout', 'Timing apa pun tidak mengubah yang dicetak ke stdout.'],
  'caveat.readings': ['', 'Bacaan jam yang dicetaknya berbeda di setiap eksekusi.'],
  'caveat.stderr': ['', 'Timing bisa mengubah atau memindahkan yang dicetaknya ke stderr.'],
  'shortfall.budget': ['', 'Jatah pencariannya habis.'],
  'shortfall.outcomes': ['', 'Selebihnya tidak ditampilkan.'],
  'shortfall.random': [
    '',
    'Program bergantung pada kebetulan, lewat bilangan acak, garbage collection, atau pilihan sistem, dan hanya sebagian eksekusi yang dicoba.',
  ],
  'shortfall.crowded': ['', 'Terlalu banyak yang berlangsung sekaligus untuk menelusuri setiap urutan.'],
  'shortfall.shared': [
    '',
    'Beberapa thread berbagi memori, dan hanya sebagian kemungkinan selang-selingnya yang dicoba.',
  ],
  'shortfall.stopped': ['', 'Satu eksekusi mencapai batas, atau sesuatu yang tidak disimulasikan.'],

  'luck.timerDue': ['', 'Kali ini timernya sudah jatuh tempo saat loop melihat jam.'],
  'luck.timerNotDue': ['', 'Kali ini loop melihat jam sebelum timer `{second}` jatuh tempo.'],
  'luck.timerOrder': [
    '',
    'Kali ini timernya jatuh tempo lebih dulu: delay dihitung dari milidetik saat timer dipasang.',
  ],
  'luck.beforeTimer': ['', 'Kali ini ia siap sebelum timer `{second}` jatuh tempo.'],
  'luck.finishedFirst': ['', 'Kali ini pekerjaan yang ditunggunya selesai lebih dulu.'],
  'luck.ready': ['', 'Kali ini pekerjaan yang ditunggunya sudah selesai saat loop melakukan poll.'],
  'luck.notReady': ['', 'Kali ini pekerjaan yang ditunggu `{second}` belum selesai saat loop melakukan poll.'],
  'luck.random': ['', 'Dalam eksekusi ini, sebuah bilangan acak atau pilihan sistem berbeda.'],
  'luck.stall': ['', 'Salah satu eksekusi tersendat, dan program melihatnya dari jam.'],

  'parting.runs': ['`{callback}` berjalan berikutnya.', 'Eksekusi yang lain tidak menjalankannya di titik ini.'],
  'parting.prints': [
    '`{callback}` mencetak hal lain.',
    'Sampai di sini, callback yang sama berjalan dengan urutan yang sama.',
  ],
  'parting.ends': ['Tidak ada lagi bagian program yang berjalan.', ''],
};
