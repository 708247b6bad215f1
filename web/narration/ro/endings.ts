/** Model-translated from ../en/endings.ts. */

import type { Catalogue } from '../catalogue.ts';

const refusal = 'Loopline preferă să se oprească decât să ghicească ordinea.';

export const endings: Catalogue = {
  'ending.exited': ['Procesul s-a terminat.', ''],
  'ending.syntaxError': ['SyntaxError: {message}', 'În {file}, la linia {line}, coloana {column}.'],
  'ending.unsupported': ['`{name}` nu este simulat.', refusal],
  'ending.unsupported.nearest': [
    '`{name}` nu este simulat.',
    'Loopline preferă să se oprească decât să ghicească ordinea. Cel mai apropiat lucru pe care îl are este `{nearest}`.',
  ],
  'ending.needs': [
    'Lipsește o parte din Loopline: `{name}`.',
    'Trebuie descărcată înainte ca programul să poată rula.',
  ],
  'ending.limit': ['Rularea a depășit o limită: {name}.', 'Loopline a oprit-o acolo.'],
  'ending.limit.memory': ['Programul a folosit peste 256 MB de memorie.', 'Loopline l-a oprit la această limită.'],
  'ending.limit.output': ['Programul a afișat peste 32 MB.', 'Loopline l-a oprit la această limită.'],
  'ending.limit.threads': [
    'Programul a pornit prea mulți workeri și prea multe procese copil.',
    'Loopline se oprește la 64 deodată sau 255 în total.',
  ],
  'ending.limit.ports': [
    'Programul are peste 4.096 de porturi deschise sau tot atâtea apeluri `Atomics.waitAsync` în așteptare.',
    'Loopline l-a oprit la această limită.',
  ],
  'ending.limit.nesting': [
    'Codul sursă este imbricat prea adânc.',
    'Loopline citește cel mult 1.000 de niveluri, iar în browser uneori doar vreo 400.',
  ],
  'ending.spinning': [
    'Programul se învârte într-un ciclu fără sfârșit.',
    'Nu părăsește niciodată stiva, deci bucla de evenimente nu poate înainta.',
  ],
  'ending.starved.nextTick': [
    'Tickurile înfometează bucla de evenimente.',
    'Fiecare tick pune în coadă altul, iar Node nu merge mai departe până nu se golește coada nextTick.',
  ],
  'ending.starved.microtasks': [
    'Microtaskurile înfometează bucla de evenimente.',
    'Fiecare microtask pune în coadă altul, iar bucla nu merge mai departe până nu se golește acea coadă.',
  ],
  'ending.computing': [
    'Programul încă mai calculează.',
    'Și-a consumat bugetul de lucru într-un singur callback. Poate că va termina, dar până atunci blochează bucla de evenimente.',
  ],
  'ending.alive': [
    'Programul este încă în viață.',
    'Bucla lui de evenimente încă se învârtea când s-a epuizat bugetul de lucru.',
  ],
  'ending.alive.idle': [
    'Programul este încă în viață și așteaptă.',
    'Nu se mai întâmplă nimic până nu ajunge la el ceva din afară.',
  ],

  'ending.neverRan': ['', 'Încă în așteptare, fără să fi rulat: `{callbacks}`.'],
  'ending.keptAlive': ['', 'Este ținut în viață de {holders}.'],

  'ending.holder.timer': ['un timer', 'timere ({count})'],
  'ending.holder.immediate': ['un immediate', 'immediate-uri ({count})'],
  'ending.holder.request': ['o cerere', 'cereri ({count})'],
  'ending.holder.server': ['un server care ascultă', 'servere care ascultă ({count})'],
  'ending.holder.socket': ['un socket deschis', 'socketuri deschise ({count})'],
  'ending.holder.child': ['un proces copil', 'procese copil ({count})'],
  'ending.holder.worker': ['un worker', 'workeri ({count})'],
  'ending.holder.port': ['un port de mesaje', 'porturi de mesaje ({count})'],
  'ending.holder.stdin': ['stdin', 'stdin'],
};
