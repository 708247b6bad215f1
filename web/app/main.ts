import { keepForOffline } from '../offline/register.ts';
import { Site } from './site.ts';

customElements.define('loopline-site', Site);
keepForOffline();
