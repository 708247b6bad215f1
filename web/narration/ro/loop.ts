/** Model-translated from ../en/loop.ts. */

import type { Catalogue } from '../catalogue.ts';

const immediateQueued = '`{api}` pune `{callback}` în coada check.';

export const loop: Catalogue = {
  'phase.timers': ['Bucla intră în faza timers.', 'Citește ceasul și rulează timerele scadente în acel moment.'],
  'phase.pending': [
    'Bucla intră în faza pending.',
    'Rulează callbackurile de I/O amânate mai devreme, cum e al unui socket care a terminat de oprit trimiterea.',
  ],
  'phase.idle': ['Bucla trece prin idle și prepare.', 'Node le folosește pentru treburile lui interne.'],
  'phase.poll': [
    'Bucla intră în faza poll.',
    'Aici preia operațiile de I/O terminate. Așteaptă altele doar dacă nimic altceva nu e gata de rulat.',
  ],
  'phase.check': ['Bucla intră în faza check.', 'Vine imediat după poll și rulează callbackurile lui `setImmediate`.'],
  'phase.close': [
    'Bucla intră în faza close.',
    'Handle-urile închise, cum sunt socketurile, își primesc ultimul callback.',
  ],
  'poll.waitsForTimer': [
    'Bucla doarme {ms} ms, până la următorul timer.',
    'Nimic nu e gata, așa că așteaptă în poll fără să folosească procesorul. O operație de I/O ar trezi-o mai devreme.',
  ],
  'poll.waitsForIo': [
    'Bucla doarme {ms} ms, până o trezește o operație de I/O.',
    'Nimic nu e gata, așa că așteaptă în poll cât lucrul continuă în afara acestui thread.',
  ],

  'schedule.timerList': [
    '`{api}` pornește un timer de {delay} ms pentru `{callback}`.',
    'Durata este un minim: callbackul rulează în prima fază timers după ce ea a trecut.',
  ],
  'timer.clamped': [
    '`{api}` pornește un timer de {delay} ms pentru `{callback}`.',
    'Node transformă durata {asked} în {delay} ms. Chiar și așa, callbackul trebuie să aștepte o fază timers.',
  ],
  'timer.repeats': [
    '`{callback}` se întoarce printre timere, pentru încă {delay} ms.',
    'Un interval se socotește de la începutul ultimei rulări și nu recuperează niciodată rulările pierdute.',
  ],
  'schedule.timerList!internal': [
    '`{api}` pornește un timer propriu de {delay} ms.',
    'E un timer obișnuit și se declanșează în prima fază timers după ce i-a trecut durata.',
  ],
  'timer.refreshed!internal': [
    '`{api}` își repornește timerul.',
    'Timerul așteaptă din nou {delay} ms, începând de acum.',
  ],
  'timer.refreshed': [
    'Timerul lui `{callback}` o ia de la capăt.',
    '`refresh()` îl face să aștepte din nou {delay} ms, începând de acum.',
  ],
  'move.timerList': ['`{callback}` se întoarce printre timere.', 'Așteaptă {delay} ms până la următoarea scadență.'],
  'move.timers': [
    'Timerul de {delay} ms al lui `{callback}` este scadent.',
    'Un timer nu întrerupe niciodată nimic: e observat abia când bucla ajunge să se uite la el.',
  ],
  'start.timer': [
    '`{callback}` rulează în faza timers.',
    'Durata lui a trecut, iar stiva e goală. Timerele cu aceeași durată rulează în ordinea în care au fost create.',
  ],
  'start.timer!internal': [
    'Timerul lui `{callback}` se declanșează.',
    'Rulează codul lui Node, care poate finaliza o promisiune sau îți poate apela listenerii.',
  ],
  'start.timerSameList': [
    '`{callback}` rulează înaintea unui timer scadent mai devreme.',
    'Node ține câte o listă pentru fiecare durată și rulează toate timerele scadente dintr-o listă înainte să treacă la următoarea.',
  ],

  'schedule.check': [immediateQueued, 'Rulează când bucla ajunge în faza check, imediat după poll.'],
  'schedule.check#poll': [
    immediateQueued,
    'De aici, bucla ajunge la check înainte să se uite din nou la timere, deci el întrece orice timer creat alături.',
  ],
  'schedule.check#timer': [immediateQueued, 'Așteaptă următoarea fază check, care vine după timerele deja scadente.'],
  'schedule.check#immediate': [
    immediateQueued,
    'Faza check rulează doar ce era în coadă la începutul ei, deci acesta așteaptă tura următoare a buclei.',
  ],
  'schedule.check!internal': [
    'Node pune în coadă un immediate propriu.',
    'Nu conține nimic din codul tău, dar face bucla să ajungă la o fază check.',
  ],
  'start.immediate!internal': [
    'Rulează un immediate intern al lui Node.',
    'Își așteaptă rândul în coada check, ca oricare altul.',
  ],
  'start.immediate': [
    '`{callback}` rulează în faza check.',
    'Immediate-urile rulează în ordinea intrării în coadă, după ce bucla a verificat operațiile de I/O.',
  ],

  'schedule.pool': [
    '`{api}` predă `{awaited}` threadului {slot} din pool.',
    'Lucrul continuă în paralel cu codul tău. `{callback}` așteaptă până când bucla preia rezultatul în poll.',
  ],
  'schedule.poolQueue': [
    '`{api}` trebuie să aștepte un thread din pool.',
    'Toate threadurile care pot lua `{awaited}` sunt ocupate, deci operația nici nu începe până nu se eliberează unul.',
  ],
  'move.pool': [
    'Threadul {slot} din pool preia `{awaited}` pentru `{callback}`.',
    'Cererile pornesc în ordinea în care au fost făcute, pe măsură ce se eliberează threaduri.',
  ],
  'move.poolQueue': [
    '`{awaited}` trebuie să aștepte un thread din pool.',
    'Niciun thread nu e liber pentru asta, așa că `{callback}` stă la coadă.',
  ],
  'pool.nextTrip': [
    '`{api}` se întoarce la pool pentru `{awaited}`.',
    'Un apel poate cere mai multe drumuri, iar fiecare mai ia o tură a buclei.',
  ],
  'schedule.system': [
    '`{api}` lasă `{callback}` să aștepte în sistemul de operare.',
    'Între timp nu e ocupat niciun thread: sistemul anunță bucla, în poll, când se întâmplă ceva.',
  ],
  'move.system': ['`{callback}` se întoarce să aștepte în sistemul de operare.', 'Handle-ul lui e încă deschis.'],
  'schedule.poll': ['`{callback}` este gata în faza poll.', 'Sistemul de operare a raportat un eveniment pentru el.'],
  'move.poll': ['`{callback}` este gata în faza poll.', 'Ce aștepta s-a întâmplat.'],
  'move.poll<pool': [
    'Poolul a terminat `{awaited}` pentru `{callback}`.',
    'Un thread din pool nu rulează niciodată JavaScript. Dă rezultatul înapoi, iar bucla îl preia în poll.',
  ],
  'start.poll': [
    '`{callback}` rulează în faza poll.',
    'Callbackurile de I/O rulează pe threadul principal, unul câte unul, în ordinea în care le-au fost preluate rezultatele.',
  ],
  'start.poll!internal': [
    'Node preia un rezultat pentru `{api}`.',
    'Este codul lui Node, care decide dacă mai e ceva de făcut înainte să-l apeleze pe al tău.',
  ],
  'start.poll!internal=*': [
    'Node preia rezultatul lui `{awaited}` pentru `{api}`.',
    'Este codul lui Node. Face următorul drum al apelului la pool sau dă rezultatul mai departe.',
  ],
  'start.poll!internal=getaddrinfo': [
    'Lookupul de nume al lui `{api}` s-a terminat.',
    'A ocupat un thread din pool, fiindcă resolverul sistemului e blocant. O conexiune are nevoie de adresă, dar nu de un thread.',
  ],
  'schedule.pending': [
    '`{callback}` este amânat pentru faza pending.',
    'Operația s-a terminat, dar callbackul ei nu e apelat niciodată din apelul care a pornit-o.',
  ],
  'move.pending': [
    '`{callback}` este amânat pentru faza pending.',
    'Operația s-a terminat, iar callbackul ei așteaptă bucla.',
  ],
  'start.pending': [
    '`{callback}` rulează în faza pending.',
    'Operația lui de I/O s-a terminat mai devreme, iar callbackul a fost amânat până acum.',
  ],
  'schedule.close': ['`{callback}` așteaptă faza close.', 'Un handle e eliberat la sfârșitul turei, nu imediat.'],
  'move.close': ['`{callback}` așteaptă faza close.', 'Un handle e eliberat la sfârșitul turei, nu imediat.'],
  'start.close': [
    '`{callback}` rulează în faza close.',
    'Spre deosebire de celelalte cozi, aceasta începe cu ultimul handle închis.',
  ],

  'start.afterThrow': [
    '`{callback}` rulează înaintea tickurilor și microtaskurilor care așteaptă.',
    'Callbackul dinaintea lui a aruncat o eroare, așa că Node a sărit peste runda de tickuri și microtaskuri care ar fi urmat.',
  ],
  'start.noCheckpoint': [
    '`{callback}` rulează înaintea tickurilor și microtaskurilor care așteaptă.',
    'Node 10 termină mai întâi un lot întreg de timere sau de immediate-uri. Începând cu Node 11, tickurile și microtaskurile rulează după fiecare callback.',
  ],
};
