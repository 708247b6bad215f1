/** Model-translated from ../en/microtasks.ts. */

import type { Catalogue } from '../catalogue.ts';

const tickQueued = '`{api}` pune `{callback}` în coada nextTick.';

export const microtasks: Catalogue = {
  'schedule.nextTick': [
    tickQueued,
    'După ce termină `{running}`, Node golește această coadă, apoi microtaskurile, înainte ca bucla să meargă mai departe.',
  ],
  'schedule.nextTick@node10': [
    tickQueued,
    'Node golește această coadă înainte ca bucla să meargă mai departe. Node 10 termină întâi lotul de timere sau de immediate-uri început.',
  ],
  'schedule.nextTick#moduleJob': [
    tickQueued,
    'Într-un modul ES, nivelul superior e el însuși un microtask, deci acest tick trebuie să aștepte până rulează toate microtaskurile.',
  ],
  'schedule.nextTick#microtask': [
    tickQueued,
    'Acest cod rulează ca microtask, deci tickul trebuie să aștepte până se golește complet coada de microtaskuri.',
  ],
  'schedule.nextTick#tick': [
    tickQueued,
    'Tickurile adăugate de un tick intră în aceeași rundă, tot înaintea oricărui microtask.',
  ],
  'schedule.nextTick!internal': [
    'Codul lui Node pune `{callback}` în coada nextTick.',
    'Node amână adesea ceva cu un tick, ca să poată termina mai întâi codul tău, de exemplu să-și adauge listenerii.',
  ],
  'start.tick': [
    '`{callback}` rulează din coada nextTick.',
    'Când se golește stiva, tickurile sunt primele: înaintea callbackurilor de promisiuni și a oricărui lucru din bucla de evenimente.',
  ],
  'start.tick!internal': [
    'Rulează `{callback}`, un tick intern al lui Node.',
    'Streamurile și socketurile își anunță evenimentele din astfel de tickuri, deci îți poate apela listenerii.',
  ],
  'start.tickAfterMicrotasks': [
    '`{callback}` rulează din coada nextTick, după microtaskuri.',
    'A intrat în coadă cât rulau microtaskurile, iar Node nu le întrerupe niciodată pentru un tick.',
  ],

  'schedule.microtasks': [
    '`{api}` pune `{callback}` în coada de microtaskuri.',
    'Împarte coada cu callbackurile promisiunilor: primul venit, primul servit. Nu poate rula până nu se golește stiva.',
  ],
  'schedule.microtasks!internal': [
    '`{api}` pune în coadă un microtask propriu.',
    'Se bazează pe promisiuni, iar fiecare verigă a lor trece o dată prin coada de microtaskuri.',
  ],
  'then.settled': [
    '`{api}` pune `{callback}` direct în coada de microtaskuri.',
    'Promisiunea e deja finalizată, dar callbackurile ei nu rulează niciodată imediat: așteaptă să se golească stiva.',
  ],
  'schedule.promises': [
    '`{api}` atașează `{callback}` unei promisiuni în așteptare.',
    'Încă nu e în nicio coadă. Intră printre microtaskuri când se finalizează acea promisiune.',
  ],
  fulfilled: [
    'O promisiune este îndeplinită, deci `{callback}` intră în coada de microtaskuri.',
    'Finalizarea unei promisiuni nu rulează nimic prin ea însăși: doar pune în coadă ce o aștepta.',
  ],
  'fulfilled!internal': [
    'O promisiune este îndeplinită, deci un microtask al lui `{api}` intră în coadă.',
    'Va duce rezultatul cu un pas mai departe. În el nu rulează nimic din codul tău.',
  ],
  'rejected!internal': [
    'O promisiune este respinsă, deci un microtask al lui `{api}` intră în coadă.',
    'Va duce respingerea cu un pas mai departe. În el nu rulează nimic din codul tău.',
  ],
  rejected: [
    'O promisiune este respinsă, deci `{callback}` intră în coada de microtaskuri.',
    'O respingere circulă ca o valoare: câte un microtask pentru fiecare verigă a lanțului, până când una o tratează.',
  ],
  adopt: [
    'O promisiune este rezolvată cu altă promisiune, ceea ce costă un microtask în plus.',
    'Acel microtask apelează `then` pe cea interioară, iar transmiterea rezultatului ei mai costă unul.',
  ],
  follow: [
    'Acest microtask apelează `then` pe promisiunea interioară.',
    'Promisiunea exterioară o urmează acum pe cea interioară și se va finaliza la un microtask după ea.',
  ],
  'schedule.microtasks!internal:resolve': [
    'Promisiunea interioară e deja finalizată, deci un microtask intră imediat în coadă.',
    'El va transmite rezultatul către promisiunea exterioară.',
  ],
  'fulfilled!internal:resolve': [
    'Promisiunea interioară este îndeplinită, deci un microtask intră în coadă.',
    'El va transmite valoarea către promisiunea exterioară, care o urmează pe aceasta.',
  ],
  'start.microtask!internal:resolve': [
    'Acest microtask finalizează promisiunea exterioară la fel ca pe cea interioară.',
    'În el nu rulează nimic din codul tău. Ce așteaptă promisiunea exterioară intră în coadă abia acum.',
  ],
  passOn: [
    '`{callback}` este sărit, iar rezultatul e dat mai departe.',
    'El tratează doar celălalt deznodământ al promisiunii. Transmiterea rezultatului pe lanț costă totuși un microtask.',
  ],
  await: [
    '`await` suspendă `{callback}` la o promisiune în așteptare.',
    'Restul funcției așteaptă acea promisiune, iar threadul se ocupă de altceva.',
  ],
  'await.settled': [
    '`await` pune restul lui `{callback}` în coada de microtaskuri.',
    'Rezultatul e gata, dar `await` suspendă întotdeauna: funcția continuă într-un microtask ulterior.',
  ],
  suspend: [
    '`{callback}` este suspendat și părăsește stiva.',
    'Apelantul merge mai departe. Variabilele sunt păstrate pentru reluare.',
  ],
  resume: [
    '`{callback}` se reia după `await`.',
    'Ce urmează după un `await` este un microtask, ca orice callback de `then`.',
  ],
  'start.microtask': [
    '`{callback}` rulează din coada de microtaskuri.',
    'Microtaskurile rulează începând cu cel mai vechi, până nu mai rămâne niciunul. Rulează și cele adăugate de ele, înainte ca bucla să meargă mai departe.',
  ],
  'start.microtask!internal': [
    'Rulează un microtask al lui `{api}`.',
    'Nu conține nimic din codul tău, dar ocupă un loc în coadă, ceea ce întârzie tot ce depinde de el.',
  ],
  'start.microtaskAfterModule': [
    '`{callback}` rulează din coada de microtaskuri, înaintea tickului care așteaptă.',
    'Nivelul superior al unui modul ES rulează într-un microtask, deci Node golește această coadă înainte să se uite la tickuri. În CommonJS, tickul ar fi primul.',
  ],
};
