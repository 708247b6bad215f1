/** Model-translated from ../en/browser.ts. */

import type { Catalogue } from '../catalogue.ts';

export const browser: Catalogue = {
  'phase.task': [
    'La boucle d’événements choisit une tâche.',
    'Chaque tour : une tâche, puis toutes les microtâches, puis peut-être une frame.',
  ],
  'phase.render': [
    'Le navigateur fait le rendu d’une frame.',
    'Il ne le peut qu’entre deux tâches, quand il ne reste aucune microtâche.',
  ],
  'phase.idlePeriod': [
    'Le navigateur a du temps libre.',
    'Aucune tâche n’est prête, et ce n’est pas encore l’heure de la prochaine frame.',
  ],
  'schedule.tasks': [
    '`{api}` met `{callback}` dans la file des tâches.',
    'Il s’exécutera à un prochain tour de boucle, après toutes les microtâches.',
  ],
  'move.tasks': [
    '`{callback}` entre dans la file des tâches.',
    'Ce qu’il attendait s’est produit ; il attend maintenant son tour.',
  ],
  'start.task': [
    '`{callback}` s’exécute comme tâche.',
    'La pile et la file des microtâches sont vides : la boucle peut commencer son tour suivant.',
  ],
  'schedule.render': [
    '`{api}` garde `{callback}` pour la prochaine frame.',
    'Il s’exécute juste avant que le navigateur ne dessine, environ 60 fois par seconde.',
  ],
  'start.animationFrame': [
    '`{callback}` s’exécute avant le dessin de la frame.',
    'Un callback demandé maintenant attend la frame suivante.',
  ],
  'output.stdout#animationFrame': [
    'Le programme affiche `{text}`.',
    'Cette ligne s’exécute dans un callback de frame : la page n’a pas encore été dessinée pour cette frame.',
  ],
  'schedule.idle': [
    '`{api}` garde `{callback}` pour un moment d’inactivité.',
    'Il s’exécute quand le navigateur n’a rien de plus urgent à faire.',
  ],
  'start.idleCallback': [
    '`{callback}` s’exécute pendant que le navigateur est inactif.',
    'Aucune tâche n’attend, et il reste du temps avant la prochaine frame.',
  ],
  paint: ['La page est dessinée.', 'Les modifications du document ne deviennent visibles que maintenant.'],
  'listener.added': [
    '`{callback}` se met à écouter `{awaited}`.',
    'Rien ne s’exécute encore. Le navigateur l’appelle chaque fois que cet événement est émis.',
  ],
  'listener.removed': ['`{callback}` cesse d’écouter.', 'Il ne recevra plus `{awaited}`.'],
  'listener.removed!internal': ['Le navigateur abandonne sa tâche pour `{callback}`.', 'Plus rien ne l’attend.'],
  'start.listener': [
    'Le navigateur appelle l’écouteur `{callback}`.',
    'Il n’y a rien de votre code sous lui dans la pile : ses microtâches s’exécutent donc dès son retour, avant tout autre écouteur.',
  ],
  'output.stdout#listener': [
    'Le programme affiche `{text}`.',
    'Cette ligne s’exécute dans un écouteur, au sein de la tâche qui émet son événement.',
  ],
  'visitor.click': [
    'Vous cliquez sur `{target}`, et le navigateur met une tâche en file.',
    'Un clic ne peut pas interrompre le code en cours. Il attend le prochain tour de boucle.',
  ],
  'fetch.starts': [
    'Le navigateur attend `{callback}` du réseau.',
    'Il s’en charge en arrière-plan, et met une tâche en file à l’arrivée.',
  ],
  'page.rests': [
    'Il ne reste rien à exécuter.',
    'Une page ne se termine pas : elle vous attend, ou attend son prochain événement.',
  ],

  'schedule.tasks!internal': [
    'Le navigateur met en file une tâche pour `{callback}`.',
    'Elle s’exécutera à un prochain tour de boucle, après toutes les microtâches.',
  ],
  'move.tasks!internal': [
    'Le navigateur met en file une tâche pour `{callback}`.',
    'Ce qu’il attendait s’est produit, mais votre code ne l’apprend qu’à l’exécution de cette tâche.',
  ],
  'start.task!internal': [
    'Le navigateur exécute sa tâche pour `{callback}`.',
    'Elle émet l’événement ou règle la promesse que votre code attend.',
  ],
  'schedule.system@browser': [
    '`{api}` laisse un `{callback}` en attente.',
    'Un port remet ses messages un par un, et seulement une fois démarré.',
  ],
  'cancel<tasks': ['`{callback}` est retiré de la file des tâches.', 'Il était prêt, mais ne s’exécutera jamais.'],
  'schedule.timerList@browser': [
    '`{api}` lance un timer de {delay} ms pour `{callback}`.',
    'Le délai est un minimum : une fois celui-ci écoulé, le callback entre dans la file des tâches.',
  ],
  'timer.clamped@browser': [
    '`{api}` lance un timer de {delay} ms pour `{callback}`.',
    'Le navigateur allonge le délai des timers très imbriqués ; ici, il était de {asked} ms.',
  ],
  'start.timer@browser': [
    '`{callback}` s’exécute comme tâche.',
    'Son délai est écoulé, et la file des microtâches est vide.',
  ],
  'order.listeners': [
    '`{first}` s’exécute avant `{second}`.',
    'Un événement descend jusqu’à sa cible, puis remonte. À chaque niveau, les écouteurs s’exécutent dans l’ordre de leur ajout.',
  ],
  'order.betweenListeners': [
    '`{first}` s’exécute avant `{second}`.',
    'C’est le navigateur qui a émis cet événement : la pile est donc vide après chaque écouteur, et les microtâches s’intercalent.',
  ],
  'order.notQueued': [
    '`{first}` s’exécute avant `{second}`.',
    'Le timer de `{second}` n’était pas encore dans la file des tâches. Seul un timer sans délai y entre aussitôt.',
  ],
  'uncaught@browser': ['Rien n’intercepte `{error}`.', 'Le navigateur signale l’erreur et passe au callback suivant.'],
  'unhandledRejection@browser': [
    'Une promesse a été rejetée avec `{error}`, et rien ne gère ce rejet.',
    'Le navigateur le signale après les microtâches, et la page continue.',
  ],
};
