/** Model-translated from ../en/endings.ts. */

import type { Catalogue } from '../catalogue.ts';

const refusal = 'Loopline s’arrête plutôt que de deviner l’ordre.';

export const endings: Catalogue = {
  'ending.exited': ['Le processus s’est terminé.', ''],
  'ending.syntaxError': ['SyntaxError: {message}', 'Dans {file}, ligne {line}, colonne {column}.'],
  'ending.unsupported': ['`{name}` n’est pas simulé.', refusal],
  'ending.unsupported.nearest': [
    '`{name}` n’est pas simulé.',
    'Loopline s’arrête plutôt que de deviner l’ordre. Ce qu’il a de plus proche est `{nearest}`.',
  ],
  'ending.needs': [
    'Il manque une partie de Loopline : `{name}`.',
    'Il faut la télécharger avant de pouvoir exécuter ce programme.',
  ],
  'ending.limit': ['L’exécution a dépassé une limite : {name}.', 'Loopline l’a arrêtée là.'],
  'ending.limit.memory': ['Le programme a utilisé plus de 256 Mo de mémoire.', 'Loopline l’a arrêté à cette limite.'],
  'ending.limit.output': ['Le programme a affiché plus de 32 Mo.', 'Loopline l’a arrêté à cette limite.'],
  'ending.limit.threads': [
    'Le programme a lancé trop de workers et de processus enfants.',
    'Loopline s’arrête à 64 à la fois, ou 255 en tout.',
  ],
  'ending.limit.ports': [
    'Le programme a plus de 4 096 ports ouverts, ou autant d’appels à `Atomics.waitAsync` en attente.',
    'Loopline l’a arrêté à cette limite.',
  ],
  'ending.limit.nesting': [
    'Le code source est trop profondément imbriqué.',
    'Loopline lit au plus 1 000 niveaux, et parfois seulement 400 environ dans un navigateur.',
  ],
  'ending.spinning': [
    'Le programme tourne dans une boucle sans fin.',
    'Il ne quitte jamais la pile : la boucle d’événements ne peut donc pas avancer.',
  ],
  'ending.starved.nextTick': [
    'Les ticks affament la boucle d’événements.',
    'Chaque tick en ajoute un autre, et Node n’avance pas tant que la file nextTick n’est pas vide.',
  ],
  'ending.starved.microtasks': [
    'Les microtâches affament la boucle d’événements.',
    'Chaque microtâche en ajoute une autre, et la boucle n’avance pas tant que cette file n’est pas vide.',
  ],
  'ending.computing': [
    'Le programme calcule encore.',
    'Il a épuisé son budget de calcul dans un seul callback. Il finira peut-être, mais d’ici là il bloque la boucle d’événements.',
  ],
  'ending.alive': [
    'Le programme est toujours en vie.',
    'Sa boucle d’événements tournait encore quand le budget de calcul s’est épuisé.',
  ],
  'ending.alive.idle': [
    'Le programme est toujours en vie, et attend.',
    'Il ne se passera plus rien tant que rien ne lui parvient de l’extérieur.',
  ],

  'ending.neverRan': ['', 'Toujours en attente, sans aucune exécution : `{callbacks}`.'],
  'ending.keptAlive': ['', 'Ce qui le garde en vie : {holders}.'],

  'ending.holder.timer': ['un timer', '{count} timers'],
  'ending.holder.immediate': ['un immediate', '{count} immediates'],
  'ending.holder.request': ['une requête', '{count} requêtes'],
  'ending.holder.server': ['un serveur à l’écoute', '{count} serveurs à l’écoute'],
  'ending.holder.socket': ['un socket ouvert', '{count} sockets ouverts'],
  'ending.holder.child': ['un processus enfant', '{count} processus enfants'],
  'ending.holder.worker': ['un worker', '{count} workers'],
  'ending.holder.port': ['un port de messages', '{count} ports de messages'],
  'ending.holder.stdin': ['stdin', 'stdin'],
};
