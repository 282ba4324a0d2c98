import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

/** These differ in their last bits between JavaScript engines, and one bit can change a day's weather. */
const UNPORTABLE =
  'exp expm1 log log2 log10 log1p sin cos tan asin acos atan atan2 sinh cosh tanh pow hypot cbrt'.split(' ');
const portable = 'Not the same on every engine: use core/portable.ts.';

export default defineConfig(
  { ignores: ['dist/'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.test.ts', 'test/**', '*.config.*', '.*.js'], extends: [ts.configs.disableTypeChecked] },
  {
    files: ['src/**'],
    ignores: ['src/{cli,app,report}/**', '**/*.test.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        { name: 'Date', message: 'Weather never depends on the clock.' },
        ...['window', 'document', 'process', 'Buffer'].map((name) => ({
          name,
          message: 'The library runs in Node and in browsers.',
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use keyed dice.' },
        ...UNPORTABLE.map((property) => ({ object: 'Math', property, message: portable })),
      ],
      'no-restricted-syntax': ['error', { selector: '[operator=/^\\*\\*=?$/]', message: portable }],
    },
  },
);
