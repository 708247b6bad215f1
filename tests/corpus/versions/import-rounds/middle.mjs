import './leaf.mjs?again';
