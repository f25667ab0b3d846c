import fs from 'node:fs';

/**
 * @typedef {object} Program
 * @property {string} title What a person is asked to install.
 * @property {string[]} commands Any one of these will do.
 * @property {[number, number]} [majors] The lowest and highest major version that will do.
 * @property {string} [setting] An environment variable that may hold its path.
 * @property {() => string[]} [folders] Where else than on PATH it may be.
 * @property {string} [conda] Its conda-forge package.
 * @property {string} [apt] Its Debian package.
 * @property {string} [service] The system service that the package would start, and that nothing here wants.
 */

const debianPostgres = '/usr/lib/postgresql';

/** @satisfies {Record<string, Program>} */
export const programs = {
  node: { title: 'Node.js 24', commands: ['node'], majors: [24, Infinity], conda: 'nodejs=24' },
  postgres: {
    title: 'PostgreSQL 15 or newer',
    commands: ['postgres'],
    majors: [15, Infinity],
    folders: () =>
      (fs.existsSync(debianPostgres) ? fs.readdirSync(debianPostgres) : [])
        .toReversed()
        .map((major) => `${debianPostgres}/${major}/bin`),
    conda: 'postgresql=18',
    apt: 'postgresql',
  },
  redis: {
    title: 'Redis 7 or newer',
    commands: ['redis-server', 'valkey-server'],
    majors: [7, Infinity],
    conda: 'redis-server=8',
    apt: 'redis-server',
  },
  ffmpeg: { title: 'ffmpeg', commands: ['ffmpeg'], conda: 'ffmpeg', apt: 'ffmpeg' },
  chromium: {
    title: 'Chromium',
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'Google Chrome'],
    setting: 'CHROMIUM_PATH',
    folders: () => ['/Applications/Google Chrome.app/Contents/MacOS'],
    apt: 'chromium',
  },
  chromiumShell: {
    title: "Chromium's headless shell",
    commands: ['chromium-headless-shell'],
    setting: 'CHROMIUM_SHELL_PATH',
    apt: 'chromium-headless-shell',
  },
  seaweedfs: { title: 'SeaweedFS, an S3 server for the tests,', commands: ['weed'], conda: 'seaweedfs' },
  dovecot: {
    title: 'Dovecot 2.3, an IMAP server for the tests,',
    commands: ['dovecot'],
    folders: () => ['/usr/sbin'],
    apt: 'dovecot-imapd',
    service: 'dovecot',
  },
  compose: { title: 'Docker Compose', commands: ['docker-compose'], conda: 'docker-compose' },
  actionlint: { title: 'actionlint', commands: ['actionlint'], conda: 'actionlint' },
};

/**
 * A database's files open only in the major version that wrote them.
 * @param {number} major
 * @returns {Program}
 */
export const postgresOfVersion = (major) => ({
  ...programs.postgres,
  title: `PostgreSQL ${major}, which wrote this data folder,`,
  majors: [major, major],
  conda: `postgresql=${major}`,
  apt: `postgresql-${major}`,
});
