/** Model-translated from ../en/own-callbacks.ts. */

import type { Catalogue } from '../catalogue.ts';
import { sentencesOfTicks, type Ticks } from '../ticks.ts';

const ticks: Ticks = {
  bindServer: [
    'Node programează un tick ca să deschidă portul serverului.',
    'Node deschide portul serverului.',
    'O gazdă trece întâi printr-un lookup, și chiar și o adresă IP costă un tick.',
  ],
  emitListening: [
    'Node programează un tick pentru evenimentul `listening` al serverului.',
    'Serverul emite `listening`.',
    'Portul e deja deschis. Tickul îți lasă codul să-și adauge întâi listenerii.',
  ],
  emitListenError: [
    'Portul nu poate fi deschis, iar Node programează un tick ca să anunțe.',
    'Serverul emite `error`.',
    'Un `listen` eșuat e un eveniment, nu o excepție, deci `try` nu îl poate prinde.',
  ],
  emitServerClose: [
    'Node programează un tick pentru evenimentul `close` al serverului.',
    'Serverul emite `close`.',
    'Nu mai ascultă și nu mai are nicio conexiune.',
  ],
  connectSocket: [
    'Node programează un tick ca să conecteze socketul.',
    'Node conectează socketul.',
    'O gazdă trece întâi printr-un lookup, și chiar și o adresă IP costă un tick.',
  ],
  failToConnect: [
    'Node programează un tick ca să renunțe la socket.',
    'Node renunță la socket.',
    'Numele gazdei nu a putut fi rezolvat.',
  ],
  assignSocket: [
    'Node programează un tick ca să-i dea cererii un socket.',
    'Cererea își primește socketul.',
    'Până atunci, tot ce se scrie în cerere rămâne în memorie.',
  ],
  uncorkSocket: [
    'Node reține această scriere până la un tick.',
    'Node dă drumul scrierilor reținute.',
    'Astfel, tot ce scrie un callback într-un mesaj pleacă împreună.',
  ],
  emitResponseClose: [
    'Node programează un tick pentru evenimentul `close` al răspunsului.',
    'Răspunsul emite `close`.',
    'A fost predat în întregime sistemului de operare. Conexiunea poate rămâne deschisă.',
  ],
  freeSocket: [
    'Node programează un tick ca să elibereze socketul.',
    'Cererea se închide, iar socketul ei se întoarce la agent.',
    'Răspunsul a fost citit, deci altă cerere poate folosi conexiunea.',
  ],
  finishDestroy: [
    'Node programează un tick ca să încheie mesajul HTTP.',
    'Node încheie mesajul HTTP.',
    'Evenimentul lui `close` mai cere un tick.',
  ],
  endBody: [
    'Node programează un tick ca să încheie corpul răspunsului.',
    'Corpul răspunsului se încheie.',
    'Trece printr-un stream, deci citirea lui costă un tick chiar dacă a sosit tot.',
  ],
  stopReadingInput: [
    'Intrarea standard e pe pauză, iar Node programează un tick ca să n-o mai citească.',
    'Node verifică dacă intrarea standard e încă pe pauză.',
    'Când nu o mai citește nimic, nu mai ține procesul în viață.',
  ],
  construct: [
    'Node programează un tick ca să pregătească un stream.',
    'Node pregătește un stream.',
    'Aici își deschide fișierul un stream de fișier. Citirile și scrierile așteaptă până atunci.',
  ],
  onConstructed: [
    'Node programează un tick pentru sfârșitul pregătirii unui stream.',
    'Pregătirea unui stream s-a încheiat.',
    'Dacă nu a eșuat, pot începe citirile și scrierile care așteptau.',
  ],
  startFlow: [
    'Node programează un tick ca să pornească curgerea unui stream.',
    'Un stream începe să curgă.',
    'Tickul îți lasă codul să-și adauge toți listenerii înainte să iasă date.',
  ],
  startReading: [
    'Node programează un tick ca să înceapă citirea unui stream.',
    'Un stream cere date de la sursă.',
    'Ceva așteaptă acum `readable`, cum face `for await`.',
  ],
  readAhead: [
    'Node programează un tick ca să citească în avans dintr-un stream.',
    'Un stream citește în avans.',
    'Mai cere date de la sursă, dacă bufferul nu e plin și sursa nu s-a terminat.',
  ],
  emitReadable: [
    'Node programează un tick pentru evenimentul `readable` al unui stream.',
    'Un stream anunță ce are de citit.',
    'În bufferul lui au ajuns date sau sfârșitul.',
  ],
  emitEnd: [
    'Node programează un tick pentru evenimentul `end` al unui stream.',
    'Un stream emite `end`, dacă nu a făcut-o deja.',
    'Sursa nu mai are nimic, iar bufferul a fost citit.',
  ],
  endWritableSide: [
    'Node programează un tick ca să încheie și partea de scriere a streamului.',
    'Se încheie și partea de scriere a streamului.',
    'Fără `allowHalfOpen`, un stream nu mai scrie după ce a terminat cealaltă parte.',
  ],
  afterWrite: [
    'Node programează un tick ca să raporteze o scriere terminată.',
    'Node raportează o scriere terminată.',
    'Scrierea nu a așteptat deloc, dar callbackul ei și `drain` nu vin niciodată în timpul apelului.',
  ],
  emitFinish: [
    'Node programează un tick pentru evenimentul `finish` al unui stream.',
    'Un stream emite `finish`.',
    'A fost încheiat și tot ce s-a scris în el a plecat.',
  ],
  onDestroyed: [
    'Node programează un tick ca să continue distrugerea unui stream.',
    'Curățarea streamului e raportată ca terminată.',
    'Curățarea nu s-a terminat în timpul apelului. `close` mai cere un tick.',
  ],
  emitClose: [
    'Node programează un tick ca să termine de distrus un stream.',
    'Node termină de distrus un stream.',
    'Acum vine `error`, dacă a eșuat, apoi `close`. La un socket deschis, `close` așteaptă faza close.',
  ],
  pipelineCallback: [
    'Node programează un tick ca să raporteze sfârșitul lui `pipeline`.',
    '`pipeline` raportează cum s-a încheiat.',
    'Toate streamurile lui s-au terminat sau au fost distruse, deci rezultatul sau eroarea vine într-un singur loc.',
  ],
  deliverWarning: [
    'Node programează un tick pentru un avertisment.',
    'Node emite `warning` pe `process`.',
    'Un avertisment nu e afișat niciodată imediat. Ajunge în stderr din acest tick.',
  ],
  announceWorker: [
    'Node programează un tick ca să termine pregătirea workerului.',
    'Node termină pregătirea workerului.',
    'Leagă ieșirea workerului de a sa și emite `worker` pe `process`.',
  ],
  emitSpawn: [
    'Node programează un tick pentru evenimentul `spawn` al copilului.',
    'Copilul emite `spawn`.',
    'Procesul există deja, deși poate că nu a rulat încă nimic din codul lui.',
  ],
  emitSpawnError: [
    'Copilul nu poate porni, iar Node programează un tick ca să anunțe.',
    'Copilul emite `error`.',
    'Un program care lipsește dă un eveniment, nu o excepție, deci `try` nu îl poate prinde.',
  ],
  emitMessage: [
    'Node programează un tick pentru mesaj.',
    'Node emite mesajul.',
    'Mesajele dintr-o singură citire trec înaintea oricărui tick sau microtask pus în coadă de listenerii lor.',
  ],
  closeChannel: [
    'Node programează un tick ca să închidă canalul IPC.',
    'Node închide canalul IPC și emite `disconnect`.',
    'De atunci, canalul nu mai ține în viață niciunul dintre procese.',
  ],
  flushPipes: [
    'Node programează un tick ca să golească pipe-urile copilului.',
    'Node golește pipe-urile copilului.',
    'Ieșirea pe care nu o citește nimeni e aruncată, ca pipe-urile să se poată închide.',
  ],
  emitSetup: [
    'Node programează un tick pentru evenimentul `setup` al clusterului.',
    'Clusterul emite `setup`.',
    'Setările lui se aplică la fiecare `fork`.',
  ],
  emitFork: [
    'Node programează un tick pentru evenimentul `fork` al clusterului.',
    'Clusterul emite `fork`.',
    'Procesul workerului există, dar e `online` abia după ce anunță asta.',
  ],
};

export const ownCallbacks: Catalogue = {
  ...sentencesOfTicks(ticks),

  'start!socket accept': ['Node preia o conexiune care așteaptă.', 'Poll a raportat că socketul serverului are una.'],
  'start!socket connect': [
    'Node află că socketul s-a conectat.',
    'Ce s-a scris în el între timp poate fi trimis acum.',
  ],
  'schedule!socket refused': [
    'Conexiunea eșuează, iar vestea așteaptă faza pending.',
    'Pe acea cale nu ascultă nimic. Apelul știe imediat, dar callbackul lui vine întotdeauna din buclă.',
  ],
  'start!socket refused': [
    'Node află de eșecul conexiunii.',
    'Distruge socketul, al cărui `error` vine dintr-un tick.',
  ],
  'start!socket reset': ['Citirea lui Node eșuează.', 'Distruge socketul, al cărui `error` vine dintr-un tick.'],
  'start!socket read': [
    'Node citește ce a sosit pe un socket.',
    'Dă octeții celui care citește socketul: streamului sau parserului HTTP.',
  ],
  'start!socket end': [
    'Node citește sfârșitul datelor unui socket.',
    'Streamul emite `end` după ce s-a citit tot ce era înainte.',
  ],
  'start!socket write': [
    'Node află că o scriere lungă s-a terminat.',
    'Acum rulează callbackul ei, și `drain` dacă nu mai așteaptă nimic.',
  ],
  'start!socket shutdown': [
    'Socketul a oprit trimiterea.',
    'Node află în faza pending, iar evenimentul `finish` al streamului urmează dintr-un tick.',
  ],
  'start!socket close': [
    'Un socket închis emite `close`.',
    'Spre deosebire de celelalte cozi, cea a fazei close începe cu ultimul handle închis.',
  ],
  'start!http parse': ['Parserul HTTP continuă.', 'Caută restul corpului sau sfârșitul cererii.'],
  'start!stdin read': ['Node citește intrarea standard.', 'Dă ce găsește acolo lui `process.stdin`.'],
  'start!pipe read': [
    'Node citește ce a sosit într-un pipe.',
    'Octeții ajung în streamul de la acest capăt, de pildă `stdout` al copilului.',
  ],
  'start!pipe end': ['Node citește sfârșitul unui pipe.', 'Streamul emite `end` după ce s-a citit tot ce era înainte.'],
  'schedule!socketTimeout': [
    'Node pornește un timer de {delay} ms pentru socket.',
    'Orice activitate pe socket îl repornește. Nu ține procesul în viață.',
  ],
  'start!socketTimeout': [
    'Un socket a tăcut pe toată durata timeoutului.',
    'Emite `timeout`. O conexiune HTTP inactivă se închide atunci; altfel, decide un listener.',
  ],
  'schedule!releaseConnection': [
    '`fetch` programează un immediate ca să-și elibereze conexiunea.',
    'O cerere pornită până atunci trebuie să folosească altă conexiune.',
  ],
  'start!releaseConnection': [
    '`fetch` își eliberează conexiunea.',
    'Ea rămâne deschisă câteva secunde, dar nu ține nimic în viață.',
  ],
  'schedule!fetch parser': [
    '`fetch` își compilează parserul HTTP în fundal.',
    'Parserul e WebAssembly, iar primele cereri pleacă abia când e gata.',
  ],
  'start!fetch parser': [
    'S-a încheiat o etapă din compilarea parserului HTTP al lui `fetch`.',
    'Sunt două. După a doua, cererile ale căror socketuri s-au conectat sunt trimise.',
  ],
  'schedule!keepListening': [
    'Serverul workerului ascultă, prin procesul principal.',
    'Nu are un socket propriu, așa că Node ține procesul în viață cu cel mai lung timer posibil: aproape 25 de zile.',
  ],
  'cancel!keepListening': [
    'Serverul workerului nu îi mai ține procesul în viață.',
    'Node anulează timerul lung care ținea locul unui socket.',
  ],
};
