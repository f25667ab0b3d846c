import { isMailSet, verifyMailServer } from '../../infra/mail/index.ts';
import { connectRedis } from '../../infra/realtime/index.ts';
import { config, SECOND, standInsInUse } from '../../infra/runtime/index.ts';
import { failure, fine, warning, type Check } from './finding.ts';

const OLDEST_REDIS = 7;
const PATIENCE = 10 * SECOND;

export const checkRedis: Check = {
  remedy: 'Start Redis, and check the host, port and password in REDIS_URL.',
  async look() {
    const client = await connectRedis({ retryStrategy: null, commandTimeout: PATIENCE });
    const info = await client.info().finally(() => client.disconnect());
    const version = /redis_version:(\S+)/.exec(info)?.[1] ?? '';
    return Number.parseInt(version) < OLDEST_REDIS
      ? failure(`Redis ${version}`, `Upgrade it to ${OLDEST_REDIS} or newer.`)
      : fine(`Redis ${version}`);
  },
};

export const checkPublicAddress: Check = {
  remedy:
    'Check that Balcão is running, and that the DNS name, certificate and proxy of PUBLIC_URL lead to it.',
  async look() {
    const { PUBLIC_URL, TRUST_PROXY } = config();
    const setIt = 'Set PUBLIC_URL to the https address that people type.';
    if (!PUBLIC_URL) return warning('Not set, so links in e-mails and to files lead nowhere', setIt);
    const { hostname, protocol } = new URL(PUBLIC_URL);
    // Inside a container, localhost is not the install.
    if (hostname === 'localhost') return warning(`${PUBLIC_URL} opens only on this machine`, setIt);

    const health = new URL('/api/health', PUBLIC_URL);
    const answer = await fetch(health, { redirect: 'manual', signal: AbortSignal.timeout(PATIENCE) }).catch(
      (error: Error) => {
        const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
        throw new Error(`${health.href} does not answer: ${message || code}`);
      },
    );
    await answer.body?.cancel();
    if (!answer.ok || !answer.headers.get('content-type')?.includes('json'))
      return failure(`${health.href} answers ${answer.status}, and not as a healthy Balcão`, this.remedy);
    if (protocol === 'http:')
      return warning(`${PUBLIC_URL} answers, but passwords cross it unencrypted`, 'Serve it over HTTPS.');
    if (TRUST_PROXY === 0)
      return warning(`${PUBLIC_URL} answers through a proxy that is not trusted`, 'Set TRUST_PROXY=1.');
    return fine(`${PUBLIC_URL} answers`);
  },
};

export const checkMail: Check = {
  remedy: 'Check SMTP_HOST, SMTP_PORT, SMTP_SECURITY, SMTP_USER and SMTP_PASSWORD.',
  async look() {
    if (!isMailSet())
      return warning('Not set, so no password reset or invoice is e-mailed', 'Set SMTP_HOST and MAIL_FROM.');
    await verifyMailServer();
    return fine(`${config().SMTP_HOST} lets us in`);
  },
};

export const checkStandIns: Check = {
  remedy: 'Unset them, unless this install is a demo or a test.',
  look() {
    const names = standInsInUse(config());
    return Promise.resolve(
      names.length > 0
        ? warning(
            `Another server is trusted in a real service's place, by ${names.join(', ')}`,
            checkStandIns.remedy,
          )
        : fine('None is set'),
    );
  },
};
