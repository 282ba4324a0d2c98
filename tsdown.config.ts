import { join, resolve } from 'node:path';
import license, { type Dependency } from 'rollup-plugin-license';
import { defineConfig, type UserConfig } from 'tsdown';
import { ALIASES } from './scripts/aliases.ts';
import { warmCommand } from './scripts/warm-command.ts';

/** Every library is bundled, so the package has no dependencies. */
const shared: UserConfig = {
  alias: ALIASES,
  deps: { onlyBundle: false },
  report: false,
  logLevel: 'warn',
  checks: { pluginTimings: false, legacyCjs: false },
};

/** CommonJS starts sooner than a module does. */
const command: UserConfig = {
  ...shared,
  name: 'cli',
  alias: { ...ALIASES, 'node:child_process': resolve('src/cli/no-child-process.ts') },
  outDir: 'dist/cli',
  format: 'cjs',
  minify: true,
  dts: false,
};

/** Each licence once, after the libraries that have it. */
function listLicences(libraries: Dependency[]): string {
  const textOf = ({ licenseText, noticeText, license }: Dependency) =>
    [licenseText ?? license, noticeText].join('\n');
  const namesWith = (text: string) =>
    libraries.filter((each) => textOf(each) === text).map(({ name }) => name);
  return [...new Set(libraries.map(textOf))]
    .map((text) => `# ${namesWith(text).join(', ')}\n\n${text}`)
    .join('\n');
}

export default defineConfig([
  { ...shared, name: 'lib', entry: 'src/index.ts', outDir: 'dist/lib', platform: 'browser', dts: true },
  { ...command, entry: { weatherglass: 'src/cli/launch.ts' } },
  {
    ...command,
    entry: 'src/cli/main.ts',
    // The command holds every library that the rest of the package does, but for the app's own.
    plugins: [license({ thirdParty: { output: { file: 'dist/cli/licences.txt', template: listLicences } } })],
    outputOptions: {
      dynamicImportInCjs: false,
      codeSplitting: { groups: [{ name: 'start', test: /^(?!.*cli.main)/, tags: ['$initial'] }] },
    },
    hooks: { 'build:done': ({ options }) => warmCommand(join(options.outDir, 'weatherglass.cjs')) },
  },
]);
