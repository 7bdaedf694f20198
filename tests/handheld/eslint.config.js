import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    // ES2022 is what Debian 12's Node 18 runs.
    languageOptions: { ecmaVersion: 2022, globals: globals.nodeBuiltin },
    rules: {
      eqeqeq: 'error',
      'max-len': ['error', 100],
      'max-lines': ['error', 400],
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      quotes: ['error', 'single', { avoidEscape: true }],
      semi: 'error',
    },
  },
  { files: ['tests/released/*.js'], languageOptions: { sourceType: 'commonjs' } },
];
