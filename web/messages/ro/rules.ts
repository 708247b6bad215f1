/** Model-translated from ../en/rules.ts. */
export default {
  'rules.title': 'Cele cinci reguli',
  'rules.summary': 'Aproape orice ordine decurge din ele.',
  'rules.intro': 'Redă programul sau lipește-l pe al tău. La fiecare pas se aprinde regula în vigoare.',

  'rules.node.1.name': 'Scriptul merge până la capăt',
  'rules.node.1.text':
    'Nimic nu întrerupe codul care rulează. Tot ce programează el așteaptă până se golește stiva de apeluri.',
  'rules.node.2.name': 'Tickuri, apoi microtaskuri',
  'rules.node.2.text':
    'Node golește coada nextTick, apoi coada de microtaskuri, și repetă până când ambele sunt goale. Un modul ES pornește într-un microtask, deci acolo microtaskurile sunt primele.',
  'rules.node.3.name': 'Bucla trece prin faze',
  'rules.node.3.text':
    'Timers, pending, idle și prepare, poll, check, close. Fiecare fază rulează felul ei de callback.',
  'rules.node.4.name': 'Golire după orice callback',
  'rules.node.4.text':
    'Tickurile și microtaskurile se golesc din nou după fiecare callback, chiar și în mijlocul unei faze. Node 10 aștepta sfârșitul lotului.',
  'rules.node.5.name': 'Așteaptă în poll sau iese',
  'rules.node.5.text':
    'Poll doarme până sosește I/O sau ajunge un timer la scadență. Când nu mai e nimic de așteptat, procesul se termină.',

  'rules.browser.1.name': 'Scriptul merge până la capăt',
  'rules.browser.1.text':
    'Nimic nu întrerupe codul care rulează. Tot ce programează el așteaptă până se golește stiva de apeluri.',
  'rules.browser.2.name': 'Apoi toate microtaskurile',
  'rules.browser.2.text': 'Browserul golește coada de microtaskuri, inclusiv de cele adăugate între timp.',
  'rules.browser.3.name': 'Un task, poate un cadru',
  'rules.browser.3.text': 'Bucla ia câte un task. Între taskuri desenează un cadru, dacă i-a venit timpul.',
  'rules.browser.4.name': 'Golire după orice callback',
  'rules.browser.4.text': 'Microtaskurile se golesc din nou ori de câte ori un callback lasă stiva goală.',
  'rules.browser.5.name': 'Așteaptă în continuare',
  'rules.browser.5.text':
    'Când nu are ce face, pagina doarme până o trezește un timer, un răspuns sau o persoană. Nu se termină niciodată.',
};
