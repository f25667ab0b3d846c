// A mark is a file that stands for a running process. Its name holds the process id with its start time,
// because ids are reused, and the folder's inode, because folders are copied.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

/**
 * @param {number} pid
 * @returns {string | undefined} Nothing when the process has ended, even if it is still a zombie.
 */
function startTimeOf(pid) {
  if (process.platform !== 'linux') {
    const env = { PATH: '/bin:/usr/bin', TZ: 'UTC' };
    const { stdout } = spawnSync('ps', ['-o', 'state=,lstart=', '-p', `${pid}`], { encoding: 'utf8', env });
    return /^[^Z\s]\S*\s+(.+)/.exec(stdout.trim())?.[1];
  }
  try {
    const stat = fs.readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (fields[0] === 'Z') return undefined;
    return `${fs.readFileSync('/proc/sys/kernel/random/boot_id', 'utf8')}${fields[19]}`;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} folder
 * @param {number} pid
 */
function markOf(folder, pid) {
  const startTime = startTimeOf(pid);
  const inode = fs.statSync(folder, { throwIfNoEntry: false })?.ino;
  if (startTime === undefined || inode === undefined) return undefined;
  const digest = createHash('sha256').update(`${startTime} ${inode}`).digest('hex');
  return path.join(folder, `${pid}-${digest.slice(0, 16)}`);
}

/**
 * @param {string} folder
 * @param {number} pid
 * @returns {() => void} Removes the mark.
 */
export function addMark(folder, pid, note = '') {
  fs.mkdirSync(folder, { recursive: true });
  const file = markOf(folder, pid);
  if (file) fs.writeFileSync(file, note);
  return () => file && fs.rmSync(file, { force: true });
}

/** @param {{ file: string, pid: number }} mark */
export const isAlive = ({ file, pid }) => markOf(path.dirname(file), pid) === file;

/**
 * The marks whose processes still run. The others are removed.
 * @param {string} folder
 */
export function liveMarks(folder) {
  const marks = (fs.existsSync(folder) ? fs.readdirSync(folder) : []).map((name) => ({
    file: path.join(folder, name),
    pid: Number.parseInt(name),
  }));
  const live = marks.filter(isAlive);
  for (const mark of marks) if (!live.includes(mark)) fs.rmSync(mark.file, { force: true });
  return live;
}
