/** Model-translated from ../en/browser.ts. */

import type { Catalogue } from '../catalogue.ts';

export const browser: Catalogue = {
  'phase.task': [
    'Bucla de evenimente alege un task.',
    'Fiecare tură înseamnă un task, apoi toate microtaskurile, apoi poate un cadru.',
  ],
  'phase.render': [
    'Browserul randează un cadru.',
    'O poate face doar între taskuri, când nu a mai rămas niciun microtask.',
  ],
  'phase.idlePeriod': [
    'Browserul are timp liber.',
    'Niciun task nu e gata, iar următorului cadru nu i-a venit încă timpul.',
  ],
  'schedule.tasks': [
    '`{api}` pune `{callback}` în coada de taskuri.',
    'Rulează într-o tură ulterioară a buclei, după toate microtaskurile.',
  ],
  'move.tasks': ['`{callback}` intră în coada de taskuri.', 'Ce aștepta s-a întâmplat, iar acum își așteaptă rândul.'],
  'start.task': [
    '`{callback}` rulează ca task.',
    'Stiva și coada de microtaskuri sunt goale, deci bucla poate începe tura următoare.',
  ],
  'schedule.render': [
    '`{api}` păstrează `{callback}` pentru cadrul următor.',
    'Rulează chiar înainte ca browserul să deseneze, cam de 60 de ori pe secundă.',
  ],
  'start.animationFrame': [
    '`{callback}` rulează înainte de desenarea cadrului.',
    'Un callback cerut acum așteaptă cadrul de după acesta.',
  ],
  'output.stdout#animationFrame': [
    'Programul afișează `{text}`.',
    'Linia rulează într-un callback de cadru, deci pagina nu a fost încă desenată pentru acest cadru.',
  ],
  'schedule.idle': [
    '`{api}` păstrează `{callback}` pentru un moment liber.',
    'Rulează când browserul nu are nimic mai urgent de făcut.',
  ],
  'start.idleCallback': [
    '`{callback}` rulează cât browserul e liber.',
    'Nu așteaptă niciun task și mai e timp până la cadrul următor.',
  ],
  paint: ['Pagina este desenată.', 'Modificările documentului devin vizibile abia acum.'],
  'listener.added': [
    '`{callback}` începe să asculte `{awaited}`.',
    'Încă nu rulează nimic. Browserul îl apelează de fiecare dată când e emis acel eveniment.',
  ],
  'listener.removed': ['`{callback}` nu mai ascultă.', 'Nu va mai primi `{awaited}`.'],
  'listener.removed!internal': ['Browserul renunță la taskul său pentru `{callback}`.', 'Nu îl mai așteaptă nimic.'],
  'start.listener': [
    'Browserul apelează listenerul `{callback}`.',
    'Sub el, pe stivă, nu e nimic din codul tău, deci microtaskurile lui rulează imediat ce se termină, înaintea oricărui alt listener.',
  ],
  'output.stdout#listener': [
    'Programul afișează `{text}`.',
    'Linia rulează într-un listener, în taskul care îi emite evenimentul.',
  ],
  'visitor.click': [
    'Dai clic pe `{target}`, iar browserul pune un task în coadă.',
    'Un clic nu poate întrerupe codul care rulează. Așteaptă tura următoare a buclei.',
  ],
  'fetch.starts': [
    'Browserul așteaptă `{callback}` din rețea.',
    'Face asta în fundal și pune un task în coadă la sosire.',
  ],
  'page.rests': [
    'Nu a mai rămas nimic de rulat.',
    'O pagină nu se termină: te așteaptă pe tine sau următorul ei eveniment.',
  ],

  'schedule.tasks!internal': [
    'Browserul pune în coadă un task pentru `{callback}`.',
    'Rulează într-o tură ulterioară a buclei, după toate microtaskurile.',
  ],
  'move.tasks!internal': [
    'Browserul pune în coadă un task pentru `{callback}`.',
    'Ce aștepta s-a întâmplat, dar codul tău află abia când rulează acel task.',
  ],
  'start.task!internal': [
    'Browserul își rulează taskul pentru `{callback}`.',
    'Acesta emite evenimentul sau finalizează promisiunea pe care o așteaptă codul tău.',
  ],
  'schedule.system@browser': [
    '`{api}` lasă un `{callback}` în așteptare.',
    'Un port își livrează mesajele unul câte unul, și doar după ce a fost pornit.',
  ],
  'cancel<tasks': ['`{callback}` este scos din coada de taskuri.', 'Era gata, dar nu va mai rula.'],
  'schedule.timerList@browser': [
    '`{api}` pornește un timer de {delay} ms pentru `{callback}`.',
    'Durata este un minim: după ce trece, callbackul intră în coada de taskuri.',
  ],
  'timer.clamped@browser': [
    '`{api}` pornește un timer de {delay} ms pentru `{callback}`.',
    'Browserul mărește durata timerelor imbricate adânc, aici de la {asked} ms.',
  ],
  'start.timer@browser': ['`{callback}` rulează ca task.', 'Durata lui a trecut, iar coada de microtaskuri e goală.'],
  'order.listeners': [
    '`{first}` rulează înainte de `{second}`.',
    'Un eveniment coboară până la țintă, apoi urcă înapoi. La fiecare nivel, listenerii rulează în ordinea în care au fost adăugați.',
  ],
  'order.betweenListeners': [
    '`{first}` rulează înainte de `{second}`.',
    'Browserul a emis acest eveniment, deci stiva e goală după fiecare listener, iar microtaskurile rulează între ei.',
  ],
  'order.notQueued': [
    '`{first}` rulează înainte de `{second}`.',
    'Timerul lui `{second}` nu era încă în coada de taskuri. Doar un timer cu durata zero intră imediat în ea.',
  ],
  'uncaught@browser': ['Nimic nu prinde `{error}`.', 'Browserul raportează eroarea și trece la callbackul următor.'],
  'unhandledRejection@browser': [
    'O promisiune a fost respinsă cu `{error}` și nimic nu tratează respingerea.',
    'Browserul o raportează după microtaskuri, iar pagina merge mai departe.',
  ],
};
