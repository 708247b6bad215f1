import { asapScheduler, asyncScheduler, concat, from, interval, lastValueFrom, observeOn, of, Subject } from 'rxjs';
import { concatMap, map, scan, take, toArray } from 'rxjs/operators';

of('async').pipe(observeOn(asyncScheduler)).subscribe(console.log);
of('asap').pipe(observeOn(asapScheduler)).subscribe(console.log);
process.nextTick(console.log, 'tick');

const clicks = new Subject();
clicks.pipe(scan((total, n) => total + n, 0)).subscribe((total) => console.log('total', total));
[1, 2, 3].forEach((n) => clicks.next(n));

const beats = interval(20).pipe(
  take(3),
  concatMap(async (n) => n * 10),
  map((n) => `beat ${n}`),
);
console.log(await lastValueFrom(concat(from(Promise.resolve('start')), beats).pipe(toArray())));
