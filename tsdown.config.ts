import { defineConfig, type UserConfig } from 'tsdown';

/** Every library is bundled, so the package has no dependencies and the command starts quickly. */
const shared: UserConfig = {
  fixedExtension: false,
  deps: { onlyBundle: false },
  report: false,
  logLevel: 'warn',
};

export default defineConfig([
  { ...shared, name: 'lib', entry: 'src/index.ts', outDir: 'dist/lib', platform: 'browser', dts: true },
  {
    ...shared,
    name: 'cli',
    entry: { weatherglass: 'src/cli/main.ts' },
    outDir: 'dist/cli',
    platform: 'node',
    shims: true,
    minify: true,
    dts: false,
  },
]);
