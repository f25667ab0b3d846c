import path from 'node:path';
import type { DaemonPlan } from '../processes/daemon.ts';
import { root, toolsFolder } from '../system/paths.mjs';
import type { Environment } from './settings.ts';

type App = 'api' | 'worker';

function nodePlan(name: string, args: string[], env: Environment, cwd = root): DaemonPlan {
  const cache = { NODE_COMPILE_CACHE: path.join(toolsFolder, 'compile-cache') };
  return { name, command: process.execPath, args, options: { cwd, env: { ...cache, ...env } } };
}

export const built = (name: string, file: string, env: Environment) =>
  nodePlan(name, [path.join(root, file)], { NODE_ENV: 'production', ...env });

export const builtApp = (app: App, env: Environment) => built(app, `apps/${app}/dist/main.mjs`, env);

export function watchedApp(app: App, env: Environment) {
  const watch = ['watch', '--clear-screen=false', '--conditions=@balcao/source', `apps/${app}/src/main.ts`];
  return nodePlan(app, ['node_modules/tsx/dist/cli.mjs', ...watch], env);
}

export function viteServer(env: Environment) {
  const args = ['node_modules/vite/bin/vite.js', '--host=127.0.0.1', '--strictPort', '--clearScreen=false'];
  // Without CI, Vite ends as soon as its standard input does.
  return nodePlan('vite', args, { ...env, CI: 'true' }, path.join(root, 'apps/web'));
}
