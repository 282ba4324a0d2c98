/** Puts the one-file app beside the site, after the site's offline cache is listed, so that it is not part of it. */
import { renameSync, rmdirSync } from 'node:fs';

renameSync('dist/single/index.html', 'dist/app/weatherglass.html');
rmdirSync('dist/single');
