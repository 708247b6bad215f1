// A live view of the variable in main.js.
import { status } from './main.js';

export function report() {
  console.log('reporter sees', status);
}
