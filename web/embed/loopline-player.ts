// The one script of an embed. It stays small: the player and the engine are fetched when an element comes into view.
import { LooplinePlayer } from './element.ts';

export { upgradeCodeBlocks } from './code-blocks.ts';

// A page may hold the script tag once for each snippet pasted into it, from more than one host.
if (!customElements.get('loopline-player')) customElements.define('loopline-player', LooplinePlayer);
