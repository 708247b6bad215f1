/** Model-translated from ../en/endings.ts. */

import type { Catalogue } from '../catalogue.ts';

const refusal = 'Loopline memilih berhenti daripada menebak urutannya.';

export const endings: Catalogue = {
  'ending.exited': ['Proses sudah berakhir.', ''],
  'ending.syntaxError': ['SyntaxError: {message}', 'Di {file}, baris {line}, kolom {column}.'],
  'ending.unsupported': ['`{name}` tidak disimulasikan.', refusal],
  'ending.unsupported.nearest': [
    '`{name}` tidak disimulasikan.',
    'Loopline memilih berhenti daripada menebak urutannya. Padanan terdekat yang tersedia adalah `{nearest}`.',
  ],
  'ending.needs': [
    'Ada bagian Loopline yang belum tersedia: `{name}`.',
    'Bagian itu harus diunduh sebelum program ini bisa berjalan.',
  ],
  'ending.limit': ['Eksekusi melewati batas {name}.', 'Loopline menghentikannya di situ.'],
  'ending.limit.memory': ['Program memakai memori lebih dari 256 MB.', 'Loopline menghentikannya di batas itu.'],
  'ending.limit.output': ['Program mencetak lebih dari 32 MB.', 'Loopline menghentikannya di batas itu.'],
  'ending.limit.threads': [
    'Program memulai terlalu banyak worker dan proses anak.',
    'Batas Loopline adalah 64 sekaligus, atau 255 secara total.',
  ],
  'ending.limit.ports': [
    'Program punya lebih dari 4.096 port terbuka, atau sebanyak itu panggilan `Atomics.waitAsync` yang menunggu.',
    'Loopline menghentikannya di batas itu.',
  ],
  'ending.limit.nesting': [
    'Kode sumber bersarang terlalu dalam.',
    'Loopline membaca paling banyak 1.000 tingkat, dan di browser kadang hanya sekitar 400.',
  ],
  'ending.spinning': [
    'Program terjebak dalam perulangan tanpa akhir.',
    'Ia tidak pernah meninggalkan stack, jadi event loop tidak bisa berputar.',
  ],
  'ending.starved.nextTick': [
    'Event loop tidak kebagian giliran karena tick.',
    'Setiap tick mengantrekan tick lain, dan Node tidak berlanjut sampai antrean nextTick kosong.',
  ],
  'ending.starved.microtasks': [
    'Event loop tidak kebagian giliran karena microtask.',
    'Setiap microtask mengantrekan microtask lain, dan loop tidak berlanjut sampai antrean itu kosong.',
  ],
  'ending.computing': [
    'Program masih menghitung.',
    'Jatah kerjanya habis dalam satu callback. Ia mungkin akan selesai, tetapi sampai saat itu ia memblokir event loop.',
  ],
  'ending.alive': ['Program masih hidup.', 'Event loop-nya masih berputar saat jatah kerja habis.'],
  'ending.alive.idle': [
    'Program masih hidup, dan sedang menunggu.',
    'Tidak akan terjadi apa-apa lagi sampai ada sesuatu dari luar.',
  ],

  'ending.neverRan': ['', 'Masih menunggu, belum pernah berjalan: `{callbacks}`.'],
  'ending.keptAlive': ['', 'Ia tetap hidup karena {holders}.'],

  'ending.holder.timer': ['satu timer', '{count} timer'],
  'ending.holder.immediate': ['satu immediate', '{count} immediate'],
  'ending.holder.request': ['satu request', '{count} request'],
  'ending.holder.server': ['satu server yang mendengarkan', '{count} server yang mendengarkan'],
  'ending.holder.socket': ['satu socket terbuka', '{count} socket terbuka'],
  'ending.holder.child': ['satu proses anak', '{count} proses anak'],
  'ending.holder.worker': ['satu worker', '{count} worker'],
  'ending.holder.port': ['satu port pesan', '{count} port pesan'],
  'ending.holder.stdin': ['stdin', 'stdin'],
};
