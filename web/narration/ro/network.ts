/** Model-translated from ../en/network.ts. */

import type { Catalogue } from '../catalogue.ts';

export const network: Catalogue = {
  'poll.waitsForever': [
    'Bucla doarme, fără o oră de trezire.',
    'Un handle deschis ține procesul în viață, așa că ea așteaptă în poll, fără să folosească procesorul, până vine ceva din afară.',
  ],
  'net.listens': [
    'Serverul ascultă pe `{awaited}`.',
    'Sistemul de operare urmărește conexiunile, deci nu așteaptă niciun thread. Un server care ascultă ține procesul în viață.',
  ],
  'net.stopsListening': [
    'Serverul nu mai ascultă pe `{awaited}`.',
    'De acum, conexiunile noi sunt refuzate. Cele deschise continuă, iar `close` vine după ce dispare ultima.',
  ],
  'net.connects': [
    'Clientul are un socket pentru conexiunea la `{awaited}`.',
    'Apelul de conectare revine imediat. Bucla află rezultatul în poll.',
  ],
  'net.accepted': [
    'Serverul acceptă conexiunea de la `{awaited}`.',
    'Ea primește un socket propriu, urmărit de sistemul de operare. O conexiune deschisă nu are nevoie de un thread.',
  ],
  'net.opens': [
    'Se deschide un socket: `{awaited}`.',
    'Sistemul de operare îl urmărește și anunță bucla, în poll, când e ceva de citit.',
  ],
  'net.connection': [
    'O conexiune ajunge la server.',
    'Sistemul de operare o ține până la următorul poll, oricât de ocupat ar fi threadul până atunci.',
  ],
  'net.connected': ['Socketul s-a conectat.', 'Chiar și pe aceeași mașină, programul află abia în poll.'],
  'net.refused': [
    'Conexiunea este refuzată.',
    'Acolo nu ascultă nimic. Bucla află în poll, deci eroarea e un eveniment, nu o excepție.',
  ],
  'net.reset': [
    'Cealaltă parte resetează conexiunea.',
    'A plecat fără să termine, iar următoarea citire raportează asta ca eroare.',
  ],
  'net.data': [
    'Sosesc octeți pe un socket.',
    'Așteaptă în sistemul de operare până la poll. Scrierile sosite până atunci sunt citite ca o singură bucată.',
  ],
  'net.end': [
    'Cealaltă parte a terminat de trimis.',
    'Bucla citește sfârșitul în poll, iar apoi streamul emite `end` dintr-un tick.',
  ],
  'net.full': [
    'Socketul e plin, iar {bytes} B trebuie să aștepte.',
    'Cealaltă parte nu citește destul de repede. Node păstrează restul până se face loc: asta înseamnă backpressure.',
  ],
  'net.writable': ['Socketul are din nou loc.', 'În poll, bucla mai trimite din ce aștepta.'],
  'net.shutdown': [
    'Socketul va opri trimiterea în faza pending.',
    'Totul e scris, iar libuv amână oprirea propriu-zisă. Cealaltă parte vede apoi sfârșitul.',
  ],
  'net.close': [
    'Socketul e închis, iar ultimul lui callback așteaptă faza close.',
    'De aceea `close` vine după immediate-urile din această tură.',
  ],

  'http.request': [
    'Cererea `{request}` ajunge la socketul serverului.',
    'Așteaptă în sistemul de operare până la poll, oricât de ocupat ar fi threadul până atunci.',
  ],
  'http.response': [
    'Răspunsul `{status}` ajunge la socketul clientului.',
    'Chiar și în același proces, clientul află abia la următorul poll.',
  ],
  'http.parses': [
    'Parserul HTTP mai are de lucru.',
    'Pe un server, tickurile și microtaskurile rulează după fiecare bucată din corpul cererii. Apoi parserul continuă.',
  ],

  'reply.awaited': [
    'Cererea către `{url}` primește un răspuns simulat în {ms} ms.',
    'Loopline nu accesează niciodată rețeaua reală. Poți stabili corpul și latența răspunsului.',
  ],
  'reply.arrives': ['Sosește răspunsul simulat de la `{url}`.', 'Este inventat: adresa reală nu a fost contactată.'],

  'stdin.opens': [
    'Programul își deschide intrarea standard.',
    'Cât citește de acolo, procesul rămâne în viață până la sfârșitul intrării.',
  ],
  'stdin.data': ['Sosește text la intrarea standard.', 'E I/O ca oricare altul, deci bucla îl citește în poll.'],
  'stdin.end': [
    'Intrarea standard se termină.',
    'Bucla citește sfârșitul în poll, iar apoi streamul emite `end` dintr-un tick.',
  ],

  'signal.unwatched': [
    'Procesul nu mai ascultă `{awaited}`.',
    'Ultimul listener a dispărut, deci se aplică din nou acțiunea implicită a semnalului.',
  ],
  'signal.watched': [
    'Procesul ascultă acum `{awaited}`.',
    'Listenerul înlocuiește acțiunea implicită a semnalului. Singur, nu ține procesul în viață.',
  ],
  'signal.arrives': [
    'Sosește `{signal}`.',
    'Un semnal nu întrerupe niciodată codul JavaScript. Listenerul lui rulează la sfârșitul fazei poll.',
  ],
  'signal.kills': ['Nimic nu ascultă `{signal}`.', 'Deci se aplică acțiunea lui implicită: terminarea procesului.'],
  'exit.signal': [
    'Semnalul termină procesul, cu codul {code}.',
    'Nu mai rulează niciun cod JavaScript, nici măcar un listener de `exit`. Codul este 128 plus numărul semnalului.',
  ],

  'visitor.signal': ['Trimiți `{signal}`.', 'Vine din afara procesului, ca de la `kill` sau Ctrl+C.'],
  'visitor.request': ['Trimiți `{request}`.', 'Vine din afara procesului, ca de la un browser sau de la `curl`.'],
  'visitor.answered': ['Cererea ta primește răspuns: `{status}`.', 'Programul l-a scris pe conexiunea ta.'],
  'visitor.unanswered': [
    'Cererea ta nu primește răspuns.',
    'Pe acel port nu ascultă nimic sau conexiunea s-a închis înainte să se scrie ceva.',
  ],
};
