// An event that a listener dispatches is finished first, and a target's capturing listeners come before its others.
const say = (text) => (event) => console.log(text, event.type, event.eventPhase === Event.AT_TARGET);
inner.addEventListener('first', say('bubbling'));
inner.addEventListener('first', say('capturing'), true);
inner.addEventListener('first', (event) => {
  outer.dispatchEvent(new Event('second', { bubbles: true }));
  try {
    inner.dispatchEvent(event);
  } catch (error) {
    console.log(error.name);
  }
  event.cancelBubble = true;
});
const twice = say('added twice');
for (const target of [outer, outer, document.body, document.documentElement]) target.addEventListener('second', twice);
outer.addEventListener('first', say('outer'));
const event = new Event('first', { bubbles: true });
inner.dispatchEvent(event);
console.log(event.target.id, event.cancelBubble, event.composedPath().length, event.timeStamp > 0);
