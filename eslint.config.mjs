import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['web/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['web/worker/*.js'], languageOptions: { globals: globals.serviceworker } },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  // These hand functions to the page.
  { files: ['tests/**/*.mjs', 'bench/*.mjs'], languageOptions: { globals: { ...globals.browser, duskwheel: 'readonly' } } },
];
