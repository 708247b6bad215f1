import './also-throws.cjs';
