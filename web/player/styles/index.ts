import { unsafeCSS } from 'lit';

import code from './code.css?inline';
import controls from './controls.css?inline';
import deck from './deck.css?inline';
import layout from './layout.css?inline';
import narrow from './narrow.css?inline';
import output from './output.css?inline';
import phone from './phone.css?inline';
import presenter from './presenter.css?inline';
import ready from './ready.css?inline';
import running from './running.css?inline';
import short from './short.css?inline';
import snug from './snug.css?inline';
import stage from './stage.css?inline';
import syntax from './syntax.css?inline';
import theme from './theme.css?inline';
import waiting from './waiting.css?inline';

/** Colours and controls, which the site around the player shares. */
export const baseStyles = [theme, controls].map(unsafeCSS);

/** Adopted style sheets, so that a Content-Security-Policy need not allow inline styles. */
export const playerStyles = [
  ...baseStyles,
  ...[layout, code, syntax, output, stage, running, ready, waiting, deck, narrow, phone, snug, short, presenter].map(
    unsafeCSS,
  ),
];
