/** Model-translated from ../en/rules.ts. */
export default {
  'rules.title': 'Lima aturan',
  'rules.summary': 'Hampir semua urutan berasal dari aturan ini.',
  'rules.intro': 'Putar programnya, atau tempel programmu. Aturan yang berlaku menyala di setiap langkah.',

  'rules.node.1.name': 'Skrip jalan sampai selesai',
  'rules.node.1.text':
    'Tidak ada yang menyela kode yang sedang berjalan. Apa pun yang dijadwalkannya menunggu sampai call stack kosong.',
  'rules.node.2.name': 'Tick, lalu microtask',
  'rules.node.2.text':
    'Node mengosongkan antrean nextTick, lalu antrean microtask, dan mengulanginya sampai keduanya kosong. Modul ES dimulai di dalam microtask, jadi di sana microtask lebih dulu.',
  'rules.node.3.name': 'Loop melewati fasenya',
  'rules.node.3.text':
    'Timers, pending, idle dan prepare, poll, check, close. Setiap fase menjalankan jenis callback-nya sendiri.',
  'rules.node.4.name': 'Kosongkan usai tiap callback',
  'rules.node.4.text':
    'Tick dan microtask dikosongkan lagi setelah setiap callback, bahkan di tengah fase. Node 10 menunggu sampai batch selesai.',
  'rules.node.5.name': 'Tunggu di poll, atau berakhir',
  'rules.node.5.text':
    'Poll tidur sampai I/O tiba atau ada timer yang jatuh tempo. Jika tidak ada lagi yang ditunggu, proses berakhir.',

  'rules.browser.1.name': 'Skrip jalan sampai selesai',
  'rules.browser.1.text':
    'Tidak ada yang menyela kode yang sedang berjalan. Apa pun yang dijadwalkannya menunggu sampai call stack kosong.',
  'rules.browser.2.name': 'Lalu semua microtask',
  'rules.browser.2.text': 'Browser mengosongkan antrean microtask, termasuk microtask yang ditambahkan selama itu.',
  'rules.browser.3.name': 'Satu task, mungkin frame',
  'rules.browser.3.text': 'Loop mengambil task satu per satu. Di antara task, ia menggambar frame jika sudah waktunya.',
  'rules.browser.4.name': 'Kosongkan usai tiap callback',
  'rules.browser.4.text': 'Microtask dikosongkan lagi setiap kali callback selesai dan stack menjadi kosong.',
  'rules.browser.5.name': 'Tunggu yang berikutnya',
  'rules.browser.5.text':
    'Saat tidak ada pekerjaan, halaman tidur sampai dibangunkan timer, respons, atau pengguna. Halaman tidak pernah berakhir.',
};
