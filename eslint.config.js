import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Programs that Loopline runs. Their mistakes, unused values and endless loops are there on purpose. */
const PROGRAMS = ['scenarios/**', 'tests/corpus/**', 'tests/**/fixtures/**', 'tests/**/programs/**'];
const unused = { argsIgnorePattern: '^_', varsIgnorePattern: '^_', ignoreRestSiblings: true };

export default defineConfig(
  globalIgnores(['build/', 'dist/', 'lib/', '**/*syntax-error*', '**/*syntax-error*/']),
  {
    ignores: PROGRAMS,
    extends: [js.configs.recommended],
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-var': 'error',
      'prefer-const': ['error', { destructuring: 'all' }],
      'no-unused-vars': ['error', unused],
      'max-lines': ['error', 600],
    },
  },
  {
    files: ['**/*.ts'],
    ignores: PROGRAMS,
    extends: [typescript.configs.recommended],
    rules: { '@typescript-eslint/no-unused-vars': ['error', unused] },
  },
  { files: ['cli/**', 'tools/**', 'tests/**', '*.config.js'], languageOptions: { globals: globals.node } },
  { files: ['web/**', 'tests/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['core/**/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      parserOptions: { ecmaFeatures: { impliedStrict: true } },
      globals: { ...globals.node, binding: 'readonly' },
    },
    // A guest library is where Buffer, URL and their kin are defined.
    rules: { 'no-redeclare': ['error', { builtinGlobals: false }] },
  },
  {
    files: ['core/js/**/*.js'],
    languageOptions: { globals: { natives: 'readonly', callFunction: 'readonly' } },
  },
  {
    // These describe functions that take whatever a program passes.
    files: ['core/**/*.d.ts'],
    rules: { '@typescript-eslint/no-explicit-any': 'off', '@typescript-eslint/no-unsafe-function-type': 'off' },
  },
  {
    files: PROGRAMS.map((folder) => `${folder}/*.{js,cjs,mjs}`),
    // A .js program may be of either module kind, and this parser reads both.
    languageOptions: { parser: typescript.parser },
    rules: { 'no-debugger': 'error', 'no-irregular-whitespace': 'error', 'no-unexpected-multiline': 'error' },
  },
);
