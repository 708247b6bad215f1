/** Model-translated from ../en/browser.ts. */

import type { Catalogue } from '../catalogue.ts';

export const browser: Catalogue = {
  'phase.task': [
    'Event loop memilih sebuah task.',
    'Setiap putaran berisi satu task, lalu semua microtask, lalu mungkin satu frame.',
  ],
  'phase.render': [
    'Browser merender sebuah frame.',
    'Ini hanya bisa dilakukan di antara task, setelah tidak ada microtask tersisa.',
  ],
  'phase.idlePeriod': ['Browser punya waktu luang.', 'Tidak ada task yang siap, dan frame berikutnya belum waktunya.'],
  'schedule.tasks': [
    '`{api}` mengantrekan `{callback}` sebagai task.',
    'Ia berjalan di putaran loop nanti, setelah semua microtask.',
  ],
  'move.tasks': [
    '`{callback}` masuk antrean sebagai task.',
    'Yang ditunggunya sudah terjadi, dan kini ia menunggu giliran.',
  ],
  'start.task': [
    '`{callback}` berjalan sebagai task.',
    'Stack dan antrean microtask kosong, jadi loop bisa memulai putaran berikutnya.',
  ],
  'schedule.render': [
    '`{api}` menyimpan `{callback}` untuk frame berikutnya.',
    'Ia berjalan tepat sebelum browser menggambar, sekitar 60 kali per detik.',
  ],
  'start.animationFrame': [
    '`{callback}` berjalan sebelum frame digambar.',
    'Callback yang diminta sekarang menunggu frame setelah ini.',
  ],
  'output.stdout#animationFrame': [
    'Program mencetak `{text}`.',
    'Baris ini berjalan di callback frame, jadi halaman belum digambar untuk frame ini.',
  ],
  'schedule.idle': [
    '`{api}` menyimpan `{callback}` untuk waktu luang.',
    'Ia berjalan saat browser tidak punya pekerjaan yang lebih mendesak.',
  ],
  'start.idleCallback': [
    '`{callback}` berjalan selagi browser senggang.',
    'Tidak ada task yang menunggu, dan masih ada waktu sebelum frame berikutnya.',
  ],
  paint: ['Halaman digambar.', 'Perubahan pada dokumen baru terlihat sekarang.'],
  'listener.added': [
    '`{callback}` mulai mendengarkan `{awaited}`.',
    'Belum ada yang berjalan. Browser memanggilnya setiap kali event itu dikirim.',
  ],
  'listener.removed': ['`{callback}` berhenti mendengarkan.', 'Ia tidak akan menerima `{awaited}` lagi.'],
  'listener.removed!internal': ['Browser membuang task-nya untuk `{callback}`.', 'Tidak ada lagi yang menunggunya.'],
  'start.listener': [
    'Browser memanggil listener `{callback}`.',
    'Tidak ada kodemu di bawahnya pada stack, jadi microtask-nya berjalan begitu ia selesai, sebelum listener lain.',
  ],
  'output.stdout#listener': [
    'Program mencetak `{text}`.',
    'Baris ini berjalan di listener, di dalam task yang mengirim event-nya.',
  ],
  'visitor.click': [
    'Kamu mengeklik `{target}`, dan browser mengantrekan sebuah task.',
    'Klik tidak bisa menyela kode yang sedang berjalan. Ia menunggu putaran loop berikutnya.',
  ],
  'fetch.starts': [
    'Browser menunggu `{callback}` dari jaringan.',
    'Ia mengerjakannya di latar belakang, dan mengantrekan task saat hasilnya tiba.',
  ],
  'page.rests': [
    'Tidak ada lagi yang perlu dijalankan.',
    'Halaman tidak berakhir: ia menunggumu, atau menunggu event berikutnya.',
  ],

  'schedule.tasks!internal': [
    'Browser mengantrekan task untuk `{callback}`.',
    'Ia berjalan di putaran loop nanti, setelah semua microtask.',
  ],
  'move.tasks!internal': [
    'Browser mengantrekan task untuk `{callback}`.',
    'Yang ditunggunya sudah terjadi, tetapi kodemu baru tahu saat task itu berjalan.',
  ],
  'start.task!internal': [
    'Browser menjalankan task-nya untuk `{callback}`.',
    'Task ini memicu event atau menuntaskan promise yang ditunggu kodemu.',
  ],
  'schedule.system@browser': [
    '`{api}` membiarkan sebuah `{callback}` menunggu.',
    'Port mengantar pesannya satu per satu, dan hanya setelah port dimulai.',
  ],
  'cancel<tasks': ['`{callback}` dikeluarkan dari antrean task.', 'Ia sudah siap, tetapi kini tidak akan berjalan.'],
  'schedule.timerList@browser': [
    '`{api}` memasang timer {delay} ms untuk `{callback}`.',
    'Delay adalah batas minimum: setelah lewat, callback masuk antrean sebagai task.',
  ],
  'timer.clamped@browser': [
    '`{api}` memasang timer {delay} ms untuk `{callback}`.',
    'Browser menaikkan delay timer yang bersarang dalam, di sini dari {asked} ms.',
  ],
  'start.timer@browser': [
    '`{callback}` berjalan sebagai task.',
    'Delay-nya sudah lewat, dan antrean microtask kosong.',
  ],
  'order.listeners': [
    '`{first}` berjalan sebelum `{second}`.',
    'Event turun ke targetnya, lalu naik kembali. Di setiap tingkat, listener berjalan sesuai urutan penambahannya.',
  ],
  'order.betweenListeners': [
    '`{first}` berjalan sebelum `{second}`.',
    'Event ini dikirim oleh browser, jadi stack kosong setelah setiap listener, dan microtask berjalan di antaranya.',
  ],
  'order.notQueued': [
    '`{first}` berjalan sebelum `{second}`.',
    'Timer `{second}` belum ada di antrean task. Hanya timer tanpa delay yang langsung masuk.',
  ],
  'uncaught@browser': [
    'Tidak ada yang menangkap `{error}`.',
    'Browser melaporkannya dan lanjut ke callback berikutnya.',
  ],
  'unhandledRejection@browser': [
    'Sebuah promise ditolak dengan `{error}`, dan tidak ada yang menanganinya.',
    'Browser melaporkannya setelah microtask, dan halaman tetap berjalan.',
  ],
};
