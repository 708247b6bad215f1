/** Model-translated from ../en/threads.ts. */

import type { Catalogue } from '../catalogue.ts';

const onlyThisThread = 'Seul ce thread se termine. Son parent l’apprend par `exit`.';
const ownMemory = 'Les autres processus ne partagent pas de mémoire avec lui, et continuent.';

export const threads: Catalogue = {
  'poll.sleeps': [
    'La boucle n’a rien à exécuter, et dort dans poll.',
    'Chaque thread a sa propre boucle : les autres continuent. Un message, un timer ou une E/S réveillera celle-ci.',
  ],
  'poll.wakes': [
    'La boucle se réveille pour son prochain timer, après {ms} ms.',
    'Rien ne lui est parvenu de l’extérieur entre-temps.',
  ],
  'start.poll~worker': [
    '`{callback}` s’exécute dans la phase poll du worker `{thread}`.',
    'Un callback d’E/S s’exécute sur le thread qui a demandé l’E/S. Le pool est commun à tout le processus.',
  ],
  'blocked~worker': [
    'Le worker `{thread}` a été occupé pendant {ms} ms.',
    'Cela ne bloque que sa propre boucle. Les autres threads ont continué entre-temps.',
  ],
  'blocked~process': [
    'L’enfant `{thread}` a été occupé pendant {ms} ms.',
    'Cela ne bloque que sa propre boucle. Les autres processus ont continué entre-temps.',
  ],

  'worker.starts': [
    '`new Worker` lance un thread pour `{callback}`.',
    'Il reçoit sa pile, son tas et sa boucle d’événements, ce qui prend quelques millisecondes. Ce thread-ci n’attend pas.',
  ],
  'worker.online': [
    'Le worker a démarré, et prévient son parent.',
    'C’est un message comme un autre : il attend la phase poll du parent.',
  ],
  'start.script~worker': [
    'Le worker `{thread}` commence à exécuter `{callback}`.',
    'Le script d’un worker s’exécute dans la phase poll de sa propre boucle : un immediate y devance donc toujours un timer.',
  ],
  'start.moduleJob~worker': [
    'Le worker `{thread}` commence à exécuter `{callback}`.',
    'C’est un module ES : son premier niveau s’exécute donc dans une microtâche du worker.',
  ],
  'start.workerNews': [
    'Node lit `{callback}`, un message interne venu de l’autre thread.',
    'Il est passé par un port : il est donc lu dans poll. Les événements `online` et `error` d’un worker voyagent ainsi.',
  ],
  'worker.output': [
    'Le worker envoie `{callback}` à son parent pour affichage.',
    'Un worker n’a pas de stdout à lui. Rien n’apparaît avant que la boucle du parent atteigne poll.',
  ],
  'worker.outputHeld': [
    'Le worker retient cette sortie.',
    'Sa dernière écriture n’a pas encore eu de réponse. Un message qu’il envoie plus tard peut donc arriver avant.',
  ],
  'start.relayedOutput': [
    'Le parent traite la sortie du worker.',
    'Le `console.log` d’un worker a besoin de cette boucle : il est en retard dès que ce thread est occupé.',
  ],
  'output.stdout#relayedOutput': [
    'Le texte `{text}` du worker s’affiche.',
    'Le worker l’a écrit plus tôt. Il a dû venir jusqu’ici sous forme de message.',
  ],
  'worker.outputWanted': [
    'Le parent dit au worker qu’il est prêt à recevoir sa sortie.',
    'Après chaque écriture, un worker retient le reste de sa sortie jusqu’à cette réponse.',
  ],
  'start.outputWanted': [
    'Le worker apprend que son parent est prêt à recevoir sa sortie.',
    'Il envoie ce qu’il avait retenu.',
  ],
  'worker.input': [
    'Du texte est envoyé au stdin du worker.',
    'Il voyage sous forme de message, et il est lu dans poll.',
  ],
  'worker.error': [
    'Le worker envoie à son parent une copie de son erreur non interceptée.',
    'Elle y devient l’événement `error`. Un `try` autour de `new Worker` ne peut pas l’intercepter.',
  ],
  'uncaught~worker': [
    'Rien n’intercepte `{error}` dans le worker `{thread}`.',
    'S’il n’y a pas d’écouteur de `uncaughtException`, le worker se termine et son parent reçoit `error`.',
  ],
  'worker.terminates': [
    '`terminate` ordonne au worker `{name}` de s’arrêter.',
    'Il est arrêté où qu’il en soit, même dans une boucle sans fin. La promesse est réglée une fois qu’il a disparu.',
  ],
  'exit.terminated': [
    'Le worker `{thread}` est arrêté, avec le code {code}.',
    'Plus rien de son JavaScript ne s’exécute : ni `finally`, ni écouteur de `exit`.',
  ],
  'exit.withParent': ['Le worker `{thread}` est arrêté.', 'Un worker ne survit jamais au thread qui l’a lancé.'],
  'exit.natural~worker': [
    'Le worker `{thread}` se termine avec le code {code}.',
    'Sa boucle n’a plus ni timer, ni requête, ni port à l’écoute à attendre.',
  ],
  'exit.called~worker': ['`process.exit` met fin au worker `{thread}` avec le code {code}.', onlyThisThread],
  'exit.fatal~worker': [
    'Le worker `{thread}` se termine avec le code {code}, après son erreur non interceptée.',
    onlyThisThread,
  ],
  'exit.unsettled~worker': [
    'Le worker `{thread}` se termine avec le code {code}, en plein `await` de premier niveau.',
    'Plus rien ne peut régler la promesse.',
  ],
  'worker.ends': ['Le thread du worker s’est terminé, avec le code {code}.', 'Son parent l’apprend dans poll.'],
  'start.workerExit': [
    'Node constate que le worker s’est terminé.',
    'Les messages et la sortie encore en attente sont remis d’abord, puis `exit` est émis.',
  ],
  'output.stdout#workerExit': [
    'Le programme affiche `{text}`.',
    'Cette ligne s’exécute dans le parent, une fois le thread du worker terminé.',
  ],

  'port.listens': [
    '`{callback}` commence à recevoir des messages.',
    'Tant qu’il a un écouteur de `message`, il garde ce thread en vie.',
  ],
  'port.joins': [
    'Ce thread rejoint le canal de diffusion `{callback}`.',
    'Le canal reçoit ce qu’envoient tous les autres du même nom, et garde le thread en vie jusqu’à sa fermeture.',
  ],
  'port.posted': [
    'Le message `{callback}` est envoyé, et prêt pour poll.',
    'Il est copié aussitôt, sauf la mémoire partagée ou transférée. Aucun écouteur ne s’exécute avant que la boucle du destinataire passe par poll.',
  ],
  'port.held': [
    'Le message `{callback}` est envoyé, et attend dans son port.',
    'Rien n’y écoute encore. Un port garde ses messages jusqu’à ce qu’on l’écoute.',
  ],
  'port.released': [
    'Le message `{callback}` a maintenant un écouteur.',
    'Il doit encore attendre la phase poll de cette boucle, comme ceux qui le suivent.',
  ],
  'start.portMessage': [
    'Le message `{callback}` est remis.',
    'Un port remet ses messages dans l’ordre, dans poll, avec les ticks et microtâches après chacun.',
  ],
  'output.stdout#portMessage': [
    'Le programme affiche `{text}`.',
    'Cette ligne s’exécute dans un écouteur de `message`, qui a dû attendre la phase poll de ce thread.',
  ],
  'port.taken': [
    '`receiveMessageOnPort` retire `{callback}` du port.',
    'Il n’attend pas la boucle, et aucun événement `message` n’est émis.',
  ],
  'port.lost': ['Le message se perd.', 'L’autre bout du canal a été fermé.'],
  'port.closes': ['Le port est fermé, du moins de ce côté.', 'Son événement `close` attend la phase close.'],
  'start.portClosed': ['Le port émet `close`.', 'Son handle n’est libéré que maintenant, dans la phase close.'],
  'port.peerCloses': [
    'L’autre bout du canal s’est fermé.',
    'Ce bout-ci l’apprend dans poll, après les messages arrivés avant.',
  ],
  'start.peerClosed': ['Node constate que l’autre bout s’est fermé.', 'Il ferme aussi celui-ci.'],

  'atomics.waits': [
    '`Atomics.wait` endort tout ce thread.',
    'Sa boucle est à l’arrêt : aucun timer ni message ne peut s’y exécuter avant qu’un autre thread appelle `Atomics.notify`.',
  ],
  'atomics.woken': ['`Atomics.wait` renvoie `ok` après {ms} ms.', 'Un autre thread a appelé `Atomics.notify`.'],
  'atomics.timesOut': ['`Atomics.wait` renvoie `timed-out` après {ms} ms.', 'Personne ne l’a notifié à temps.'],
  'atomics.notifies': [
    '`Atomics.notify` réveille ceux qui attendent là : {count}.',
    'Il ne faut ni message ni boucle d’événements, puisque les threads partagent cette mémoire.',
  ],
  'atomics.waitsAsync': [
    '`Atomics.waitAsync` donne une promesse, sans bloquer.',
    'La boucle continue de tourner. Cette attente, à elle seule, ne garde pas le thread en vie.',
  ],
  'atomics.notified': ['L’attente de `Atomics.waitAsync` est finie.', 'Sa promesse est tenue avec `ok` dans poll.'],
  'atomics.expires': ['Le délai de `Atomics.waitAsync` est écoulé.', 'Sa promesse est tenue avec `timed-out`.'],

  'child.starts': [
    '`{api}` lance `{callback}` comme processus enfant.',
    'Il a sa propre mémoire et tourne à côté de ce processus, qui reste en vie jusqu’à la fin de l’enfant.',
  ],
  'child.awaited': [
    '`{name}` démarre comme processus enfant, et ce thread l’attend.',
    'L’appel est synchrone : aucun timer ni autre callback ne peut s’exécuter ici avant la fin de l’enfant.',
  ],
  'child.returns': [
    'L’enfant s’est terminé, et l’appel rend la main après {ms} ms.',
    'La boucle est restée à l’arrêt pendant tout ce temps.',
  ],
  'child.fromShell': ['Le shell lance `{name}`.', 'Le shell est lui-même un processus, et attend ceux qu’il lance.'],
  'start.script~process': [
    'L’enfant `{thread}` commence à exécuter `{callback}`.',
    'C’est un tout nouveau Node, avec sa propre boucle d’événements et son propre pool de threads.',
  ],
  'start.moduleJob~process': [
    'L’enfant `{thread}` commence à exécuter `{callback}`.',
    'C’est un tout nouveau Node, avec sa propre boucle d’événements et son propre pool de threads.',
  ],
  'output.stdout~process': [
    'L’enfant `{thread}` affiche `{text}`.',
    'Il a hérité du stdout de son parent, et y écrit sans passer par la boucle du parent.',
  ],
  'output.stdout~command': ['`{thread}` affiche `{text}`.', 'Il a hérité du stdout de son parent.'],
  'exit.natural~process': [
    'L’enfant `{thread}` se termine avec le code {code}.',
    'Sa boucle n’a plus rien à attendre.',
  ],
  'exit.natural~command': [
    '`{thread}` se termine avec le code {code}.',
    'Ce n’est pas un programme Node : il n’avait pas de boucle d’événements.',
  ],
  'exit.called~process': ['`process.exit` met fin à l’enfant `{thread}` avec le code {code}.', ownMemory],
  'exit.fatal~process': [
    'L’enfant `{thread}` se termine avec le code {code}, après son erreur non interceptée.',
    ownMemory,
  ],
  'exit.signal~process': [
    'Le signal met fin à l’enfant `{thread}`.',
    'Plus aucun JavaScript ne s’y exécute, pas même un écouteur de `exit`.',
  ],
  'exit.signal~command': ['Le signal met fin à `{thread}`.', 'Son parent reçoit le nom du signal au lieu d’un code.'],
  'signal.sent': [
    '`kill` envoie `{signal}` à l’enfant.',
    'Il ne fait qu’envoyer le signal, sans attendre. Un enfant qui l’écoute peut continuer.',
  ],
  'child.ends': [
    'L’enfant s’est terminé, avec le code {code}.',
    'Le système d’exploitation prévient le parent, dont la boucle l’apprend à la fin de poll.',
  ],
  'child.killed': [
    'L’enfant s’est terminé, arrêté par `{signal}`.',
    'Le système d’exploitation prévient le parent, dont la boucle l’apprend à la fin de poll.',
  ],
  'start.childExit': [
    'Node émet l’événement `exit` de l’enfant.',
    'Ses pipes peuvent encore contenir de la sortie. `close` ne vient qu’une fois qu’ils sont fermés eux aussi.',
  ],

  'pipe.opens': [
    'Un pipe relie ce processus au `{awaited}` de l’enfant.',
    'De ce côté, c’est un flux, que la boucle sert dans poll.',
  ],
  'pipe.written': [
    'Des données ({bytes} o) entrent dans le pipe par `{stream}`.',
    'Elles ne sont pas affichées. Elles y attendent que le processus à l’autre bout les lise.',
  ],
  'pipe.data': [
    'Une sortie de l’enfant est prête dans son pipe.',
    'Tout ce qui est arrivé quand la boucle passe par poll est lu d’un seul bloc.',
  ],
  'pipe.end': [
    'Le bout du pipe côté enfant s’est fermé.',
    'La boucle lit la fin dans poll, puis ferme aussi ce bout-ci.',
  ],

  'ipc.opens': [
    'Un canal IPC relie ce processus à l’enfant.',
    'Il transporte `send` dans les deux sens, et garde ce processus en vie jusqu’à ce qu’un côté se déconnecte.',
  ],
  'ipc.listens': [
    'L’enfant écoute son canal IPC.',
    'Un écouteur de `message` ou de `disconnect` le garde en vie jusqu’à ce qu’un côté se déconnecte.',
  ],
  'ipc.sent': [
    'Le message `{callback}` est envoyé à l’autre processus.',
    'Les processus ne partagent pas de mémoire : c’est une copie qui voyage, en JSON, sauf si le canal est en mode `advanced`.',
  ],
  'start.ipcMessage': [
    'Node lit `{callback}` sur le canal IPC.',
    'Il lit tout ce qui est arrivé, et émet chaque message depuis un tick.',
  ],
  'ipc.closes': [
    'L’autre processus a fermé le canal IPC.',
    'Celui-ci l’apprend dans poll, et émet `disconnect` depuis un tick.',
  ],
  'cluster.sends': [
    '`cluster` envoie son propre message, `{callback}`, à l’autre processus.',
    'Le processus principal et ses workers sont des processus distincts, qui s’accordent sur tout par IPC.',
  ],
  'start.clusterMessage': [
    'Node lit le message `{callback}` du cluster.',
    'Il le traite depuis un tick. Vos écouteurs de `message` ne le voient jamais.',
  ],
  'cluster.listens': [
    'Le processus principal écoute sur `{awaited}` pour ses workers.',
    'Lui seul a le port. Il accepte chaque connexion, et la passe à ses workers à tour de rôle.',
  ],
};
