import { Site } from './site.ts';

customElements.define('loopline-site', Site);
