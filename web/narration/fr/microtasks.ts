/** Model-translated from ../en/microtasks.ts. */

import type { Catalogue } from '../catalogue.ts';

const tickQueued = '`{api}` met `{callback}` dans la file nextTick.';

export const microtasks: Catalogue = {
  'schedule.nextTick': [
    tickQueued,
    'Une fois `{running}` terminé, Node vide cette file, puis celle des microtâches, avant que la boucle n’avance.',
  ],
  'schedule.nextTick@node10': [
    tickQueued,
    'Node vide cette file avant que la boucle n’avance. Node 10 termine d’abord le lot de timers ou d’immediates qu’il a commencé.',
  ],
  'schedule.nextTick#moduleJob': [
    tickQueued,
    'Dans un module ES, le premier niveau est lui-même une microtâche : ce tick doit donc attendre que toutes les microtâches soient passées.',
  ],
  'schedule.nextTick#microtask': [
    tickQueued,
    'Ce code s’exécute en microtâche : le tick doit donc attendre que la file des microtâches soit entièrement vide.',
  ],
  'schedule.nextTick#tick': [
    tickQueued,
    'Les ticks ajoutés par un tick rejoignent la même série, toujours avant toutes les microtâches.',
  ],
  'schedule.nextTick!internal': [
    'Le code de Node met `{callback}` dans la file nextTick.',
    'Node diffère souvent un travail d’un tick pour laisser votre code finir d’abord, par exemple pour ajouter ses écouteurs.',
  ],
  'start.tick': [
    '`{callback}` s’exécute depuis la file nextTick.',
    'Quand la pile se vide, les ticks passent en premier : avant les callbacks de promesse et avant toute la boucle d’événements.',
  ],
  'start.tick!internal': [
    '`{callback}`, un tick interne de Node, s’exécute.',
    'Les flux et les sockets annoncent leurs événements depuis de tels ticks : il peut donc appeler vos écouteurs.',
  ],
  'start.tickAfterMicrotasks': [
    '`{callback}` s’exécute depuis la file nextTick, après les microtâches.',
    'Il a été mis en file pendant les microtâches, et Node n’interrompt jamais cette file pour un tick.',
  ],

  'schedule.microtasks': [
    '`{api}` met `{callback}` dans la file des microtâches.',
    'Il partage cette file avec les callbacks de promesse : premier entré, premier sorti. Il ne peut pas s’exécuter avant que la pile soit vide.',
  ],
  'schedule.microtasks!internal': [
    '`{api}` met en file sa propre microtâche.',
    'Cette API repose sur des promesses, et chacun de leurs relais prend un tour dans la file des microtâches.',
  ],
  'then.settled': [
    '`{api}` met `{callback}` directement dans la file des microtâches.',
    'La promesse est déjà réglée, mais ses callbacks ne s’exécutent jamais aussitôt : ils attendent que la pile soit vide.',
  ],
  'schedule.promises': [
    '`{api}` attache `{callback}` à une promesse en attente.',
    'Il n’est encore dans aucune file. Il rejoindra les microtâches quand cette promesse sera réglée.',
  ],
  fulfilled: [
    'Une promesse est tenue : `{callback}` rejoint la file des microtâches.',
    'Régler une promesse n’exécute rien en soi : cela met seulement en file ce qui l’attendait.',
  ],
  'fulfilled!internal': [
    'Une promesse est tenue : une microtâche de `{api}` est mise en file.',
    'Elle fera avancer le résultat d’un cran. Elle n’exécute rien de votre code.',
  ],
  'rejected!internal': [
    'Une promesse est rejetée : une microtâche de `{api}` est mise en file.',
    'Elle fera avancer le rejet d’un cran. Elle n’exécute rien de votre code.',
  ],
  rejected: [
    'Une promesse est rejetée : `{callback}` rejoint la file des microtâches.',
    'Un rejet circule comme une valeur : une microtâche par maillon de la chaîne, jusqu’à celui qui le gère.',
  ],
  adopt: [
    'Une promesse est résolue avec une autre promesse, ce qui coûte une microtâche de plus.',
    'Cette microtâche appelle `then` sur la promesse interne, et transmettre son résultat en coûte encore une.',
  ],
  follow: [
    'Cette microtâche appelle `then` sur la promesse interne.',
    'La promesse externe suit désormais l’interne, et sera réglée une microtâche après elle.',
  ],
  'schedule.microtasks!internal:resolve': [
    'La promesse interne est déjà réglée : une microtâche est aussitôt mise en file.',
    'Elle transmettra le résultat à la promesse externe.',
  ],
  'fulfilled!internal:resolve': [
    'La promesse interne est tenue : une microtâche est mise en file.',
    'Elle transmettra la valeur à la promesse externe, qui suit celle-ci.',
  ],
  'start.microtask!internal:resolve': [
    'Cette microtâche règle la promesse externe comme l’a été l’interne.',
    'Elle n’exécute rien de votre code. Ce qui attend la promesse externe n’est mis en file que maintenant.',
  ],
  passOn: [
    '`{callback}` est sauté, et le résultat est transmis.',
    'Il ne gère que l’autre issue de sa promesse. Transmettre le résultat dans la chaîne coûte quand même une microtâche.',
  ],
  await: [
    '`await` suspend `{callback}` sur une promesse en attente.',
    'La suite attend cette promesse, pendant que le thread passe à autre chose.',
  ],
  'await.settled': [
    '`await` met la suite de `{callback}` dans la file des microtâches.',
    'Le résultat est prêt, mais `await` suspend toujours : la fonction reprend dans une microtâche ultérieure.',
  ],
  suspend: [
    '`{callback}` est suspendu et quitte la pile.',
    'Son appelant continue. Ses variables sont conservées pour sa reprise.',
  ],
  resume: [
    '`{callback}` reprend après son `await`.',
    'Ce qui suit un `await` est une microtâche, comme tout callback de `then`.',
  ],
  'start.microtask': [
    '`{callback}` s’exécute depuis la file des microtâches.',
    'Les microtâches passent, la plus ancienne d’abord, jusqu’à la dernière. Celles qu’elles ajoutent passent aussi, avant que la boucle n’avance.',
  ],
  'start.microtask!internal': [
    'Une microtâche de `{api}` s’exécute.',
    'Elle ne contient rien de votre code, mais prend son tour dans la file, ce qui retarde tout ce qui en dépend.',
  ],
  'start.microtaskAfterModule': [
    '`{callback}` s’exécute depuis la file des microtâches, avant le tick en attente.',
    'Le premier niveau d’un module ES s’exécute dans une microtâche : Node vide donc cette file avant de regarder les ticks. En CommonJS, le tick passerait d’abord.',
  ],
};
