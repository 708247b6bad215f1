/** Model-translated from ../en/order.ts. */

import type { Catalogue } from '../catalogue.ts';

const before = '`{first}` s’exécute avant `{second}`.';

export const order: Catalogue = {
  'order.sameCallback': [
    '`{first}` affiche les deux lignes.',
    'Un callback s’exécute de haut en bas, et rien ne l’interrompt.',
  ],
  'order.calledInside': [
    '`{first}` s’exécute à l’intérieur de `{second}`.',
    'Il doit finir avant que `{second}` puisse continuer.',
  ],
  'order.causedBy': [before, '`{second}` n’est planifié, ou prêt, que parce que `{first}` s’est exécuté.'],
  'order.repeats': [
    '`{first}` s’exécute de nouveau.',
    'Il ne peut retourner en file qu’une fois cette exécution terminée.',
  ],
  'order.later': [before, '`{second}` n’était encore dans aucune file quand `{first}` a démarré.'],
  'order.threads': [
    before,
    'Ils sont sur des threads différents, chacun avec sa boucle, et seuls les messages les ordonnent.',
  ],
  'order.scriptFirst': [
    'Le script se termine avant que `{second}` ne s’exécute.',
    'Le script va jusqu’au bout, et aucun callback ne l’interrompt.',
  ],
  'order.queueOrder': [
    before,
    'Ils attendent dans la même file, où le premier entré sort le premier, et `{first}` y est entré d’abord.',
  ],
  'order.finishOrder': [before, 'Poll exécute les callbacks dans l’ordre où leur travail s’est terminé.'],
  'order.closeOrder': [before, 'La phase close commence par le dernier handle fermé.'],
  'order.ticksFirst': [before, 'Node vide la file nextTick avant de commencer les microtâches.'],
  'order.microtasksFinish': [
    before,
    'Une fois les microtâches commencées, Node vide cette file avant de revenir aux ticks.',
  ],
  'order.moduleMicrotasks': [
    before,
    'Le corps d’un module ES s’exécute dans une microtâche, et Node vide cette file avant de passer aux ticks.',
  ],
  'order.checkpoint': [
    before,
    'Ticks et microtâches sont vidés avant que la boucle d’événements n’exécute son callback suivant.',
  ],
  'order.checkpoint@browser': [
    before,
    'Les microtâches sont vidées avant que le navigateur ne prenne sa tâche suivante ou ne fasse un rendu.',
  ],
  'order.afterThrow': [
    before,
    'Le callback qui les précède a levé une erreur : Node a donc sauté les ticks et microtâches qui le suivaient.',
  ],
  'order.noCheckpoint': [
    before,
    'Node 10 exécute tout un lot de timers ou d’immediates avant le moindre tick ou la moindre microtâche.',
  ],
  'order.timerDue': [
    before,
    'Son timer est échu le premier : l’échéance d’un timer est l’instant de sa création plus son délai.',
  ],
  'order.timerTie': [before, 'Les timers de même délai se déclenchent dans l’ordre de leur création.'],
  'order.timerList': [before, 'Node exécute tous les timers échus d’un même délai avant de passer à ceux d’un autre.'],
  'order.notDue': [before, 'Le timer de `{second}` n’était pas encore échu.'],
  'order.notReady': [before, '`{second}` attendait encore son E/S ou son travail dans le pool de threads.'],
  'order.notReady@browser': [before, '`{second}` attendait encore quelque chose hors de la boucle d’événements.'],
  'order.phaseOrder': [before, 'De là, la boucle atteint sa phase {firstQueue} avant sa phase {secondQueue}.'],
  'order.phaseOrder@browser': [
    before,
    'Ils attendent dans des files différentes, et le navigateur a servi d’abord celle de `{first}`.',
  ],

  'order.led': ['', '`{ancestor}` mène à `{callback}`.'],
  'order.race': [
    'C’est une course.',
    'Les exécutions ordinaires affichent ces lignes dans un ordre ou dans l’autre. Dans celle-ci :',
  ],
  'order.stall': ['', 'Un ralentissement assez long pourrait les inverser.'],

  'verdict.guaranteed': ['Garanti', 'Aucun timing ne change cette sortie.'],
  'verdict.timing': [
    'Un seul ordre, si le timing est normal',
    'Il faut un ralentissement de plus de {jitter} ms pour changer cette sortie.',
  ],
  'verdict.race': ['Une course', 'Les exécutions ordinaires donnent {count} sorties différentes.'],
  'verdict.race.incomplete': ['Une course', 'Les exécutions ordinaires donnent au moins {count} sorties différentes.'],
  'verdict.unknown': ['Inconnu', 'Aucune autre sortie n’a été trouvée, mais la recherche est incomplète.'],
  'verdict.timing.clock': [
    'Un seul ordre, si le timing est normal',
    'Le programme agit selon ce qu’indique l’horloge : une autre lecture peut changer cette sortie.',
  ],
  'verdict.guaranteed.stderr': ['Garanti pour stdout', 'Aucun timing ne change ce qui s’affiche sur stdout.'],
  'caveat.readings': ['', 'Les lectures d’horloge qu’il affiche varient d’une exécution à l’autre.'],
  'caveat.stderr': ['', 'Le timing peut changer ou déplacer ce qu’il écrit sur stderr.'],
  'shortfall.budget': ['', 'Son budget est épuisé.'],
  'shortfall.outcomes': ['', 'La liste s’arrête là.'],
  'shortfall.random': [
    '',
    'Le programme dépend du hasard (nombres aléatoires, ramasse-miettes ou choix du système), et seules certaines exécutions ont été essayées.',
  ],
  'shortfall.crowded': ['', 'Trop d’opérations étaient en cours à la fois pour suivre tous les ordres.'],
  'shortfall.shared': [
    '',
    'Des threads partagent de la mémoire, et seuls certains de leurs entrelacements ont été essayés.',
  ],
  'shortfall.stopped': ['', 'Une exécution a atteint une limite, ou quelque chose qui n’est pas simulé.'],

  'luck.timerDue': ['', 'Cette fois, son timer était déjà échu quand la boucle a regardé l’horloge.'],
  'luck.timerNotDue': ['', 'Cette fois, la boucle a regardé l’horloge avant l’échéance du timer de `{second}`.'],
  'luck.timerOrder': [
    '',
    'Cette fois, son timer est échu le premier : un délai compte à partir de la milliseconde où il est fixé.',
  ],
  'luck.beforeTimer': ['', 'Cette fois, il était prêt avant l’échéance du timer de `{second}`.'],
  'luck.finishedFirst': ['', 'Cette fois, le travail qu’il attend s’est terminé le premier.'],
  'luck.ready': ['', 'Cette fois, le travail qu’il attend était terminé quand la boucle est passée par poll.'],
  'luck.notReady': [
    '',
    'Cette fois, le travail qu’attend `{second}` n’était pas terminé quand la boucle est passée par poll.',
  ],
  'luck.random': ['', 'Dans cette exécution, un nombre aléatoire ou un choix du système a été différent.'],
  'luck.stall': ['', 'L’une des exécutions a pris du retard, et le programme l’a vu sur l’horloge.'],

  'parting.runs': ['`{callback}` s’exécute ensuite.', 'L’autre exécution ne le lance pas à ce moment-là.'],
  'parting.prints': [
    '`{callback}` affiche autre chose.',
    'Jusqu’ici, les mêmes callbacks se sont exécutés dans le même ordre.',
  ],
  'parting.ends': ['Plus rien du programme ne s’exécute.', ''],
};
