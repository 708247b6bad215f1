/** Model-translated from ../en/loop.ts. */

import type { Catalogue } from '../catalogue.ts';

const immediateQueued = '`{api}` met `{callback}` dans la file check.';

export const loop: Catalogue = {
  'phase.timers': [
    'La boucle entre dans la phase timers.',
    'Elle lit l’horloge et exécute les timers échus à cet instant.',
  ],
  'phase.pending': [
    'La boucle entre dans la phase pending.',
    'Elle exécute les callbacks d’E/S différés plus tôt, comme celui d’un socket qui a fini d’arrêter ses envois.',
  ],
  'phase.idle': ['La boucle passe par idle et prepare.', 'Node s’en sert pour sa gestion interne.'],
  'phase.poll': [
    'La boucle entre dans la phase poll.',
    'Elle y récupère les E/S terminées. Elle n’en attend d’autres que si rien d’autre n’est prêt.',
  ],
  'phase.check': [
    'La boucle entre dans la phase check.',
    'Cette phase vient juste après poll, et exécute les callbacks de `setImmediate`.',
  ],
  'phase.close': [
    'La boucle entre dans la phase close.',
    'Les handles fermés, comme les sockets, reçoivent leur dernier callback.',
  ],
  'poll.waitsForTimer': [
    'La boucle dort {ms} ms, jusqu’au prochain timer.',
    'Rien n’est prêt : elle attend dans poll sans utiliser le processeur. Une E/S la réveillerait plus tôt.',
  ],
  'poll.waitsForIo': [
    'La boucle dort {ms} ms, jusqu’à ce qu’une E/S la réveille.',
    'Rien n’est prêt : elle attend dans poll pendant que le travail se poursuit hors de ce thread.',
  ],

  'schedule.timerList': [
    '`{api}` lance un timer de {delay} ms pour `{callback}`.',
    'Le délai est un minimum : le callback s’exécute à la première phase timers une fois ce délai écoulé.',
  ],
  'timer.clamped': [
    '`{api}` lance un timer de {delay} ms pour `{callback}`.',
    'Node transforme un délai de {asked} en {delay} ms. Et le callback doit encore attendre une phase timers.',
  ],
  'timer.repeats': [
    '`{callback}` retourne parmi les timers, pour {delay} ms de plus.',
    'Un intervalle compte depuis le début de sa dernière exécution, et ne rattrape jamais celles qu’il a manquées.',
  ],
  'schedule.timerList!internal': [
    '`{api}` lance son propre timer de {delay} ms.',
    'C’est un timer ordinaire : il se déclenche à la première phase timers une fois son délai écoulé.',
  ],
  'timer.refreshed!internal': [
    '`{api}` relance son timer.',
    'Le timer attend de nouveau {delay} ms à partir de maintenant.',
  ],
  'timer.refreshed': [
    'Le timer de `{callback}` repart de zéro.',
    '`refresh()` le fait attendre de nouveau {delay} ms à partir de maintenant.',
  ],
  'move.timerList': ['`{callback}` retourne parmi les timers.', 'Il attend {delay} ms avant sa prochaine échéance.'],
  'move.timers': [
    'Le timer de {delay} ms de `{callback}` est échu.',
    'Un timer n’interrompt jamais rien : la boucle ne le remarque que lorsqu’elle vient regarder.',
  ],
  'start.timer': [
    '`{callback}` s’exécute dans la phase timers.',
    'Son délai est écoulé et la pile est vide. Les timers de même délai s’exécutent dans l’ordre de leur création.',
  ],
  'start.timer!internal': [
    'Le timer de `{callback}` se déclenche.',
    'Il exécute le code de Node, qui peut régler une promesse ou appeler vos écouteurs.',
  ],
  'start.timerSameList': [
    '`{callback}` s’exécute avant un timer échu plus tôt.',
    'Node tient une liste par délai, et exécute tous les timers échus d’une liste avant de passer à la suivante.',
  ],

  'schedule.check': [immediateQueued, 'Il s’exécute quand la boucle atteint la phase check, juste après poll.'],
  'schedule.check#poll': [
    immediateQueued,
    'D’ici, la boucle atteint check avant de revenir aux timers : il devance donc tout timer créé au même endroit.',
  ],
  'schedule.check#timer': [
    immediateQueued,
    'Il attend la prochaine phase check, qui vient après les timers déjà échus.',
  ],
  'schedule.check#immediate': [
    immediateQueued,
    'La phase check n’exécute que ce qui était en file à son début : celui-ci attend donc le prochain tour de boucle.',
  ],
  'schedule.check!internal': [
    'Node met en file son propre immediate.',
    'Il ne contient rien de votre code, mais oblige la boucle à aller jusqu’à une phase check.',
  ],
  'start.immediate!internal': [
    'Un immediate interne de Node s’exécute.',
    'Il prend son tour dans la file check, comme les autres.',
  ],
  'start.immediate': [
    '`{callback}` s’exécute dans la phase check.',
    'Les immediates s’exécutent dans leur ordre d’arrivée, après que la boucle a consulté les E/S.',
  ],

  'schedule.pool': [
    '`{api}` confie `{awaited}` au thread {slot} du pool.',
    'Le travail avance en parallèle de votre code. `{callback}` attend que la boucle récupère le résultat dans poll.',
  ],
  'schedule.poolQueue': [
    '`{api}` doit attendre un thread du pool.',
    'Tous les threads qui peuvent prendre `{awaited}` sont occupés : rien ne commence avant que l’un se libère.',
  ],
  'move.pool': [
    'Le thread {slot} du pool prend en charge `{awaited}` pour `{callback}`.',
    'Les requêtes démarrent dans l’ordre où elles ont été faites, à mesure que des threads se libèrent.',
  ],
  'move.poolQueue': [
    '`{awaited}` doit attendre un thread du pool.',
    'Aucun thread n’est libre pour ce travail : `{callback}` fait la queue.',
  ],
  'pool.nextTrip': [
    '`{api}` retourne au pool pour `{awaited}`.',
    'Un appel peut demander plusieurs allers-retours, et chacun coûte un tour de boucle.',
  ],
  'schedule.system': [
    '`{api}` laisse `{callback}` en attente dans le système d’exploitation.',
    'Aucun thread n’est occupé entre-temps : le système prévient la boucle, dans poll, quand il se passe quelque chose.',
  ],
  'move.system': ['`{callback}` retourne attendre dans le système d’exploitation.', 'Son handle est toujours ouvert.'],
  'schedule.poll': [
    '`{callback}` est prêt dans la phase poll.',
    'Le système d’exploitation a signalé un événement pour lui.',
  ],
  'move.poll': ['`{callback}` est prêt dans la phase poll.', 'Ce qu’il attendait s’est produit.'],
  'move.poll<pool': [
    'Le pool a terminé `{awaited}` pour `{callback}`.',
    'Un thread du pool n’exécute jamais de JavaScript. Il rend le résultat, et la boucle le récupère dans poll.',
  ],
  'start.poll': [
    '`{callback}` s’exécute dans la phase poll.',
    'Les callbacks d’E/S s’exécutent sur le thread principal, un par un, dans l’ordre où leurs résultats ont été récupérés.',
  ],
  'start.poll!internal': [
    'Node traite un résultat pour `{api}`.',
    'C’est le code de Node, qui décide s’il reste du travail avant d’appeler le vôtre.',
  ],
  'start.poll!internal=*': [
    'Node récupère le résultat de `{awaited}` pour `{api}`.',
    'C’est le code de Node. Il lance le prochain aller-retour de l’appel au pool, ou transmet le résultat.',
  ],
  'start.poll!internal=getaddrinfo': [
    'La résolution de nom de `{api}` est terminée.',
    'Elle a occupé un thread du pool, car le résolveur du système est bloquant. Une connexion a besoin de l’adresse, mais d’aucun thread.',
  ],
  'schedule.pending': [
    '`{callback}` est reporté à la phase pending.',
    'L’opération est finie, mais son callback n’est jamais appelé pendant l’appel qui l’a lancée.',
  ],
  'move.pending': [
    '`{callback}` est reporté à la phase pending.',
    'L’opération est finie, et son callback attend la boucle.',
  ],
  'start.pending': [
    '`{callback}` s’exécute dans la phase pending.',
    'Son E/S s’est terminée plus tôt, et le callback a été reporté jusqu’ici.',
  ],
  'schedule.close': [
    '`{callback}` attend la phase close.',
    'Un handle est libéré à la fin du tour de boucle, pas tout de suite.',
  ],
  'move.close': [
    '`{callback}` attend la phase close.',
    'Un handle est libéré à la fin du tour de boucle, pas tout de suite.',
  ],
  'start.close': [
    '`{callback}` s’exécute dans la phase close.',
    'Contrairement aux autres files, celle-ci commence par le dernier handle fermé.',
  ],

  'start.afterThrow': [
    '`{callback}` s’exécute avant les ticks et microtâches en attente.',
    'Le callback précédent a levé une erreur : Node a donc sauté la série de ticks et de microtâches qui aurait suivi.',
  ],
  'start.noCheckpoint': [
    '`{callback}` s’exécute avant les ticks et microtâches en attente.',
    'Node 10 termine d’abord tout un lot de timers ou d’immediates. Depuis Node 11, ticks et microtâches passent après chaque callback.',
  ],
};
