/** Starts the service worker once a run is showing, so that it never competes with the first download. */
export function keepForOffline(): void {
  // There is none on plain HTTP or with storage blocked, and the page works without.
  const register = () => void navigator.serviceWorker?.register('offline.js').catch(() => undefined);
  document.addEventListener('loopline-step', register, { once: true });
}
