import './cycle-a.mjs';
