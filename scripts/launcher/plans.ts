import path from 'node:path';
import type { DaemonPlan } from '../processes/daemon.ts';
import { root, toolsFolder } from '../system/paths.mjs';
import type { Environment } from './settings.ts';

type App = 'api' | 'worker';

function nodePlan(name: string, args: string[], env: Environment, cwd = root): DaemonPlan {
  const cache = { NODE_COMPILE_CACHE: path.join(toolsFolder, 'compile-cache') };
  return { name, command: process.execPath, args, options: { cwd, env: { ...cache, ...env } } };
}

export const built = (name: string, file: string, env: Environment, flags: string[] = []) =>
  nodePlan(name, [...flags, path.join(root, file)], { NODE_ENV: 'production', ...env });

/** Left alone, V8 keeps 128 MB for new objects while sockets are open. The Dockerfile and docker-compose.yml give the same. */
export const NODE_FLAGS: Record<App, string[]> = { api: ['--max-semi-space-size=16'], worker: [] };

export const builtApp = (app: App, env: Environment) =>
  built(app, `apps/${app}/dist/main.mjs`, env, NODE_FLAGS[app]);

export function watchedApp(app: App, env: Environment) {
  const watch = ['watch', '--clear-screen=false', '--conditions=@balcao/source', `apps/${app}/src/main.ts`];
  return nodePlan(app, ['node_modules/tsx/dist/cli.mjs', ...watch], env);
}

export function viteServer(env: Environment) {
  const args = ['node_modules/vite/bin/vite.js', '--host=127.0.0.1', '--strictPort', '--clearScreen=false'];
  // Without CI, Vite ends as soon as its standard input does.
  return nodePlan('vite', args, { ...env, CI: 'true' }, path.join(root, 'apps/web'));
}
