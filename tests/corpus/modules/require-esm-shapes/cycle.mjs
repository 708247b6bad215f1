import './main.cjs';
