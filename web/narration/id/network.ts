/** Model-translated from ../en/network.ts. */

import type { Catalogue } from '../catalogue.ts';

export const network: Catalogue = {
  'poll.waitsForever': [
    'Loop tidur, tanpa waktu bangun.',
    'Handle yang terbuka menjaga proses tetap hidup, jadi loop menunggu di poll tanpa memakai prosesor, sampai ada sesuatu dari luar.',
  ],
  'net.listens': [
    'Server mendengarkan di {awaited}.',
    'Sistem operasi memantau koneksi, jadi tidak ada thread yang menunggu. Server yang mendengarkan menjaga proses tetap hidup.',
  ],
  'net.stopsListening': [
    'Server berhenti mendengarkan di {awaited}.',
    'Mulai sekarang koneksi baru ditolak. Yang terbuka tetap berjalan, dan `close` datang setelah yang terakhir berakhir.',
  ],
  'net.connects': [
    'Klien punya socket untuk koneksinya ke {awaited}.',
    'Panggilan untuk menyambung langsung kembali. Loop mengetahui hasilnya di poll.',
  ],
  'net.accepted': [
    'Server menerima koneksi dari {awaited}.',
    'Koneksi itu mendapat socket sendiri, yang dipantau sistem operasi. Koneksi terbuka tidak butuh thread.',
  ],
  'net.opens': [
    'Sebuah socket terbuka: {awaited}.',
    'Sistem operasi memantaunya, dan memberi tahu loop di poll saat ada yang bisa dibaca.',
  ],
  'net.connection': [
    'Sebuah koneksi sampai di server.',
    'Sistem operasi menahannya sampai poll berikutnya, sesibuk apa pun thread selama itu.',
  ],
  'net.connected': ['Socket sudah tersambung.', 'Di mesin yang sama pun, program baru mengetahuinya di poll.'],
  'net.refused': [
    'Koneksi ditolak.',
    'Tidak ada yang mendengarkan di sana. Loop mengetahuinya di poll, jadi error-nya berupa event, bukan exception.',
  ],
  'net.reset': [
    'Pihak lain mereset koneksi.',
    'Ia pergi tanpa menyelesaikannya, dan pembacaan berikutnya melaporkannya sebagai error.',
  ],
  'net.data': [
    'Data tiba di sebuah socket.',
    'Data menunggu di sistem operasi sampai poll. Kiriman yang tiba sebelum itu dibaca sebagai satu chunk.',
  ],
  'net.end': [
    'Pihak lain selesai mengirim.',
    'Loop membaca tanda akhir di poll, lalu stream memancarkan `end` dari sebuah tick.',
  ],
  'net.full': [
    'Socket penuh, dan {bytes} byte harus menunggu.',
    'Pihak lain kurang cepat membaca. Node menyimpan sisanya sampai ada ruang: inilah backpressure.',
  ],
  'net.writable': ['Socket punya ruang lagi.', 'Di poll, loop melanjutkan pengiriman data yang menunggu.'],
  'net.shutdown': [
    'Socket akan berhenti mengirim di fase pending.',
    'Semua sudah ditulis, dan libuv menunda penutupannya. Setelah itu pihak lain melihat tanda akhir.',
  ],
  'net.close': [
    'Socket ditutup, dan callback terakhirnya menunggu fase close.',
    'Itulah sebabnya `close` datang setelah immediate di putaran ini.',
  ],

  'http.request': [
    'Request `{request}` sampai di socket server.',
    'Ia menunggu di sistem operasi sampai poll, sesibuk apa pun thread selama itu.',
  ],
  'http.response': [
    'Respons `{status}` sampai di socket klien.',
    'Dalam satu proses pun, klien baru mengetahuinya pada poll berikutnya.',
  ],
  'http.parses': [
    'Parser HTTP masih punya pekerjaan.',
    'Di server, tick dan microtask berjalan setelah setiap potongan body request. Lalu parser berlanjut.',
  ],

  'reply.awaited': [
    'Request ke `{url}` mendapat respons simulasi dalam {ms} ms.',
    'Loopline tidak pernah mengakses jaringan sungguhan. Kamu bisa mengatur body dan latensi responsnya.',
  ],
  'reply.arrives': ['Respons simulasi dari `{url}` tiba.', 'Isinya rekaan: alamat aslinya tidak pernah dihubungi.'],

  'stdin.opens': [
    'Program membuka input standarnya.',
    'Selama membaca dari sana, proses tetap hidup sampai input berakhir.',
  ],
  'stdin.data': ['Teks tiba di input standar.', 'Ini I/O biasa, jadi loop membacanya di poll.'],
  'stdin.end': [
    'Input standar berakhir.',
    'Loop membaca tanda akhir di poll, lalu stream memancarkan `end` dari sebuah tick.',
  ],

  'signal.unwatched': [
    'Proses tidak lagi mendengarkan `{awaited}`.',
    'Listener terakhirnya sudah tidak ada, jadi aksi bawaan sinyal berlaku lagi.',
  ],
  'signal.watched': [
    'Proses kini mendengarkan `{awaited}`.',
    'Listener menggantikan aksi bawaan sinyal. Listener saja tidak menjaga proses tetap hidup.',
  ],
  'signal.arrives': [
    '`{signal}` tiba.',
    'Sinyal tidak pernah menyela JavaScript. Listener-nya berjalan di akhir fase poll.',
  ],
  'signal.kills': ['Tidak ada yang mendengarkan `{signal}`.', 'Jadi aksi bawaannya berlaku, yaitu mengakhiri proses.'],
  'exit.signal': [
    'Sinyal mengakhiri proses, dengan kode {code}.',
    'Tidak ada JavaScript yang berjalan lagi, termasuk listener `exit`. Kodenya 128 ditambah nomor sinyal.',
  ],

  'visitor.signal': ['Kamu mengirim `{signal}`.', 'Ia datang dari luar proses, seperti dari `kill` atau Ctrl+C.'],
  'visitor.request': ['Kamu mengirim `{request}`.', 'Ia datang dari luar proses, seperti dari browser atau `curl`.'],
  'visitor.answered': ['Request-mu dijawab: `{status}`.', 'Program menuliskannya ke koneksimu.'],
  'visitor.unanswered': [
    'Request-mu tidak dijawab.',
    'Tidak ada yang mendengarkan di port itu, atau koneksi ditutup sebelum ada yang ditulis.',
  ],
};
