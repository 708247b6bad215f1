/** Model-translated from ../en/threads.ts. */
export default {
  'threads.worker': 'Worker {name}',
  'threads.process': 'Copil {name}',
  'threads.command': 'Comanda: {name}',
  'threads.none': 'Nu a pornit încă niciun worker sau proces copil.',
  'threads.starting': 'pornește',
  'threads.turn': 'tura {turn}',
  'threads.noLoop': 'Nu este Node, deci nu are buclă de evenimente.',
  'threads.running': 'Rulează',
  'threads.ready': 'Gata',
  'threads.waiting': 'În așteptare',
  'threads.others': 'încă {count}',
};
