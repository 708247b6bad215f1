/** Model-translated from ../en/own-callbacks.ts. */

import type { Catalogue } from '../catalogue.ts';
import { sentencesOfTicks, type Ticks } from '../ticks.ts';

const ticks: Ticks = {
  bindServer: [
    'Node met un tick en file pour ouvrir le port du serveur.',
    'Node ouvre le port du serveur.',
    'Un hôte passe d’abord par un lookup, et même une adresse IP coûte un tick.',
  ],
  emitListening: [
    'Node met un tick en file pour le `listening` du serveur.',
    'Le serveur émet `listening`.',
    'Le port est déjà ouvert. Le tick laisse d’abord votre code ajouter ses écouteurs.',
  ],
  emitListenError: [
    'Le port ne peut pas être ouvert, et Node met un tick en file pour le signaler.',
    'Le serveur émet `error`.',
    'L’échec de `listen` est un événement, pas une exception : `try` ne peut pas l’intercepter.',
  ],
  emitServerClose: [
    'Node met un tick en file pour le `close` du serveur.',
    'Le serveur émet `close`.',
    'Il n’écoute plus, et il ne lui reste aucune connexion.',
  ],
  connectSocket: [
    'Node met un tick en file pour connecter le socket.',
    'Node connecte le socket.',
    'Un hôte passe d’abord par un lookup, et même une adresse IP coûte un tick.',
  ],
  failToConnect: [
    'Node met un tick en file pour abandonner le socket.',
    'Node abandonne le socket.',
    'Le nom de l’hôte n’a pas pu être résolu.',
  ],
  assignSocket: [
    'Node met un tick en file pour donner son socket à la requête.',
    'La requête reçoit son socket.',
    'D’ici là, tout ce qui est écrit dans la requête reste en mémoire.',
  ],
  uncorkSocket: [
    'Node retient cette écriture jusqu’à un tick.',
    'Node libère les écritures qu’il retenait.',
    'Ainsi, tout ce qu’un callback écrit dans un message part en une fois.',
  ],
  emitResponseClose: [
    'Node met un tick en file pour le `close` de la réponse.',
    'La réponse émet `close`.',
    'Elle a été entièrement remise au système d’exploitation. La connexion, elle, peut rester ouverte.',
  ],
  freeSocket: [
    'Node met un tick en file pour libérer le socket.',
    'La requête se ferme, et son socket retourne à l’agent.',
    'La réponse a été lue : une autre requête peut utiliser la connexion.',
  ],
  finishDestroy: [
    'Node met un tick en file pour en finir avec le message HTTP.',
    'Node en finit avec le message HTTP.',
    'Son événement `close` demande encore un tick.',
  ],
  endBody: [
    'Node met un tick en file pour terminer le corps de la réponse.',
    'Le corps de la réponse se termine.',
    'Il passe par un flux : le lire coûte donc un tick, même s’il est arrivé en entier.',
  ],
  stopReadingInput: [
    'L’entrée standard est en pause, et Node met un tick en file pour cesser de la lire.',
    'Node vérifie si l’entrée standard est toujours en pause.',
    'Dès que rien ne la lit, elle ne garde plus le processus en vie.',
  ],
  construct: [
    'Node met un tick en file pour préparer un flux.',
    'Node prépare un flux.',
    'C’est là qu’un flux de fichier ouvre son fichier. Lectures et écritures attendent que ce soit fait.',
  ],
  onConstructed: [
    'Node met un tick en file pour la fin de la préparation d’un flux.',
    'La préparation d’un flux est terminée.',
    'Sauf échec, les lectures et écritures qui attendaient peuvent commencer.',
  ],
  startFlow: [
    'Node met un tick en file pour faire couler un flux.',
    'Un flux se met à couler.',
    'Le tick laisse votre code ajouter tous ses écouteurs avant la sortie des premières données.',
  ],
  startReading: [
    'Node met un tick en file pour commencer à lire un flux.',
    'Un flux demande des données à sa source.',
    'Quelque chose attend maintenant `readable`, comme le fait `for await`.',
  ],
  readAhead: [
    'Node met un tick en file pour lire un flux par avance.',
    'Un flux lit par avance.',
    'Il demande la suite à sa source, sauf si son buffer est plein ou si la source est terminée.',
  ],
  emitReadable: [
    'Node met un tick en file pour le `readable` d’un flux.',
    'Un flux annonce ce qu’il y a à lire.',
    'Des données, ou la fin, sont arrivées dans son buffer.',
  ],
  emitEnd: [
    'Node met un tick en file pour le `end` d’un flux.',
    'Un flux émet `end`, si ce n’est déjà fait.',
    'Sa source n’a plus rien, et son buffer a été lu.',
  ],
  endWritableSide: [
    'Node met un tick en file pour terminer aussi le côté écriture du flux.',
    'Le côté écriture du flux est terminé lui aussi.',
    'Sans `allowHalfOpen`, un flux cesse d’écrire dès que l’autre côté a fini.',
  ],
  afterWrite: [
    'Node met un tick en file pour signaler une écriture terminée.',
    'Node signale une écriture terminée.',
    'L’écriture s’est faite sans attente, mais son callback et `drain` n’arrivent jamais pendant l’appel.',
  ],
  emitFinish: [
    'Node met un tick en file pour le `finish` d’un flux.',
    'Un flux émet `finish`.',
    'Il a été terminé, et tout ce qui y a été écrit est parti.',
  ],
  onDestroyed: [
    'Node met un tick en file pour continuer à détruire un flux.',
    'Le nettoyage du flux est signalé comme terminé.',
    'Ce nettoyage ne s’est pas terminé pendant l’appel. `close` demande encore un tick.',
  ],
  emitClose: [
    'Node met un tick en file pour achever de détruire un flux.',
    'Node achève de détruire un flux.',
    'Son `error` arrive maintenant, en cas d’échec, puis `close`. Le `close` d’un socket ouvert attend la phase close.',
  ],
  pipelineCallback: [
    'Node met un tick en file pour signaler la fin de `pipeline`.',
    '`pipeline` signale comment il s’est terminé.',
    'Tous ses flux sont terminés ou détruits : le résultat ou l’erreur arrive donc en un seul endroit.',
  ],
  deliverWarning: [
    'Node met un tick en file pour un avertissement.',
    'Node émet `warning` sur `process`.',
    'Un avertissement ne s’affiche jamais aussitôt. Il part sur stderr depuis ce tick.',
  ],
  announceWorker: [
    'Node met un tick en file pour finir de préparer le worker.',
    'Node finit de préparer le worker.',
    'Il relie la sortie du worker à la sienne, et émet `worker` sur `process`.',
  ],
  emitSpawn: [
    'Node met un tick en file pour le `spawn` de l’enfant.',
    'L’enfant émet `spawn`.',
    'Le processus existe déjà, même si son code n’a pas forcément commencé.',
  ],
  emitSpawnError: [
    'L’enfant ne peut pas démarrer, et Node met un tick en file pour le signaler.',
    'L’enfant émet `error`.',
    'Un programme introuvable donne un événement, pas une exception : `try` ne peut pas l’intercepter.',
  ],
  emitMessage: [
    'Node met un tick en file pour le message.',
    'Node émet le message.',
    'Les messages d’une même lecture passent avant les ticks et microtâches que leurs écouteurs mettent en file.',
  ],
  closeChannel: [
    'Node met un tick en file pour fermer le canal IPC.',
    'Node ferme le canal IPC, et émet `disconnect`.',
    'Dès lors, le canal ne garde en vie aucun des deux processus.',
  ],
  flushPipes: [
    'Node met un tick en file pour vider les pipes de l’enfant.',
    'Node vide les pipes de l’enfant.',
    'La sortie que personne ne lit est jetée, pour que les pipes puissent se fermer.',
  ],
  emitSetup: [
    'Node met un tick en file pour le `setup` du cluster.',
    'Le cluster émet `setup`.',
    'Ses réglages sont appliqués à chaque `fork`.',
  ],
  emitFork: [
    'Node met un tick en file pour le `fork` du cluster.',
    'Le cluster émet `fork`.',
    'Le processus du worker existe, mais il n’est `online` qu’après l’avoir annoncé.',
  ],
};

export const ownCallbacks: Catalogue = {
  ...sentencesOfTicks(ticks),

  'start!socket accept': ['Node prend une connexion en attente.', 'Poll a signalé que le socket du serveur en a une.'],
  'start!socket connect': [
    'Node apprend que le socket est connecté.',
    'Ce qui y a été écrit entre-temps peut maintenant partir.',
  ],
  'schedule!socket refused': [
    'La connexion échoue, et la nouvelle attend la phase pending.',
    'Rien n’écoute sur ce chemin. L’appel le sait aussitôt, mais son callback vient toujours de la boucle.',
  ],
  'start!socket refused': [
    'Node apprend que la connexion a échoué.',
    'Il détruit le socket, dont l’événement `error` vient d’un tick.',
  ],
  'start!socket reset': [
    'La lecture de Node échoue.',
    'Il détruit le socket, dont l’événement `error` vient d’un tick.',
  ],
  'start!socket read': [
    'Node lit ce qui est arrivé sur un socket.',
    'Il passe les octets à ce qui lit le socket : son flux, ou le parseur HTTP.',
  ],
  'start!socket end': [
    'Node lit la fin des données d’un socket.',
    'Le flux émet `end` une fois lu tout ce qui précède.',
  ],
  'start!socket write': [
    'Node apprend qu’une longue écriture est terminée.',
    'Son callback s’exécute maintenant, ainsi que `drain` si rien d’autre n’attend.',
  ],
  'start!socket shutdown': [
    'Le socket a cessé d’envoyer.',
    'Node l’apprend dans la phase pending, et le `finish` du flux suit depuis un tick.',
  ],
  'start!socket close': [
    'Un socket fermé émet `close`.',
    'Contrairement aux autres files, celle de la phase close commence par le dernier handle fermé.',
  ],
  'start!http parse': ['Le parseur HTTP continue.', 'Il cherche la suite du corps, ou la fin de la requête.'],
  'start!stdin read': ['Node lit l’entrée standard.', 'Il passe ce qui s’y trouve à `process.stdin`.'],
  'start!pipe read': [
    'Node lit ce qui est arrivé dans un pipe.',
    'Les octets vont au flux de ce côté, par exemple le `stdout` de l’enfant.',
  ],
  'start!pipe end': ['Node lit la fin d’un pipe.', 'Le flux émet `end` une fois lu tout ce qui précède.'],
  'schedule!socketTimeout': [
    'Node lance un timer de {delay} ms pour le socket.',
    'Toute activité du socket le relance. Il ne garde pas le processus en vie.',
  ],
  'start!socketTimeout': [
    'Un socket est resté silencieux pendant tout son délai.',
    'Il émet `timeout`. Une connexion HTTP inactive est alors fermée ; sinon, c’est à un écouteur d’en décider.',
  ],
  'schedule!releaseConnection': [
    '`fetch` met un immediate en file pour libérer sa connexion.',
    'Une requête lancée d’ici là doit utiliser une autre connexion.',
  ],
  'start!releaseConnection': [
    '`fetch` libère sa connexion.',
    'Elle reste ouverte quelques secondes, mais ne garde rien en vie.',
  ],
  'schedule!fetch parser': [
    '`fetch` fait compiler son parseur HTTP en arrière-plan.',
    'Le parseur est en WebAssembly, et les premières requêtes ne partent que lorsqu’il est prêt.',
  ],
  'start!fetch parser': [
    'Une étape de la compilation du parseur HTTP de `fetch` est terminée.',
    'Il y en a deux. Après la seconde, les requêtes dont le socket est connecté partent.',
  ],
  'schedule!keepListening': [
    'Le serveur du worker écoute, via le processus principal.',
    'Il n’a pas de socket à lui : Node garde le processus en vie avec le plus long timer possible, près de 25 jours.',
  ],
  'cancel!keepListening': [
    'Le serveur du worker ne garde plus son processus en vie.',
    'Node annule le long timer qui tenait lieu de socket.',
  ],
};
