import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import type { DaemonPlan } from '../processes/daemon.ts';
import { Refusal } from '../system/report.mjs';

const NOBODY = 65534;

export interface PostgresAccount {
  /** The path by which PostgreSQL reaches its folder. */
  folder: string;
  plan(program: string, args: string[]): Pick<DaemonPlan, 'command' | 'args' | 'options' | 'descriptor'>;
}

function giveTo(owner: number, folder: string) {
  if (fs.statSync(folder).uid !== owner) execFileSync('chown', ['-R', `${owner}:${owner}`, folder]);
}

/** PostgreSQL refuses to run as root. This finds it another account, from which it can open `folder`. */
export function accountFor(postgres: string, folder: string): PostgresAccount {
  const options = { cwd: '/', env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  if (process.getuid?.() !== 0) return { folder, plan: (command, args) => ({ command, args, options }) };

  const asNobody = { ...options, uid: NOBODY, gid: NOBODY };
  if (process.platform === 'linux' && spawnSync(postgres, ['--version'], asNobody).status === 0) {
    giveTo(NOBODY, folder);
    // Through an open descriptor it gets there even below a folder that only root may enter.
    const descriptor = fs.openSync(folder, 'r');
    return {
      folder: '/proc/self/fd/3',
      plan: (command, args) => ({ command, args, options: asNobody, descriptor }),
    };
  }

  // The program itself is out of nobody's reach, so root takes that name inside a user namespace.
  const renamed = ['--user', `--map-user=${NOBODY}`, `--map-group=${NOBODY}`];
  if (spawnSync('unshare', [...renamed, postgres, '--version']).status !== 0) {
    throw new Refusal(
      `PostgreSQL cannot run as root, and no other user can reach ${postgres}. ` +
        'Move this checkout to a folder such as /opt, run as an ordinary user, or set DATABASE_URL.',
    );
  }
  giveTo(0, folder);
  return {
    folder,
    plan: (program, args) => ({ command: 'unshare', args: [...renamed, program, ...args], options }),
  };
}
