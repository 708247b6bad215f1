import { config } from './config.mjs';
import './sibling.mjs';

console.log('main runs with port', config.port);
