/** Model-translated from ../en/threads.ts. */
export default {
  'threads.worker': 'Worker {name}',
  'threads.process': 'Enfant {name}',
  'threads.command': 'Commande : {name}',
  'threads.none': 'Aucun worker ni processus enfant n’a encore démarré.',
  'threads.starting': 'démarrage',
  'threads.turn': 'tour {turn}',
  'threads.noLoop': 'Ce n’est pas Node : il n’y a pas de boucle d’événements.',
  'threads.running': 'En cours',
  'threads.ready': 'Prêts',
  'threads.waiting': 'En attente',
  'threads.others': { one: '{count} autre', other: '{count} autres' },
};
