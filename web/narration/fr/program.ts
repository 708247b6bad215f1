/** Model-translated from ../en/program.ts. */

import type { Catalogue } from '../catalogue.ts';

const prints = 'Le programme affiche `{text}`.';

export const program: Catalogue = {
  decimalSeparator: [',', ''],
  empty: ['Rien ne s’est exécuté.', ''],
  statement: [
    'La ligne {line} s’exécute : `{code}`',
    'C’est du code synchrone ordinaire : il s’exécute aussitôt, et rien ne peut l’interrompre.',
  ],
  call: [
    '`{callback}` est appelé et monte sur la pile.',
    'Un simple appel ne passe par aucune file : l’appelant attend son retour.',
  ],
  return: ['`{callback}` rend la main et quitte la pile.', 'Son appelant reprend là où il a fait l’appel.'],
  'call.resumes': [
    '`{callback}` reprend et retourne sur la pile.',
    'Il repart de là où il était suspendu, avec ses variables telles qu’il les a laissées.',
  ],
  unwind: [
    'Une erreur s’échappe de `{callback}`.',
    'Une fonction async en fait une promesse rejetée. Depuis toute autre, l’erreur descend la pile jusqu’à un `try`.',
  ],
  'output.stdout': [prints, 'L’affichage n’attend dans aucune file : il a lieu quand la ligne s’exécute.'],
  'output.stdout#script': [prints, 'C’est le script lui-même, qui va jusqu’au bout avant le tour du moindre callback.'],
  'output.stdout#tick': [
    prints,
    'Cette ligne s’exécute dans un tick : les microtâches en attente et la boucle d’événements viennent après.',
  ],
  'output.stdout#tickAfterMicrotasks': [
    prints,
    'Cette ligne s’exécute dans un tick qui a dû attendre les microtâches. La boucle d’événements vient après.',
  ],
  'output.stdout#microtask': [
    prints,
    'Cette ligne s’exécute dans une microtâche. La boucle d’événements n’avance que lorsqu’il n’en reste aucune.',
  ],
  'output.stdout#timer': [
    prints,
    'Cette ligne s’exécute dans le callback d’un timer, qui n’a démarré qu’une fois la pile vide.',
  ],
  'output.stdout#poll': [
    prints,
    'Cette ligne s’exécute dans un callback d’E/S, sur le même thread que le reste de votre code.',
  ],
  'output.stdout#immediate': [prints, 'Cette ligne s’exécute dans un immediate, dans la phase check.'],
  'output.stdout#close': [prints, 'Cette ligne s’exécute dans la phase close, après les immediates du même tour.'],
  'output.stdout#noCheckpoint': [
    prints,
    'Node 10 est encore dans son lot : les ticks et microtâches en attente viennent après cette ligne.',
  ],
  'output.stdout#processEvent': [
    prints,
    'Cette ligne s’exécute dans un écouteur de `process`, que Node appelle directement, sans passer par une file.',
  ],
  'output.stdout#moduleJob': [
    prints,
    'C’est le premier niveau du module, qui va jusqu’au bout, ou jusqu’à un `await`, avant le tour du moindre callback.',
  ],
  'output.stderr': [
    '`{text}` est écrit sur stderr.',
    'Erreurs et avertissements ont leur propre flux, distinct de stdout.',
  ],
  repeats: [
    'D’autres instructions s’exécutent de la même façon : {count}.',
    'Elles ne planifient rien et n’affichent rien : elles sont donc regroupées en une étape.',
  ],
  blocked: [
    'Le thread est bloqué pendant {ms} ms.',
    'Tant que ce code occupe la pile, aucun callback ne peut s’exécuter, pas même un timer en retard.',
  ],
  'blocked.call': [
    '`{name}` bloque le thread pendant {ms} ms.',
    'Un appel synchrone fait son travail sur ce thread : tous les callbacks doivent l’attendre.',
  ],

  'start.script': [
    '`{callback}` commence à s’exécuter.',
    'Le script s’exécute de haut en bas. Tout ce qu’il planifie doit attendre qu’il ait fini.',
  ],
  'start.moduleJob': [
    '`{callback}` commence à s’exécuter, dans une microtâche.',
    'Node charge un module ES avec des promesses : son premier niveau s’exécute donc pendant que la file des microtâches se vide.',
  ],
  'module.runs': [
    'Le premier niveau de `{callback}` s’exécute.',
    'Un module s’exécute une fois, au premier besoin, et avant que le code qui en dépend ne continue.',
  ],
  'module.done': [
    '`{callback}` s’est exécuté.',
    'Ses exports sont prêts, et conservés pour tous ceux qui le demanderont ensuite.',
  ],
  'module.cached': [
    '`{name}` vient du cache.',
    'Un module ne s’exécute qu’une fois. Tous ceux qui le demandent ensuite reçoivent les mêmes exports.',
  ],
  'module.cycle': [
    '`{name}` est encore en chargement : c’est un cycle.',
    'Il n’est pas réexécuté. L’appelant reçoit ses exports en l’état, peut-être incomplets.',
  ],
  'schedule.microtasks:import': [
    '`import()` commence à charger `{callback}`.',
    'Il ne fait que renvoyer une promesse. Le module ne s’exécute jamais pendant l’appel, mais plus tard, dans une microtâche.',
  ],
  'start.microtask:import': [
    '`{callback}` est chargé, et son premier niveau s’exécute.',
    'Le chargeur avance par ses propres microtâches, qui ne sont pas montrées. Le module s’exécute dans l’une d’elles.',
  ],
  'schedule.promises:await': [
    '`{callback}` s’exécutera quand ce module sera arrivé à sa fin.',
    'Il représente les modules qui l’importent, et qui doivent attendre. Les autres continuent.',
  ],
  'start.microtask:await': [
    '`{callback}` s’exécute depuis la file des microtâches.',
    'Ce module est terminé : ceux qui l’importent et n’attendaient que lui s’exécutent maintenant.',
  ],

  finish: ['`{callback}` a fini, et la pile est vide.', 'Ce n’est que maintenant qu’autre chose peut s’exécuter.'],
  'finish!internal': [
    'Le code interne a fini, et la pile est vide.',
    'Ce n’est que maintenant qu’autre chose peut s’exécuter.',
  ],
  'finish.paused': [
    '`{callback}` est suspendu à son `await`, et la pile est vide.',
    'Un `await` ne bloque pas le thread : d’autres callbacks peuvent s’exécuter entre-temps.',
  ],
  'finish.paused#moduleJob': [
    '`{callback}` attend un `await` de premier niveau, et la pile est vide.',
    'Cet `await` peut être dans un module qu’il importe : un module ne s’exécute qu’une fois tous ses imports terminés.',
  ],
  'finish.threw': [
    '`{callback}` lève une erreur, et la pile est vide.',
    'Aucun `try` ne peut plus l’intercepter : le code qui a planifié ce callback a quitté la pile depuis longtemps.',
  ],
  'finish.threw#script': [
    '`{callback}` lève une erreur, et sa suite ne s’exécutera jamais.',
    'Aucun `try` n’entourait l’erreur.',
  ],
  'finish.threw#moduleJob': [
    '`{callback}` lève une erreur, et sa suite ne s’exécutera jamais.',
    'Aucun `try` n’entourait l’erreur.',
  ],
  'finish.threw#microtask': [
    '`{callback}` lève une erreur, et la pile est vide.',
    'Dans un callback de promesse ou une fonction async, cela rejette sa promesse. Partout ailleurs, l’erreur n’est pas interceptée.',
  ],
  'finish.nextTick': [
    '`{callback}` a fini, et des ticks attendent.',
    'Node exécute d’abord la file nextTick, puis les microtâches, avant que la boucle n’avance.',
  ],
  'finish.nextTick!internal': [
    'Le code de Node a fini, et des ticks attendent.',
    'La file nextTick est vidée avant que la boucle n’avance.',
  ],
  'finish.nextTick#tick': ['`{callback}` a fini.', 'Un autre tick attend, et la file nextTick est vidée entièrement.'],
  'finish.nextTick#microtask': [
    '`{callback}` a fini, et la file des microtâches est vide.',
    'Node regarde de nouveau la file nextTick, et y trouve `{next}`.',
  ],
  'finish.nextTick#microtaskAfterModule': [
    '`{callback}` a fini, et la file des microtâches est vide.',
    'Ce n’est que maintenant que Node regarde la file nextTick, où attendait `{next}`.',
  ],
  'finish.nextTick#moduleJob': [
    '`{callback}` a fini, et la file des microtâches est vide.',
    'Node regarde maintenant la file nextTick, et y trouve `{next}`.',
  ],
  'finish.microtasks': [
    '`{callback}` a fini, et des microtâches attendent.',
    'Elles s’exécutent toutes avant que la boucle d’événements ne passe à un autre callback.',
  ],
  'finish.microtasks!internal': [
    'Le code interne a fini, et des microtâches attendent.',
    'Elles s’exécutent toutes avant que la boucle d’événements ne passe à un autre callback.',
  ],
  'finish.microtasks#moduleJob': [
    '`{callback}` a fini, mais la file des microtâches n’est pas vide.',
    'Le module s’est exécuté en microtâche : Node termine donc cette file avant de regarder le moindre tick.',
  ],
  cancel: ['`{callback}` est annulé.', 'Il est retiré de l’endroit où il attendait, et ne s’exécutera pas.'],
  'cancel<timerList': [
    'Le timer de `{callback}` est annulé.',
    'Il ne se déclenchera jamais, et la boucle ne l’attend plus.',
  ],
  'cancel<system': ['`{callback}` cesse d’attendre.', 'Son handle est fermé : il ne garde plus le processus en vie.'],
  'cancel<promises': ['`{callback}` est sauté.', 'Sa promesse a connu l’autre issue : il ne s’exécutera jamais.'],
  gauge: [
    'Le buffer de `{callback}` atteint son seuil (high-water mark).',
    '`write` renvoie `false` : c’est la backpressure. Le flux accepte encore des données, mais celui qui écrit devrait attendre `drain`.',
  ],
  ref: ['`{callback}` garde de nouveau le processus en vie.', '`ref()` annule `unref()`.'],
  unref: [
    '`{callback}` ne garde plus le processus en vie.',
    'Après `unref()`, il s’exécute toujours le moment venu, mais seulement si autre chose fait encore tourner la boucle.',
  ],

  uncaught: [
    'Rien n’intercepte `{error}`.',
    'Node passe l’erreur aux écouteurs de `uncaughtException`. S’il n’y en a pas, le processus se termine et tout le travail en file est abandonné.',
  ],
  'uncaught.handled': [
    'Un écouteur a pris en charge `{error}` : le processus continue.',
    'La suite du callback qui a levé l’erreur ne s’exécutera jamais.',
  ],
  unhandledRejection: [
    'Une promesse a été rejetée avec `{error}`, et rien ne gère ce rejet.',
    'Node vérifie une fois tous les ticks et microtâches terminés. Un gestionnaire ajouté après arrive trop tard.',
  ],
  'start.processEvent': [
    'Node émet `{api}` sur `process`.',
    'Ses écouteurs sont appelés directement, sans attendre dans une file.',
  ],
  'exit.natural': [
    'Le processus se termine avec le code {code}.',
    'Plus rien ne le garde en vie. Une promesse en attente ne compte pas, ni un timer ou un handle après `unref()`.',
  ],
  'exit.called': [
    '`process.exit` met fin au processus avec le code {code}.',
    'Il n’attend pas : ce qui est encore en file ne s’exécutera jamais.',
  ],
  'exit.fatal': [
    'Le processus se termine avec le code {code}.',
    'Une erreur n’a pas été interceptée : ce qui est encore en file ne s’exécutera jamais.',
  ],
  'exit.unsettled': [
    'Le processus se termine avec le code {code}, en plein `await` de premier niveau.',
    'Plus rien ne peut régler la promesse, et une promesse seule ne garde pas Node en vie.',
  ],
};
