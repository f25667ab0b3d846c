import type { ModelCtor } from 'sequelize-typescript';
import { registerJob, type Job } from '../jobs/index.ts';
import type { Registration } from '../runtime/index.ts';

/** All that a module adds to the product. Each has one, in its `module.ts`. */
export interface Module {
  models?: ModelCtor[];
  jobs?: Job[];
  /** Made with `on` and `after`. */
  subscribers?: Registration[];
  /** Its handlers at extension points, and its entries in catalogues. */
  extensions?: Registration[];
}

const registered = new Set<Module>();

/** Takes them lowest first. */
export function registerModules(modules: Module[]): void {
  for (const module of modules.toReversed()) {
    if (registered.has(module)) continue;
    registered.add(module);
    const { jobs = [], subscribers = [], extensions = [] } = module;
    for (const job of jobs) registerJob(job);
    for (const register of [...subscribers, ...extensions]) register();
  }
}
