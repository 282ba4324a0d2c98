/** A folder imports only from those before it. */
const LAYERS =
  'core calendar climate map weather storm sea effects words world ship journey campaign fit formats report'.split(
    ' ',
  );

export default {
  forbidden: [
    ...LAYERS.map((layer, index) => ({
      name: `${layer}-imports-downward`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${LAYERS.slice(0, index + 1).join('|')})/` },
    })),
    {
      name: 'cli-and-app-stand-apart',
      severity: 'error',
      from: { path: '^src/(cli|app)/' },
      to: { path: '^src/(cli|app)/', pathNot: '^src/$1/' },
    },
    {
      name: 'only-cli-touches-node',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/cli/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.ts$' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
