/** Model-translated from ../en/threads.ts. */

import type { Catalogue } from '../catalogue.ts';

const onlyThisThread = 'Hanya thread ini yang berakhir. Induknya tahu lewat `exit`.';
const ownMemory = 'Proses lain tidak berbagi memori dengannya, dan tetap berjalan.';

export const threads: Catalogue = {
  'poll.sleeps': [
    'Loop tidak punya pekerjaan, dan tidur di poll.',
    'Setiap thread punya loop sendiri, jadi yang lain tetap berjalan. Pesan, timer, atau I/O akan membangunkan loop ini.',
  ],
  'poll.wakes': ['Loop bangun untuk timer berikutnya, setelah {ms} ms.', 'Selama itu tidak ada yang datang dari luar.'],
  'start.poll~worker': [
    '`{callback}` berjalan di fase poll milik worker `{thread}`.',
    'Callback I/O berjalan di thread yang meminta I/O itu. Pool dipakai bersama oleh seluruh proses.',
  ],
  'blocked~worker': [
    'Worker `{thread}` sibuk selama {ms} ms.',
    'Itu hanya memblokir loop-nya sendiri. Thread lain tetap berjalan selama itu.',
  ],
  'blocked~process': [
    'Proses anak `{thread}` sibuk selama {ms} ms.',
    'Itu hanya memblokir loop-nya sendiri. Proses lain tetap berjalan selama itu.',
  ],

  'worker.starts': [
    '`new Worker` memulai thread untuk `{callback}`.',
    'Ia mendapat stack, heap, dan event loop sendiri, yang butuh beberapa milidetik. Thread ini tidak menunggu.',
  ],
  'worker.online': [
    'Worker sudah aktif, dan memberi tahu induknya.',
    'Kabar itu pesan biasa, jadi menunggu fase poll milik induk.',
  ],
  'start.script~worker': [
    'Worker `{thread}` mulai menjalankan `{callback}`.',
    'Skrip worker berjalan di dalam fase poll loop-nya sendiri, jadi di sana immediate selalu mendahului timer.',
  ],
  'start.moduleJob~worker': [
    'Worker `{thread}` mulai menjalankan `{callback}`.',
    'Ini modul ES, jadi top level-nya berjalan di dalam microtask milik worker.',
  ],
  'start.workerNews': [
    'Node membaca `{callback}`, pesan internal dari thread lain.',
    'Pesan itu lewat port, jadi dibaca di poll. Event `online` dan `error` milik worker dikirim dengan cara ini.',
  ],
  'worker.output': [
    'Worker mengirim `{callback}` ke induknya untuk dicetak.',
    'Worker tidak punya stdout sendiri. Tidak ada yang muncul sampai loop induk mencapai poll.',
  ],
  'worker.outputHeld': [
    'Worker menahan output ini.',
    'Penulisan terakhirnya belum dijawab. Jadi pesan yang dikirimnya kemudian bisa tiba lebih dulu.',
  ],
  'start.relayedOutput': [
    'Induk memproses output worker.',
    '`console.log` di worker membutuhkan loop ini, jadi terlambat setiap kali thread ini sibuk.',
  ],
  'output.stdout#relayedOutput': [
    '`{text}` dari worker dicetak.',
    'Worker menulisnya tadi. Teks itu harus dikirim ke sini sebagai pesan.',
  ],
  'worker.outputWanted': [
    'Induk memberi tahu worker bahwa ia siap menerima output.',
    'Setelah setiap penulisan, worker menahan sisa output-nya sampai mendapat jawaban ini.',
  ],
  'start.outputWanted': ['Worker tahu bahwa induknya siap menerima output.', 'Ia mengirim output yang tadi ditahan.'],
  'worker.input': ['Teks dikirim ke stdin worker.', 'Teks dikirim sebagai pesan, dan dibaca di poll.'],
  'worker.error': [
    'Worker mengirim salinan error yang tidak tertangkap ke induknya.',
    'Di sana ia menjadi event `error`. `try` yang membungkus `new Worker` tidak bisa menangkapnya.',
  ],
  'uncaught~worker': [
    'Tidak ada yang menangkap `{error}` di worker `{thread}`.',
    'Tanpa listener `uncaughtException` di sana, worker berakhir dan induknya mendapat `error`.',
  ],
  'worker.terminates': [
    '`terminate` menyuruh worker `{name}` berhenti.',
    'Ia dihentikan di mana pun, bahkan dalam perulangan tanpa akhir. Promise-nya tuntas setelah worker berakhir.',
  ],
  'exit.terminated': [
    'Worker `{thread}` dihentikan, dengan kode {code}.',
    'JavaScript-nya tidak berjalan lagi: baik `finally` maupun listener `exit`.',
  ],
  'exit.withParent': [
    'Worker `{thread}` dihentikan.',
    'Worker tidak pernah hidup lebih lama daripada thread yang memulainya.',
  ],
  'exit.natural~worker': [
    'Worker `{thread}` berakhir dengan kode {code}.',
    'Loop-nya tidak lagi menunggu timer, request, atau port yang mendengarkan.',
  ],
  'exit.called~worker': ['`process.exit` mengakhiri worker `{thread}` dengan kode {code}.', onlyThisThread],
  'exit.fatal~worker': [
    'Worker `{thread}` berakhir dengan kode {code}, setelah error yang tidak tertangkap.',
    onlyThisThread,
  ],
  'exit.unsettled~worker': [
    'Worker `{thread}` berakhir dengan kode {code}, di tengah `await` di top level.',
    'Tidak ada lagi yang bisa menuntaskan promise itu.',
  ],
  'worker.ends': ['Thread worker sudah berakhir, dengan kode {code}.', 'Induknya mengetahuinya di poll.'],
  'start.workerExit': [
    'Node mendapati worker sudah berakhir.',
    'Pesan dan output yang masih menunggu diantar dulu, lalu `exit` dipancarkan.',
  ],
  'output.stdout#workerExit': [
    'Program mencetak `{text}`.',
    'Baris ini berjalan di induk, setelah thread worker berakhir.',
  ],

  'port.listens': [
    '`{callback}` mulai menerima pesan.',
    'Selama punya listener `message`, ia menjaga thread ini tetap hidup.',
  ],
  'port.joins': [
    'Thread ini bergabung ke siaran `{callback}`.',
    'Kanalnya menerima kiriman semua kanal lain bernama sama, dan menjaga thread tetap hidup sampai ditutup.',
  ],
  'port.posted': [
    'Pesan `{callback}` dikirim, dan siap untuk poll.',
    'Pesan langsung disalin, kecuali memori bersama atau yang ditransfer. Tidak ada listener yang berjalan sampai loop penerima melakukan poll.',
  ],
  'port.held': [
    'Pesan `{callback}` dikirim, dan menunggu di port-nya.',
    'Belum ada yang mendengarkan di sana. Port menyimpan pesannya sampai ada yang mendengarkan.',
  ],
  'port.released': [
    'Pesan `{callback}` kini punya listener.',
    'Ia masih harus menunggu fase poll loop ini, begitu pula pesan di belakangnya.',
  ],
  'start.portMessage': [
    'Pesan `{callback}` diantar.',
    'Port menyerahkan pesannya berurutan, di poll, dengan tick dan microtask setelah setiap pesan.',
  ],
  'output.stdout#portMessage': [
    'Program mencetak `{text}`.',
    'Baris ini berjalan di listener `message`, yang harus menunggu fase poll thread ini.',
  ],
  'port.taken': [
    '`receiveMessageOnPort` mengambil `{callback}` dari port.',
    'Ia tidak menunggu loop, dan event `message` tidak dipancarkan.',
  ],
  'port.lost': ['Pesan tidak sampai ke mana pun.', 'Ujung lain kanal sudah ditutup.'],
  'port.closes': ['Port ditutup, setidaknya di sisi ini.', 'Event `close` miliknya menunggu fase close.'],
  'start.portClosed': ['Port memancarkan `close`.', 'Baru sekarang, di fase close, handle-nya dilepas.'],
  'port.peerCloses': [
    'Ujung lain kanal sudah ditutup.',
    'Ujung ini mengetahuinya di poll, setelah pesan yang datang sebelumnya.',
  ],
  'start.peerClosed': ['Node mendapati ujung lain sudah ditutup.', 'Node menutup ujung ini juga.'],

  'atomics.waits': [
    '`Atomics.wait` menidurkan seluruh thread ini.',
    'Loop-nya berhenti, jadi tidak ada timer atau pesan yang bisa berjalan di sini sampai thread lain memanggil `Atomics.notify`.',
  ],
  'atomics.woken': [
    '`Atomics.wait` mengembalikan `ok` setelah {ms} ms.',
    'Thread lain sudah memanggil `Atomics.notify`.',
  ],
  'atomics.timesOut': [
    '`Atomics.wait` mengembalikan `timed-out` setelah {ms} ms.',
    'Tidak ada yang membangunkannya tepat waktu.',
  ],
  'atomics.notifies': [
    '`Atomics.notify` membangunkan yang menunggu di sana: {count}.',
    'Ini tidak butuh pesan atau event loop, karena memori itu dipakai bersama antar-thread.',
  ],
  'atomics.waitsAsync': [
    '`Atomics.waitAsync` memberi promise, dan tidak memblokir.',
    'Loop terus berputar. Penantian itu saja tidak menjaga thread tetap hidup.',
  ],
  'atomics.notified': ['Penantian `Atomics.waitAsync` selesai.', 'Promise-nya terpenuhi dengan `ok` di poll.'],
  'atomics.expires': ['Waktu `Atomics.waitAsync` habis.', 'Promise-nya terpenuhi dengan `timed-out`.'],

  'child.starts': [
    '`{api}` memulai `{callback}` sebagai proses anak.',
    'Ia punya memori sendiri dan berjalan di samping proses ini, yang tetap hidup sampai proses anak berakhir.',
  ],
  'child.awaited': [
    '`{name}` dimulai sebagai proses anak, dan thread ini menunggunya.',
    'Panggilannya sinkron: tidak ada timer atau callback lain yang bisa berjalan di sini sampai proses anak berakhir.',
  ],
  'child.returns': ['Proses anak sudah berakhir, dan panggilan kembali setelah {ms} ms.', 'Selama itu loop berhenti.'],
  'child.fromShell': ['Shell memulai `{name}`.', 'Shell sendiri adalah proses, dan menunggu proses yang dimulainya.'],
  'start.script~process': [
    'Proses anak `{thread}` mulai menjalankan `{callback}`.',
    'Ini Node yang sepenuhnya baru, dengan event loop dan thread pool sendiri.',
  ],
  'start.moduleJob~process': [
    'Proses anak `{thread}` mulai menjalankan `{callback}`.',
    'Ini Node yang sepenuhnya baru, dengan event loop dan thread pool sendiri.',
  ],
  'output.stdout~process': [
    'Proses anak `{thread}` mencetak `{text}`.',
    'Ia mewarisi stdout induknya, dan menulis ke sana tanpa melalui loop induk.',
  ],
  'output.stdout~command': ['`{thread}` mencetak `{text}`.', 'Ia mewarisi stdout induknya.'],
  'exit.natural~process': [
    'Proses anak `{thread}` berakhir dengan kode {code}.',
    'Loop-nya tidak menunggu apa pun lagi.',
  ],
  'exit.natural~command': [
    '`{thread}` berakhir dengan kode {code}.',
    'Ia bukan program Node, dan tidak punya event loop.',
  ],
  'exit.called~process': ['`process.exit` mengakhiri proses anak `{thread}` dengan kode {code}.', ownMemory],
  'exit.fatal~process': [
    'Proses anak `{thread}` berakhir dengan kode {code}, setelah error yang tidak tertangkap.',
    ownMemory,
  ],
  'exit.signal~process': [
    'Sinyal mengakhiri proses anak `{thread}`.',
    'Tidak ada JavaScript yang berjalan lagi di sana, termasuk listener `exit`.',
  ],
  'exit.signal~command': ['Sinyal mengakhiri `{thread}`.', 'Induknya menerima nama sinyal, bukan kode.'],
  'signal.sent': [
    '`kill` mengirim `{signal}` ke proses anak.',
    'Ia hanya mengirim sinyal, tanpa menunggu. Proses anak yang mendengarkannya bisa terus berjalan.',
  ],
  'child.ends': [
    'Proses anak sudah berakhir, dengan kode {code}.',
    'Sistem operasi memberi sinyal ke induk, dan loop induk mengetahuinya di akhir poll.',
  ],
  'child.killed': [
    'Proses anak sudah berakhir, dihentikan oleh `{signal}`.',
    'Sistem operasi memberi sinyal ke induk, dan loop induk mengetahuinya di akhir poll.',
  ],
  'start.childExit': [
    'Node memancarkan `exit` milik proses anak.',
    'Pipe-nya mungkin masih berisi output. `close` baru datang setelah semua pipe ikut tertutup.',
  ],

  'pipe.opens': [
    'Sebuah pipe menghubungkan proses ini ke `{awaited}` milik proses anak.',
    'Di sisi ini ia berupa stream, yang dilayani loop di poll.',
  ],
  'pipe.written': [
    '{bytes} byte masuk ke pipe di `{stream}`.',
    'Data itu tidak dicetak. Ia menunggu di sana sampai dibaca proses di ujung lain.',
  ],
  'pipe.data': [
    'Output proses anak siap di pipe-nya.',
    'Semua yang sudah tiba saat loop melakukan poll dibaca sebagai satu chunk.',
  ],
  'pipe.end': [
    'Ujung pipe di proses anak sudah ditutup.',
    'Loop membaca tanda akhir di poll, lalu menutup ujung ini juga.',
  ],

  'ipc.opens': [
    'Sebuah kanal IPC menghubungkan proses ini ke proses anak.',
    'Kanal membawa `send` ke dua arah, dan menjaga proses ini tetap hidup sampai salah satu pihak memutuskannya.',
  ],
  'ipc.listens': [
    'Proses anak mendengarkan kanal IPC-nya.',
    'Listener `message` atau `disconnect` menjaganya tetap hidup sampai salah satu pihak memutuskan kanal.',
  ],
  'ipc.sent': [
    'Pesan `{callback}` dikirim ke proses lain.',
    'Proses tidak berbagi memori, jadi yang dikirim adalah salinan: sebagai JSON, kecuali kanalnya dibuat `advanced`.',
  ],
  'start.ipcMessage': [
    'Node membaca `{callback}` dari kanal IPC.',
    'Node membaca semua yang sudah tiba, dan memancarkan setiap pesan dari sebuah tick.',
  ],
  'ipc.closes': [
    'Proses lain sudah menutup kanal IPC.',
    'Proses ini mengetahuinya di poll, dan memancarkan `disconnect` dari sebuah tick.',
  ],
  'cluster.sends': [
    '`cluster` mengirim pesannya sendiri, `{callback}`, ke proses lain.',
    'Proses utama dan worker-nya adalah proses terpisah, yang menyepakati segalanya lewat IPC.',
  ],
  'start.clusterMessage': [
    'Node membaca pesan cluster `{callback}`.',
    'Node menanganinya dari sebuah tick. Listener `message` milikmu tidak pernah melihatnya.',
  ],
  'cluster.listens': [
    'Proses utama mendengarkan di {awaited} untuk para worker-nya.',
    'Hanya proses utama yang memegang port. Ia menerima setiap koneksi, dan menyerahkannya ke worker secara bergiliran.',
  ],
};
