/** Model-translated from ../en/threads.ts. */

import type { Catalogue } from '../catalogue.ts';

const onlyThisThread = 'Se termină doar acest thread. Părintele află prin `exit`.';
const ownMemory = 'Celelalte procese nu partajează memorie cu el și merg mai departe.';

export const threads: Catalogue = {
  'poll.sleeps': [
    'Bucla nu are nimic de rulat și doarme în poll.',
    'Fiecare thread are bucla lui, deci celelalte continuă. Pe aceasta o va trezi un mesaj, un timer sau o operație de I/O.',
  ],
  'poll.wakes': [
    'Bucla se trezește pentru următorul timer, după {ms} ms.',
    'Între timp nu a ajuns la ea nimic din afară.',
  ],
  'start.poll~worker': [
    '`{callback}` rulează în faza poll a workerului `{thread}`.',
    'Un callback de I/O rulează pe threadul care a cerut operația. Poolul e comun întregului proces.',
  ],
  'blocked~worker': [
    'Workerul `{thread}` a fost ocupat {ms} ms.',
    'Asta blochează doar bucla lui. Celelalte threaduri au continuat între timp.',
  ],
  'blocked~process': [
    'Copilul `{thread}` a fost ocupat {ms} ms.',
    'Asta blochează doar bucla lui. Celelalte procese au continuat între timp.',
  ],

  'worker.starts': [
    '`new Worker` pornește un thread pentru `{callback}`.',
    'Primește stivă, heap și buclă de evenimente proprii, ceea ce durează câteva milisecunde. Threadul curent nu așteaptă.',
  ],
  'worker.online': [
    'Workerul a pornit și își anunță părintele.',
    'Vestea e un mesaj ca oricare altul, deci așteaptă faza poll a părintelui.',
  ],
  'start.script~worker': [
    'Workerul `{thread}` începe să ruleze `{callback}`.',
    'Scriptul unui worker rulează în faza poll a buclei lui, deci acolo un immediate întrece mereu un timer.',
  ],
  'start.moduleJob~worker': [
    'Workerul `{thread}` începe să ruleze `{callback}`.',
    'E un modul ES, deci nivelul lui superior rulează într-un microtask al workerului.',
  ],
  'start.workerNews': [
    'Node citește `{callback}`, un mesaj intern de la celălalt thread.',
    'A venit printr-un port, deci e citit în poll. Așa circulă evenimentele `online` și `error` ale unui worker.',
  ],
  'worker.output': [
    'Workerul trimite `{callback}` părintelui, spre afișare.',
    'Un worker nu are un stdout propriu. Nu apare nimic până când bucla părintelui nu ajunge în poll.',
  ],
  'worker.outputHeld': [
    'Workerul reține această ieșire.',
    'Ultima lui scriere nu a primit încă răspuns. Deci un mesaj trimis mai târziu poate sosi primul.',
  ],
  'start.relayedOutput': [
    'Părintele preia ieșirea workerului.',
    'Un `console.log` din worker are nevoie de această buclă, deci întârzie ori de câte ori acest thread e ocupat.',
  ],
  'output.stdout#relayedOutput': [
    'Se afișează `{text}`, de la worker.',
    'Workerul l-a scris mai devreme. A trebuit să ajungă aici ca mesaj.',
  ],
  'worker.outputWanted': [
    'Părintele îi spune workerului că e gata să-i primească ieșirea.',
    'După fiecare scriere, un worker își reține restul ieșirii până primește acest răspuns.',
  ],
  'start.outputWanted': ['Workerul află că părintele e gata să-i primească ieșirea.', 'Trimite ce a reținut.'],
  'worker.input': ['Se trimite text către stdin-ul workerului.', 'Circulă ca mesaj și e citit în poll.'],
  'worker.error': [
    'Workerul îi trimite părintelui o copie a erorii neprinse.',
    'Acolo devine evenimentul `error`. Un `try` în jurul lui `new Worker` nu o poate prinde.',
  ],
  'uncaught~worker': [
    'Nimic nu prinde `{error}` în workerul `{thread}`.',
    'Fără un listener de `uncaughtException` acolo, workerul se termină, iar părintele primește `error`.',
  ],
  'worker.terminates': [
    '`terminate` îi cere workerului `{name}` să se oprească.',
    'E oprit oriunde s-ar afla, chiar și într-un ciclu fără sfârșit. Promisiunea se finalizează după ce a dispărut.',
  ],
  'exit.terminated': [
    'Workerul `{thread}` este oprit, cu codul {code}.',
    'Nu mai rulează nimic din codul lui JavaScript: nici `finally`, nici vreun listener de `exit`.',
  ],
  'exit.withParent': [
    'Workerul `{thread}` este oprit.',
    'Un worker nu supraviețuiește niciodată threadului care l-a pornit.',
  ],
  'exit.natural~worker': [
    'Workerul `{thread}` se termină cu codul {code}.',
    'Bucla lui nu mai are de așteptat niciun timer, nicio cerere și niciun port care ascultă.',
  ],
  'exit.called~worker': ['`process.exit` termină workerul `{thread}` cu codul {code}.', onlyThisThread],
  'exit.fatal~worker': ['Workerul `{thread}` se termină cu codul {code}, după eroarea neprinsă.', onlyThisThread],
  'exit.unsettled~worker': [
    'Workerul `{thread}` se termină cu codul {code}, în mijlocul unui `await` de nivel superior.',
    'Nu mai e nimic care să poată finaliza promisiunea.',
  ],
  'worker.ends': ['Threadul workerului s-a terminat, cu codul {code}.', 'Părintele află în poll.'],
  'start.workerExit': [
    'Node constată că workerul s-a terminat.',
    'Întâi sunt livrate mesajele și ieșirea care încă așteaptă, apoi e emis `exit`.',
  ],
  'output.stdout#workerExit': [
    'Programul afișează `{text}`.',
    'Linia rulează în părinte, după ce s-a terminat threadul workerului.',
  ],

  'port.listens': [
    '`{callback}` începe să primească mesaje.',
    'Cât are un listener de `message`, ține acest thread în viață.',
  ],
  'port.joins': [
    'Acest thread intră pe canalul de difuzare `{callback}`.',
    'Canalul primește ce trimit toate celelalte cu același nume și ține threadul în viață până e închis.',
  ],
  'port.posted': [
    'Mesajul `{callback}` este trimis și e gata pentru poll.',
    'E copiat imediat, în afară de memoria partajată sau transferată. Niciun listener nu rulează până când bucla destinatarului nu ajunge în poll.',
  ],
  'port.held': [
    'Mesajul `{callback}` este trimis și așteaptă în port.',
    'Acolo nu ascultă încă nimic. Un port își păstrează mesajele până ascultă cineva.',
  ],
  'port.released': [
    'Mesajul `{callback}` are acum un listener.',
    'Tot trebuie să aștepte faza poll a acestei bucle, ca și cele de după el.',
  ],
  'start.portMessage': [
    'Mesajul `{callback}` este livrat.',
    'Un port își predă mesajele în ordine, în poll, cu tickurile și microtaskurile după fiecare.',
  ],
  'output.stdout#portMessage': [
    'Programul afișează `{text}`.',
    'Linia rulează într-un listener de `message`, care a trebuit să aștepte faza poll a acestui thread.',
  ],
  'port.taken': [
    '`receiveMessageOnPort` scoate `{callback}` din port.',
    'Nu așteaptă bucla și nu se emite niciun eveniment `message`.',
  ],
  'port.lost': ['Mesajul nu ajunge nicăieri.', 'Celălalt capăt al canalului a fost închis.'],
  'port.closes': ['Portul e închis, cel puțin aici.', 'Evenimentul lui `close` așteaptă faza close.'],
  'start.portClosed': ['Portul emite `close`.', 'Abia acum, în faza close, îi este eliberat handle-ul.'],
  'port.peerCloses': [
    'Celălalt capăt al canalului s-a închis.',
    'Acest capăt află în poll, după mesajele venite înainte.',
  ],
  'start.peerClosed': ['Node constată că celălalt capăt s-a închis.', 'Îl închide și pe acesta.'],

  'atomics.waits': [
    '`Atomics.wait` adoarme întregul thread.',
    'Bucla lui stă pe loc, deci aici nu poate rula niciun timer sau mesaj până când alt thread nu apelează `Atomics.notify`.',
  ],
  'atomics.woken': ['`Atomics.wait` întoarce `ok` după {ms} ms.', 'Alt thread a apelat `Atomics.notify`.'],
  'atomics.timesOut': ['`Atomics.wait` întoarce `timed-out` după {ms} ms.', 'Nimeni nu l-a notificat la timp.'],
  'atomics.notifies': [
    '`Atomics.notify` îi trezește pe cei care așteaptă acolo: {count}.',
    'Nu e nevoie de mesaj sau de buclă de evenimente, fiindcă threadurile partajează acea memorie.',
  ],
  'atomics.waitsAsync': [
    '`Atomics.waitAsync` dă o promisiune și nu blochează.',
    'Bucla merge mai departe. Așteptarea, singură, nu ține threadul în viață.',
  ],
  'atomics.notified': [
    'Așteptarea lui `Atomics.waitAsync` s-a încheiat.',
    'Promisiunea e îndeplinită cu `ok` în poll.',
  ],
  'atomics.expires': ['Timpul lui `Atomics.waitAsync` a expirat.', 'Promisiunea e îndeplinită cu `timed-out`.'],

  'child.starts': [
    '`{api}` pornește `{callback}` ca proces copil.',
    'Are memoria lui și rulează alături de acest proces, care rămâne în viață până se termină copilul.',
  ],
  'child.awaited': [
    '`{name}` pornește ca proces copil, iar acest thread îl așteaptă.',
    'Apelul e sincron: aici nu poate rula niciun timer sau alt callback până nu se termină copilul.',
  ],
  'child.returns': ['Copilul s-a terminat, iar apelul revine după {ms} ms.', 'În tot acest timp, bucla a stat pe loc.'],
  'child.fromShell': [
    'Shellul pornește `{name}`.',
    'Shellul e el însuși un proces și le așteaptă pe cele pe care le pornește.',
  ],
  'start.script~process': [
    'Copilul `{thread}` începe să ruleze `{callback}`.',
    'E un Node cu totul nou, cu buclă de evenimente și pool de threaduri proprii.',
  ],
  'start.moduleJob~process': [
    'Copilul `{thread}` începe să ruleze `{callback}`.',
    'E un Node cu totul nou, cu buclă de evenimente și pool de threaduri proprii.',
  ],
  'output.stdout~process': [
    'Copilul `{thread}` afișează `{text}`.',
    'A moștenit stdout de la părinte și scrie acolo fără bucla părintelui.',
  ],
  'output.stdout~command': ['`{thread}` afișează `{text}`.', 'A moștenit stdout de la părinte.'],
  'exit.natural~process': ['Copilul `{thread}` se termină cu codul {code}.', 'Bucla lui nu mai are nimic de așteptat.'],
  'exit.natural~command': [
    '`{thread}` se termină cu codul {code}.',
    'Nu e un program Node și nu a avut buclă de evenimente.',
  ],
  'exit.called~process': ['`process.exit` termină copilul `{thread}` cu codul {code}.', ownMemory],
  'exit.fatal~process': ['Copilul `{thread}` se termină cu codul {code}, după eroarea neprinsă.', ownMemory],
  'exit.signal~process': [
    'Semnalul termină procesul copil `{thread}`.',
    'Acolo nu mai rulează niciun cod JavaScript, nici măcar un listener de `exit`.',
  ],
  'exit.signal~command': ['Semnalul termină `{thread}`.', 'Părintele primește numele semnalului în locul unui cod.'],
  'signal.sent': [
    '`kill` îi trimite copilului `{signal}`.',
    'Doar trimite semnalul, fără să aștepte. Un copil care îl ascultă poate continua.',
  ],
  'child.ends': [
    'Copilul s-a terminat, cu codul {code}.',
    'Sistemul de operare anunță părintele, a cărui buclă află la sfârșitul fazei poll.',
  ],
  'child.killed': [
    'Copilul s-a terminat, oprit de `{signal}`.',
    'Sistemul de operare anunță părintele, a cărui buclă află la sfârșitul fazei poll.',
  ],
  'start.childExit': [
    'Node emite evenimentul `exit` al copilului.',
    'În pipe-urile lui mai pot fi date. `close` vine abia după ce se închid și ele.',
  ],

  'pipe.opens': [
    'Un pipe leagă acest proces de `{awaited}` al copilului.',
    'Aici este un stream, pe care bucla îl servește în poll.',
  ],
  'pipe.written': [
    '{bytes} B intră în pipe prin `{stream}`.',
    'Octeții nu sunt afișați. Așteaptă acolo să-i citească procesul de la celălalt capăt.',
  ],
  'pipe.data': [
    'Ieșirea copilului e gata în pipe.',
    'Tot ce a sosit până ajunge bucla în poll e citit ca o singură bucată.',
  ],
  'pipe.end': [
    'Capătul de pipe al copilului s-a închis.',
    'Bucla citește sfârșitul în poll, apoi închide și acest capăt.',
  ],

  'ipc.opens': [
    'Un canal IPC leagă acest proces de copil.',
    'Transportă `send` în ambele sensuri și ține acest proces în viață până se deconectează una dintre părți.',
  ],
  'ipc.listens': [
    'Copilul ascultă pe canalul IPC.',
    'Un listener de `message` sau de `disconnect` îl ține în viață până se deconectează una dintre părți.',
  ],
  'ipc.sent': [
    'Mesajul `{callback}` este trimis celuilalt proces.',
    'Procesele nu partajează memorie, deci circulă o copie: ca JSON, dacă nu cumva canalul e `advanced`.',
  ],
  'start.ipcMessage': [
    'Node citește `{callback}` din canalul IPC.',
    'Citește tot ce a sosit și emite fiecare mesaj dintr-un tick.',
  ],
  'ipc.closes': ['Celălalt proces a închis canalul IPC.', 'Acesta află în poll și emite `disconnect` dintr-un tick.'],
  'cluster.sends': [
    '`cluster` trimite celuilalt proces un mesaj propriu, `{callback}`.',
    'Procesul principal și workerii lui sunt procese separate, care se înțeleg în toate prin IPC.',
  ],
  'start.clusterMessage': [
    'Node citește mesajul `{callback}` al clusterului.',
    'Îl tratează dintr-un tick. Listenerii tăi de `message` nu îl văd niciodată.',
  ],
  'cluster.listens': [
    'Procesul principal ascultă pe `{awaited}` pentru workerii lui.',
    'Doar el are portul. Acceptă fiecare conexiune și o dă workerilor pe rând.',
  ],
};
