/** Model-translated from ../en/program.ts. */

import type { Catalogue } from '../catalogue.ts';

const prints = 'Programul afișează `{text}`.';

export const program: Catalogue = {
  decimalSeparator: [',', ''],
  empty: ['Nu a rulat nimic.', ''],
  statement: [
    'Rulează linia {line}: `{code}`',
    'E cod sincron obișnuit, deci rulează imediat și nimic nu îl poate întrerupe.',
  ],
  call: [
    '`{callback}` este apelat și urcă pe stivă.',
    'Un apel simplu nu folosește nicio coadă: apelantul așteaptă până revine.',
  ],
  return: ['`{callback}` revine și părăsește stiva.', 'Apelantul continuă de unde a făcut apelul.'],
  'call.resumes': [
    '`{callback}` se reia și urcă din nou pe stivă.',
    'Continuă de unde a fost suspendat, cu variabilele așa cum le-a lăsat.',
  ],
  unwind: [
    'O eroare este aruncată din `{callback}`.',
    'O funcție async o transformă într-o promisiune respinsă. Din oricare alta, coboară pe stivă până întâlnește un `try`.',
  ],
  'output.stdout': [prints, 'Afișarea nu așteaptă în nicio coadă: are loc când rulează linia.'],
  'output.stdout#script': [
    prints,
    'Acesta e scriptul însuși, care rulează până la capăt înainte să-i vină rândul vreunui callback.',
  ],
  'output.stdout#tick': [
    prints,
    'Linia rulează într-un tick, deci microtaskurile care așteaptă și bucla de evenimente vin după ea.',
  ],
  'output.stdout#tickAfterMicrotasks': [
    prints,
    'Linia rulează într-un tick care a trebuit să aștepte microtaskurile. Bucla de evenimente vine după el.',
  ],
  'output.stdout#microtask': [
    prints,
    'Linia rulează într-un microtask. Bucla de evenimente merge mai departe abia când nu mai rămâne niciunul.',
  ],
  'output.stdout#timer': [
    prints,
    'Linia rulează în callbackul unui timer, care a pornit abia după ce s-a golit stiva.',
  ],
  'output.stdout#poll': [prints, 'Linia rulează într-un callback de I/O, pe același thread cu restul codului tău.'],
  'output.stdout#immediate': [prints, 'Linia rulează într-un immediate, în faza check.'],
  'output.stdout#close': [prints, 'Linia rulează în faza close, după immediate-urile din aceeași tură.'],
  'output.stdout#noCheckpoint': [
    prints,
    'Node 10 e încă în mijlocul lotului, deci tickurile și microtaskurile care așteaptă vin după această linie.',
  ],
  'output.stdout#processEvent': [
    prints,
    'Linia rulează într-un listener de pe `process`, pe care Node îl apelează direct, nu dintr-o coadă.',
  ],
  'output.stdout#moduleJob': [
    prints,
    'Acesta e nivelul superior al modulului, care rulează până la capăt sau până la un `await` înainte să-i vină rândul vreunui callback.',
  ],
  'output.stderr': ['`{text}` este scris în stderr.', 'Erorile și avertismentele au streamul lor, separat de stdout.'],
  repeats: [
    'Mai rulează și alte instrucțiuni în același fel: {count}.',
    'Nu programează și nu afișează nimic, așa că apar ca un singur pas.',
  ],
  blocked: [
    'Threadul este blocat {ms} ms.',
    'Cât acest cod ține stiva ocupată, nu poate rula niciun callback, nici măcar un timer întârziat.',
  ],
  'blocked.call': [
    '`{name}` blochează threadul {ms} ms.',
    'Un apel sincron lucrează pe acest thread, deci toate callbackurile trebuie să-l aștepte.',
  ],

  'start.script': [
    '`{callback}` începe să ruleze.',
    'Scriptul rulează de sus în jos. Tot ce programează el trebuie să aștepte până termină.',
  ],
  'start.moduleJob': [
    '`{callback}` începe să ruleze, într-un microtask.',
    'Node încarcă un modul ES cu promisiuni, deci nivelul lui superior rulează în timp ce se golește coada de microtaskuri.',
  ],
  'module.runs': [
    'Rulează nivelul superior din `{callback}`.',
    'Un modul rulează o dată, când e prima oară nevoie de el și înainte să continue codul care depinde de el.',
  ],
  'module.done': [
    '`{callback}` a rulat.',
    'Exporturile lui sunt gata și se păstrează pentru oricine îl cere mai târziu.',
  ],
  'module.cached': [
    '`{name}` vine din cache.',
    'Un modul rulează o singură dată. Oricine îl cere mai târziu primește aceleași exporturi.',
  ],
  'module.cycle': [
    '`{name}` încă se încarcă: este o dependență circulară.',
    'Nu e rulat din nou. Apelantul îi primește exporturile de până acum, poate incomplete.',
  ],
  'schedule.microtasks:import': [
    '`import()` începe să încarce `{callback}`.',
    'Doar întoarce o promisiune. Modulul nu rulează niciodată în timpul apelului, ci într-un microtask ulterior.',
  ],
  'start.microtask:import': [
    '`{callback}` s-a încărcat, iar nivelul lui superior rulează.',
    'Încărcătorul lucrează prin microtaskuri proprii, care nu sunt arătate. Modulul rulează într-unul dintre ele.',
  ],
  'schedule.promises:await': [
    '`{callback}` va rula după ce acel modul ajunge la capăt.',
    'Ține locul modulelor care îl importă și care trebuie să aștepte. Celelalte merg mai departe.',
  ],
  'start.microtask:await': [
    '`{callback}` rulează din coada de microtaskuri.',
    'Acel modul s-a terminat, deci acum rulează modulele care îl importă și îl așteptau doar pe el.',
  ],

  finish: ['`{callback}` a terminat, iar stiva e goală.', 'Abia acum poate rula altceva.'],
  'finish!internal': ['Codul intern a terminat, iar stiva e goală.', 'Abia acum poate rula altceva.'],
  'finish.paused': [
    '`{callback}` este suspendat la `await`, iar stiva e goală.',
    'Un `await` nu blochează threadul: între timp pot rula alte callbackuri.',
  ],
  'finish.paused#moduleJob': [
    '`{callback}` așteaptă un `await` de nivel superior, iar stiva e goală.',
    'Acel `await` poate fi într-un modul importat: un modul rulează abia după ce au terminat toate importurile lui.',
  ],
  'finish.threw': [
    '`{callback}` aruncă o eroare, iar stiva e goală.',
    'Niciun `try` nu o mai poate prinde: codul care a programat acest callback a părăsit demult stiva.',
  ],
  'finish.threw#script': [
    '`{callback}` aruncă o eroare, iar restul lui nu mai rulează.',
    'Eroarea nu era în niciun `try`.',
  ],
  'finish.threw#moduleJob': [
    '`{callback}` aruncă o eroare, iar restul lui nu mai rulează.',
    'Eroarea nu era în niciun `try`.',
  ],
  'finish.threw#microtask': [
    '`{callback}` aruncă o eroare, iar stiva e goală.',
    'Într-un callback de promisiune sau o funcție async, asta îi respinge promisiunea. Oriunde altundeva, eroarea rămâne neprinsă.',
  ],
  'finish.nextTick': [
    '`{callback}` a terminat și sunt tickuri în așteptare.',
    'Node rulează întâi coada nextTick, apoi microtaskurile, înainte ca bucla să meargă mai departe.',
  ],
  'finish.nextTick!internal': [
    'Codul lui Node a terminat și sunt tickuri în așteptare.',
    'Coada nextTick se golește înainte ca bucla să meargă mai departe.',
  ],
  'finish.nextTick#tick': ['`{callback}` a terminat.', 'Mai așteaptă un tick, iar coada nextTick se golește complet.'],
  'finish.nextTick#microtask': [
    '`{callback}` a terminat, iar coada de microtaskuri e goală.',
    'Node se uită din nou în coada nextTick și găsește `{next}`.',
  ],
  'finish.nextTick#microtaskAfterModule': [
    '`{callback}` a terminat, iar coada de microtaskuri e goală.',
    'Abia acum se uită Node în coada nextTick, unde aștepta `{next}`.',
  ],
  'finish.nextTick#moduleJob': [
    '`{callback}` a terminat, iar coada de microtaskuri e goală.',
    'Node se uită acum în coada nextTick și găsește `{next}`.',
  ],
  'finish.microtasks': [
    '`{callback}` a terminat și sunt microtaskuri în așteptare.',
    'Rulează toate înainte ca bucla de evenimente să treacă la alt callback.',
  ],
  'finish.microtasks!internal': [
    'Codul intern a terminat și sunt microtaskuri în așteptare.',
    'Rulează toate înainte ca bucla de evenimente să treacă la alt callback.',
  ],
  'finish.microtasks#moduleJob': [
    '`{callback}` a terminat, dar coada de microtaskuri nu e goală.',
    'Modulul a rulat ca microtask, deci Node termină acea coadă înainte să se uite la vreun tick.',
  ],
  cancel: ['`{callback}` este anulat.', 'E scos din locul în care aștepta și nu va rula.'],
  'cancel<timerList': [
    'Timerul lui `{callback}` este anulat.',
    'Nu se va declanșa niciodată, iar bucla nu îl mai așteaptă.',
  ],
  'cancel<system': ['`{callback}` nu mai așteaptă.', 'Handle-ul lui e închis, deci nu mai ține procesul în viață.'],
  'cancel<promises': [
    '`{callback}` este sărit.',
    'Promisiunea lui s-a finalizat în celălalt fel, deci nu va rula niciodată.',
  ],
  gauge: [
    'Bufferul lui `{callback}` își atinge pragul (high-water mark).',
    '`write` întoarce `false`: asta înseamnă backpressure. Streamul mai acceptă date, dar cine scrie ar trebui să aștepte `drain`.',
  ],
  ref: ['`{callback}` ține din nou procesul în viață.', '`ref()` anulează `unref()`.'],
  unref: [
    '`{callback}` nu mai ține procesul în viață.',
    'După `unref()`, tot rulează când îi vine timpul, dar numai dacă altceva a ținut bucla în mișcare.',
  ],

  uncaught: [
    'Nimic nu prinde `{error}`.',
    'Node dă eroarea listenerilor de `uncaughtException`. Dacă nu e niciunul, procesul se termină și tot ce era în cozi se pierde.',
  ],
  'uncaught.handled': [
    'Un listener a preluat `{error}`, deci procesul continuă.',
    'Restul callbackului care a aruncat eroarea nu mai rulează.',
  ],
  unhandledRejection: [
    'O promisiune a fost respinsă cu `{error}` și nimic nu tratează respingerea.',
    'Node verifică după ce s-au terminat toate tickurile și microtaskurile. Un handler atașat după aceea vine prea târziu.',
  ],
  'start.processEvent': [
    'Node emite `{api}` pe `process`.',
    'Listenerii sunt apelați direct, fără să aștepte într-o coadă.',
  ],
  'exit.natural': [
    'Procesul se termină cu codul {code}.',
    'Nu îl mai ține nimic în viață. O promisiune în așteptare nu contează, și nici un timer sau un handle după `unref()`.',
  ],
  'exit.called': ['`process.exit` termină procesul cu codul {code}.', 'Nu așteaptă: ce e încă în cozi nu mai rulează.'],
  'exit.fatal': [
    'Procesul se termină cu codul {code}.',
    'O eroare a rămas neprinsă, deci ce e încă în cozi nu mai rulează.',
  ],
  'exit.unsettled': [
    'Procesul se termină cu codul {code}, în mijlocul unui `await` de nivel superior.',
    'Nu mai e nimic care să poată finaliza promisiunea, iar o promisiune singură nu ține Node în viață.',
  ],
};
