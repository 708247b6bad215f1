import { ATTRIBUTES } from './element.ts';

const MARKED = '.loopline, [data-loopline]';

/**
 * Turns the code blocks that match `selector`, or lie in an element that does, into players. A block's `data-module`,
 * `data-readonly` and so on become its player's attributes. Returns the new players.
 */
export function upgradeCodeBlocks(selector = MARKED): HTMLElement[] {
  const players = [];
  for (const marked of document.querySelectorAll(selector)) {
    const enclosing = marked.closest('pre');
    for (const block of enclosing ? [enclosing] : marked.querySelectorAll('pre')) {
      if (block.closest('loopline-player')) continue;
      const player = document.createElement('loopline-player');
      for (const name of ATTRIBUTES) {
        const holder = (block.querySelector('code') ?? block).closest(`[data-${name}]`);
        const isOwn = holder !== null && (marked.contains(holder) || holder === block);
        if (isOwn) player.setAttribute(name, holder.getAttribute(`data-${name}`) ?? '');
      }
      block.replaceWith(player);
      player.append(block);
      players.push(player);
    }
  }
  return players;
}
