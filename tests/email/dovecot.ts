import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ImapFlow } from 'imapflow';
import { startDaemon } from '../../scripts/processes/daemon.ts';
import { foldersIn, sweepIfKilled } from '../../scripts/processes/orphans.ts';
import { freePort } from '../../scripts/services/ports.ts';
import { programs } from '../../scripts/toolchain/programs.mjs';
import { provide } from '../../scripts/toolchain/provide.mjs';
import { until } from '../support/until.ts';

/** Every user has this one. */
export const MAIL_PASSWORD = 'senha de app ç';

/** Dovecot keeps no mail as root. */
const OWNER = process.getuid() === 0 ? 'nobody' : os.userInfo().username;
const idOf = (flag: string) => execFileSync('id', [flag, OWNER], { encoding: 'utf8' }).trim();

const configurationOf = (folder: string, port: number, hasTls: boolean) => `
base_dir = ${folder}/run
state_dir = ${folder}/run
log_path = ${folder}/log
protocols = imap
listen = 127.0.0.1
default_internal_user = ${OWNER}
default_internal_group = ${idOf('-gn')}
default_login_user = ${OWNER}
first_valid_uid = 1
${hasTls ? `ssl_cert = <${folder}/cert.pem\nssl_key = <${folder}/key.pem` : 'ssl = no'}
auth_mechanisms = plain login
auth_failure_delay = 0
mail_location = maildir:~
mail_fsync = never
mail_max_userip_connections = 100
namespace inbox {
  inbox = yes
  mailbox Sent {
    auto = create
    special_use = \\Sent
  }
}
passdb {
  driver = static
  args = password={PLAIN.HEX}${Buffer.from(MAIL_PASSWORD).toString('hex')}
}
userdb {
  driver = static
  args = home=${folder}/mail/%u
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${port}
  }
  inet_listener imaps {
    port = 0
  }
}
`;

/** Dovecot on loopback, in a folder of its own. With a certificate it offers STARTTLS. */
export async function startDovecot(tls?: { key: string; cert: string }) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'balcao-imap-'));
  const callOffSweep = sweepIfKilled(folder, { remove: true });
  const [uid, gid] = [Number(idOf('-u')), Number(idOf('-g'))];
  const port = await freePort();
  const files = {
    'dovecot.conf': configurationOf(folder, port, Boolean(tls)),
    'key.pem': tls?.key,
    'cert.pem': tls?.cert,
  };
  for (const [name, text = ''] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  fs.chownSync(folder, uid, gid);
  const plan = {
    name: 'dovecot',
    command: await provide(programs.dovecot),
    args: ['-F', '-c', path.join(folder, 'dovecot.conf')],
    options: { cwd: folder, env: {}, uid, gid },
    stopSignal: 'SIGTERM',
  };
  const owners = new Map<string, Promise<ImapFlow>>();
  let daemon;

  async function signIn(user: string) {
    const auth = { user, pass: MAIL_PASSWORD };
    const client = new ImapFlow({
      host: '127.0.0.1',
      port,
      auth,
      doSTARTTLS: false,
      logger: false,
      disableAutoIdle: true,
    });
    client.on('error', () => {}).on('close', () => owners.delete(user));
    await client.connect();
    return client;
  }

  async function start() {
    daemon = startDaemon(plan, foldersIn(folder).marks);
    await until(() =>
      signIn('probe').then(
        (client) => client.logout().then(() => true),
        () => false,
      ),
    );
  }

  async function stop() {
    for (const owner of owners.values()) (await owner).close();
    owners.clear();
    await daemon.stop();
  }

  await start();
  return {
    port,
    start,
    stop,
    /** A mailbox's own mail program. */
    ownerOf: (user: string) => owners.get(user) ?? owners.set(user, signIn(user)).get(user),
    /** While it is stopped. It then numbers the mailbox anew, as after a move to another server. */
    forgetUids(user: string) {
      const home = path.join(folder, 'mail', user);
      for (const name of fs.readdirSync(home))
        if (/^dovecot(-uidlist|\.)/.test(name)) fs.rmSync(path.join(home, name));
    },
    /** Puts in a mail that Dovecot lists, but may not open. */
    async addUnreadable(user: string, source: string) {
      const file = path.join(folder, 'mail', user, 'new', `1.broken,S=${source.length},W=${source.length}`);
      fs.writeFileSync(file, source, { mode: 0 });
      // It gets its UID when the mailbox is next opened.
      const owner = await signIn(user);
      await owner.mailboxOpen('INBOX');
      await owner.logout();
    },
    async close() {
      await stop();
      fs.rmSync(folder, { recursive: true, force: true });
      callOffSweep();
    },
  };
}
