/** Model-translated from ../en/rules.ts. */
export default {
  'rules.title': 'Les cinq règles',
  'rules.summary': 'Presque tous les ordres en découlent.',
  'rules.intro': 'Lancez le programme, ou collez le vôtre. La règle en vigueur s’allume à chaque étape.',

  'rules.node.1.name': 'Le script va jusqu’au bout',
  'rules.node.1.text':
    'Rien n’interrompt le code en cours. Tout ce qu’il planifie attend que la pile d’appels soit vide.',
  'rules.node.2.name': 'Ticks, puis microtâches',
  'rules.node.2.text':
    'Node vide la file nextTick, puis la file des microtâches, et recommence jusqu’à ce que les deux soient vides. Un module ES démarre dans une microtâche : les microtâches y passent donc d’abord.',
  'rules.node.3.name': 'La boucle suit ses phases',
  'rules.node.3.text':
    'Timers, pending, idle et prepare, poll, check, close. Chaque phase exécute son propre type de callback.',
  'rules.node.4.name': 'Vider après chaque callback',
  'rules.node.4.text':
    'Ticks et microtâches sont vidés de nouveau après chaque callback, même en pleine phase. Node 10 attendait la fin du lot.',
  'rules.node.5.name': 'Attendre dans poll, ou finir',
  'rules.node.5.text':
    'Poll dort jusqu’à l’arrivée d’une E/S ou l’échéance d’un timer. S’il n’y a plus rien à attendre, le processus se termine.',

  'rules.browser.1.name': 'Le script va jusqu’au bout',
  'rules.browser.1.text':
    'Rien n’interrompt le code en cours. Tout ce qu’il planifie attend que la pile d’appels soit vide.',
  'rules.browser.2.name': 'Puis toutes les microtâches',
  'rules.browser.2.text': 'Le navigateur vide la file des microtâches, y compris celles qui s’y ajoutent entre-temps.',
  'rules.browser.3.name': 'Une tâche, parfois une frame',
  'rules.browser.3.text':
    'La boucle prend une tâche à la fois. Entre deux tâches, elle dessine une frame si c’est le moment.',
  'rules.browser.4.name': 'Vider après chaque callback',
  'rules.browser.4.text': 'Les microtâches sont vidées de nouveau chaque fois qu’un callback laisse la pile vide.',
  'rules.browser.5.name': 'Attendre la suite',
  'rules.browser.5.text':
    'Sans rien à faire, la page dort jusqu’à ce qu’un timer, une réponse ou une personne la réveille. Elle ne se termine jamais.',
};
