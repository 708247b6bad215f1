import { Site } from './site.ts';

/** What must not compete with the engine's download. The page works without either. */
function addComforts(): void {
  // There is no service worker on plain HTTP or with storage blocked.
  void Promise.allSettled([import('./font.css'), navigator.serviceWorker?.register('offline.js')]);
}

customElements.define('loopline-site', Site);
document.addEventListener('loopline-step', addComforts, { once: true });
