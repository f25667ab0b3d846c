import { execFile } from 'node:child_process';
import { access, constants } from 'node:fs/promises';
import { promisify } from 'node:util';
import { GIGABYTE, probeFileStore, readDisk } from '../../infra/files/index.ts';
import { config, now, SECOND } from '../../infra/runtime/index.ts';
import { ask, NEEDS_DATABASE } from './database.ts';
import { failure, fine, warning, type Check } from './finding.ts';

const ENCODERS = ['libopus', 'libmp3lame'];
/** A code of two-step sign-in lasts this many seconds. */
const TOLERATED_DRIFT = 30;

export const checkFiles: Check = {
  remedy: 'Let this user write in DATA_DIR. With S3, check the S3_ settings and that the bucket exists.',
  async look() {
    const { S3_BUCKET, DATA_DIR } = config();
    await probeFileStore();
    return fine(`Written, read and removed in ${S3_BUCKET ? `the bucket ${S3_BUCKET}` : DATA_DIR}`);
  },
};

export const checkDisk: Check = {
  remedy: 'Create DATA_DIR, and let this user write in it.',
  async look() {
    await access(config().DATA_DIR, constants.W_OK);
    const { state, freeBytes } = await readDisk();
    const detail = `${(freeBytes / GIGABYTE).toFixed(1)} GB free in DATA_DIR`;
    const remedy = 'Free some space, enlarge the disk, or keep files in S3.';
    if (state === 'ok') return fine(detail);
    if (state === 'low') return warning(detail, remedy);
    const stopped =
      state === 'full' ? "uploads are refused and customers' files wait" : 'uploads are refused';
    return failure(`${detail}, which is under DISK_RESERVE_BYTES: ${stopped}`, remedy);
  },
};

export const checkFfmpeg: Check = {
  remedy: 'Voice notes need ffmpeg on PATH. On Debian: sudo apt-get install ffmpeg',
  async look() {
    const { stdout, stderr } = await promisify(execFile)('ffmpeg', ['-encoders'], { timeout: 20 * SECOND });
    const lacking = ENCODERS.find((name) => !stdout.includes(name));
    if (lacking) return failure(`It was built without ${lacking}`, checkFfmpeg.remedy);
    return fine(`Version ${/version (\S+)/.exec(stderr)?.[1]}, with Opus and MP3`);
  },
};

export const checkClock: Check = {
  remedy: "Set the clock from the network, here and on the database's machine: sudo timedatectl set-ntp true",
  async look() {
    const before = now().getTime();
    const [server] = (await ask<{ at: Date }>('SELECT now() AS at').catch(() => {})) ?? [];
    if (!server) return NEEDS_DATABASE;
    const drift = Math.max(before - server.at.getTime(), server.at.getTime() - now().getTime()) / SECOND;
    if (drift > TOLERATED_DRIFT)
      return failure(`${Math.round(drift)} seconds apart from the database's`, checkClock.remedy);

    // WhatsApp stamps each message. The quickest of the latest to arrive shows how far our clock is from theirs.
    const [{ lag } = { lag: null }] = await ask<{ lag: number | null }>(`
      SELECT extract(epoch FROM min(created_at - sent_at))::float8 AS lag
      FROM (SELECT * FROM messages ORDER BY id DESC LIMIT 200) AS latest WHERE origin = 'customer' AND raw IS NOT NULL`);
    if (lag === null) return fine("It agrees with the database's");
    if (Math.abs(lag) <= TOLERATED_DRIFT) return fine("It agrees with the database's and WhatsApp's");
    const gap = `${Math.round(Math.abs(lag))} seconds ${lag < 0 ? 'behind' : 'ahead of'}`;
    return warning(`The latest messages put it ${gap} WhatsApp's`, checkClock.remedy);
  },
};
