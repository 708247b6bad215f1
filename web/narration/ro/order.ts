/** Model-translated from ../en/order.ts. */

import type { Catalogue } from '../catalogue.ts';

const before = '`{first}` rulează înainte de `{second}`.';

export const order: Catalogue = {
  'order.sameCallback': [
    '`{first}` afișează ambele linii.',
    'Un callback rulează de sus în jos și nimic nu îl întrerupe.',
  ],
  'order.calledInside': [
    '`{first}` rulează în interiorul lui `{second}`.',
    'Trebuie să termine înainte ca `{second}` să poată continua.',
  ],
  'order.causedBy': [before, '`{second}` e programat sau devine gata doar pentru că a rulat `{first}`.'],
  'order.repeats': [
    '`{first}` rulează din nou.',
    'Poate intra în coadă pentru rularea următoare abia după ce se termină aceasta.',
  ],
  'order.later': [before, '`{second}` nu era încă în nicio coadă când a pornit `{first}`.'],
  'order.threads': [before, 'Sunt pe threaduri diferite, fiecare cu bucla lui, și doar mesajele le dau o ordine.'],
  'order.scriptFirst': [
    'Scriptul se termină înainte să ruleze `{second}`.',
    'Scriptul rulează până la capăt și niciun callback nu îl întrerupe.',
  ],
  'order.queueOrder': [
    before,
    'Așteaptă în aceeași coadă, unde primul venit e primul servit, iar `{first}` a intrat primul.',
  ],
  'order.finishOrder': [before, 'Poll rulează callbackurile în ordinea în care li s-a terminat lucrul.'],
  'order.closeOrder': [before, 'Faza close începe cu handle-ul închis ultimul.'],
  'order.ticksFirst': [before, 'Node golește coada nextTick înainte să înceapă microtaskurile.'],
  'order.microtasksFinish': [
    before,
    'Odată ce a început microtaskurile, Node golește acea coadă înainte să revină la tickuri.',
  ],
  'order.moduleMicrotasks': [
    before,
    'Corpul unui modul ES rulează într-un microtask, iar Node golește acea coadă înainte să treacă la tickuri.',
  ],
  'order.checkpoint': [
    before,
    'Tickurile și microtaskurile se golesc înainte ca bucla de evenimente să ruleze următorul callback.',
  ],
  'order.checkpoint@browser': [
    before,
    'Microtaskurile se golesc înainte ca browserul să ia următorul task sau să randeze.',
  ],
  'order.afterThrow': [
    before,
    'Callbackul dinaintea lor a aruncat o eroare, așa că Node a sărit peste tickurile și microtaskurile de după el.',
  ],
  'order.noCheckpoint': [
    before,
    'Node 10 rulează un lot întreg de timere sau de immediate-uri înaintea oricărui tick sau microtask.',
  ],
  'order.timerDue': [before, 'Timerul lui a ajuns primul la scadență: scadența e momentul creării plus durata.'],
  'order.timerTie': [before, 'Timerele cu aceeași durată se declanșează în ordinea în care au fost create.'],
  'order.timerList': [
    before,
    'Node rulează toate timerele scadente de o anumită durată înainte să treacă la cele de altă durată.',
  ],
  'order.notDue': [before, 'Timerul lui `{second}` nu era încă scadent.'],
  'order.notReady': [before, '`{second}` încă își aștepta operația de I/O sau lucrul din poolul de threaduri.'],
  'order.notReady@browser': [before, '`{second}` încă aștepta ceva din afara buclei de evenimente.'],
  'order.phaseOrder': [before, 'De acolo, bucla ajunge la faza {firstQueue} înaintea fazei {secondQueue}.'],
  'order.phaseOrder@browser': [before, 'Așteaptă în cozi diferite, iar browserul a servit-o întâi pe a lui `{first}`.'],

  'order.led': ['', '`{ancestor}` duce la `{callback}`.'],
  'order.race': ['Este o cursă.', 'Rulările obișnuite afișează aceste linii în oricare ordine. În această rulare:'],
  'order.stall': ['', 'O întârziere destul de mare le-ar putea inversa.'],

  'verdict.guaranteed': ['Garantat', 'Oricare ar fi timpii, ieșirea rămâne aceeași.'],
  'verdict.timing': [
    'O singură ordine, la timpi normali',
    'Ieșirea se schimbă doar la o întârziere de peste {jitter} ms.',
  ],
  'verdict.race': ['O cursă', 'Ieșiri diferite în rulările obișnuite: {count}.'],
  'verdict.race.incomplete': ['O cursă', 'Ieșiri diferite în rulările obișnuite: cel puțin {count}.'],
  'verdict.unknown': ['Necunoscut', 'Nu s-a găsit o a doua ieșire, dar căutarea e incompletă.'],
  'verdict.timing.clock': [
    'O singură ordine, la timpi normali',
    'Programul acționează în funcție de ceas, deci o altă citire poate schimba ieșirea.',
  ],
  'verdict.guaranteed.stderr': [
    'Garantat pentru stdout',
    'Oricare ar fi timpii, ce se afișează în stdout rămâne la fel.',
  ],
  'caveat.readings': ['', 'Citirile ceasului pe care le afișează diferă de la o rulare la alta.'],
  'caveat.stderr': ['', 'Timpii pot schimba sau muta ce scrie în stderr.'],
  'shortfall.budget': ['', 'Bugetul căutării s-a epuizat.'],
  'shortfall.outcomes': ['', 'Lista se oprește aici.'],
  'shortfall.random': [
    '',
    'Programul depinde de întâmplare, prin numere aleatoare, garbage collection sau alegeri ale sistemului, și au fost încercate doar unele rulări.',
  ],
  'shortfall.crowded': ['', 'Erau prea multe în curs deodată ca să fie urmărită fiecare ordine.'],
  'shortfall.shared': ['', 'Threadurile partajează memorie și au fost încercate doar unele dintre intercalările lor.'],
  'shortfall.stopped': ['', 'O rulare a ajuns la o limită sau la ceva ce nu e simulat.'],

  'luck.timerDue': ['', 'În această rulare, timerul lui era deja scadent când bucla s-a uitat la ceas.'],
  'luck.timerNotDue': [
    '',
    'În această rulare, bucla s-a uitat la ceas înainte ca timerul lui `{second}` să fie scadent.',
  ],
  'luck.timerOrder': [
    '',
    'În această rulare, timerul lui a ajuns primul la scadență: durata se socotește din milisecunda în care e creat.',
  ],
  'luck.beforeTimer': ['', 'În această rulare, a fost gata înainte ca timerul lui `{second}` să fie scadent.'],
  'luck.finishedFirst': ['', 'În această rulare, operația pe care o așteaptă s-a terminat prima.'],
  'luck.ready': ['', 'În această rulare, operația pe care o așteaptă era terminată când bucla a ajuns în poll.'],
  'luck.notReady': [
    '',
    'În această rulare, operația pe care o așteaptă `{second}` nu era terminată când bucla a ajuns în poll.',
  ],
  'luck.random': ['', 'În această rulare, un număr aleator sau o alegere a sistemului a ieșit altfel.'],
  'luck.stall': ['', 'Una dintre rulări a întârziat, iar programul a văzut asta pe ceas.'],

  'parting.runs': ['Urmează `{callback}`.', 'Cealaltă rulare nu îl execută în acest punct.'],
  'parting.prints': ['`{callback}` afișează altceva.', 'Până aici au rulat aceleași callbackuri, în aceeași ordine.'],
  'parting.ends': ['Nu mai rulează nimic din program.', ''],
};
