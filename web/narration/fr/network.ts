/** Model-translated from ../en/network.ts. */

import type { Catalogue } from '../catalogue.ts';

export const network: Catalogue = {
  'poll.waitsForever': [
    'La boucle dort, sans heure de réveil.',
    'Un handle ouvert garde le processus en vie : elle attend dans poll, sans utiliser le processeur, que quelque chose arrive de l’extérieur.',
  ],
  'net.listens': [
    'Le serveur écoute sur `{awaited}`.',
    'Le système d’exploitation guette les connexions : aucun thread n’attend. Un serveur à l’écoute garde le processus en vie.',
  ],
  'net.stopsListening': [
    'Le serveur cesse d’écouter sur `{awaited}`.',
    'Les nouvelles connexions sont désormais refusées. Celles qui sont ouvertes continuent, et `close` arrive après la fin de la dernière.',
  ],
  'net.connects': [
    'Le client a un socket pour sa connexion à `{awaited}`.',
    'L’appel qui connecte rend la main aussitôt. La boucle apprend le résultat dans poll.',
  ],
  'net.accepted': [
    'Le serveur accepte la connexion venant de `{awaited}`.',
    'Elle reçoit son propre socket, surveillé par le système d’exploitation. Une connexion ouverte n’a pas besoin de thread.',
  ],
  'net.opens': [
    'Un socket s’ouvre : `{awaited}`.',
    'Le système d’exploitation le surveille, et prévient la boucle dans poll quand il y a quelque chose à lire.',
  ],
  'net.connection': [
    'Une connexion arrive au serveur.',
    'Le système d’exploitation la garde jusqu’au prochain poll, si occupé que soit le thread d’ici là.',
  ],
  'net.connected': ['Le socket est connecté.', 'Même sur une seule machine, le programme ne l’apprend que dans poll.'],
  'net.refused': [
    'La connexion est refusée.',
    'Rien n’écoute à cette adresse. La boucle l’apprend dans poll : l’erreur est donc un événement, pas une exception.',
  ],
  'net.reset': [
    'L’autre côté réinitialise la connexion.',
    'Il est parti sans terminer, ce que la prochaine lecture signale par une erreur.',
  ],
  'net.data': [
    'Des octets arrivent sur un socket.',
    'Ils attendent dans le système d’exploitation jusqu’à poll. Les écritures arrivées d’ici là sont lues d’un seul bloc.',
  ],
  'net.end': [
    'L’autre côté a fini d’envoyer.',
    'La boucle lit la fin dans poll, puis le flux émet `end` depuis un tick.',
  ],
  'net.full': [
    'Le socket est plein, et {bytes} octets doivent attendre.',
    'L’autre côté ne lit pas assez vite. Node garde le reste jusqu’à ce qu’il y ait de la place : c’est la backpressure.',
  ],
  'net.writable': ['Le socket a de nouveau de la place.', 'Dans poll, la boucle envoie la suite de ce qui attendait.'],
  'net.shutdown': [
    'Le socket cessera d’envoyer dans la phase pending.',
    'Tout est écrit, et libuv diffère l’arrêt lui-même. L’autre côté voit alors la fin.',
  ],
  'net.close': [
    'Le socket est fermé, et son dernier callback attend la phase close.',
    'C’est pourquoi `close` arrive après les immediates de ce tour.',
  ],

  'http.request': [
    'La requête `{request}` arrive au socket du serveur.',
    'Elle attend dans le système d’exploitation jusqu’à poll, si occupé que soit le thread d’ici là.',
  ],
  'http.response': [
    'La réponse `{status}` arrive au socket du client.',
    'Même au sein d’un seul processus, le client ne l’apprend qu’au prochain poll.',
  ],
  'http.parses': [
    'Le parseur HTTP a encore du travail.',
    'Sur un serveur, ticks et microtâches s’exécutent après chaque morceau du corps d’une requête. Puis le parseur continue.',
  ],

  'reply.awaited': [
    'La requête vers `{url}` recevra une réponse simulée dans {ms} ms.',
    'Loopline n’accède jamais au vrai réseau. Vous pouvez régler le corps et la latence de la réponse.',
  ],
  'reply.arrives': [
    'La réponse simulée de `{url}` arrive.',
    'Elle est inventée : la vraie adresse n’a jamais été contactée.',
  ],

  'stdin.opens': [
    'Le programme ouvre son entrée standard.',
    'Tant qu’il la lit, le processus reste en vie jusqu’à la fin de l’entrée.',
  ],
  'stdin.data': [
    'Du texte arrive sur l’entrée standard.',
    'C’est une E/S comme une autre : la boucle la lit dans poll.',
  ],
  'stdin.end': [
    'L’entrée standard se termine.',
    'La boucle lit la fin dans poll, puis le flux émet `end` depuis un tick.',
  ],

  'signal.unwatched': [
    'Le processus n’écoute plus `{awaited}`.',
    'Son dernier écouteur est parti : l’action par défaut du signal s’applique de nouveau.',
  ],
  'signal.watched': [
    'Le processus écoute maintenant `{awaited}`.',
    'L’écouteur remplace l’action par défaut du signal. À lui seul, il ne garde pas le processus en vie.',
  ],
  'signal.arrives': [
    '`{signal}` arrive.',
    'Un signal n’interrompt jamais JavaScript. Son écouteur s’exécute à la fin de la phase poll.',
  ],
  'signal.kills': ['Rien n’écoute `{signal}`.', 'Son action par défaut s’applique donc : mettre fin au processus.'],
  'exit.signal': [
    'Le signal met fin au processus, avec le code {code}.',
    'Plus aucun JavaScript ne s’exécute, pas même un écouteur de `exit`. Le code vaut 128 plus le numéro du signal.',
  ],

  'visitor.signal': ['Vous envoyez `{signal}`.', 'Il vient de l’extérieur du processus, comme avec `kill` ou Ctrl+C.'],
  'visitor.request': [
    'Vous envoyez `{request}`.',
    'La requête vient de l’extérieur du processus, comme d’un navigateur ou de `curl`.',
  ],
  'visitor.answered': [
    'Votre requête reçoit une réponse : `{status}`.',
    'Le programme l’a écrite sur votre connexion.',
  ],
  'visitor.unanswered': [
    'Votre requête reste sans réponse.',
    'Rien n’écoute sur ce port, ou la connexion a été fermée avant toute écriture.',
  ],
};
