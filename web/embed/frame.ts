// embed.html: one player, with its program in the fragment and its options in the query.
import { ATTRIBUTES } from './element.ts';
import './loopline-player.ts';

const player = document.createElement('loopline-player');
for (const [name, value] of new URLSearchParams(location.search)) {
  // An address must not be able to make this origin fetch something.
  if (ATTRIBUTES.includes(name) && name !== 'src') player.setAttribute(name, value);
}

function followFragment(): void {
  if (location.hash || !player.hasAttribute('scenario')) player.setAttribute('link', location.hash);
}

followFragment();
addEventListener('hashchange', followFragment);
document.querySelector('main')?.append(player);
