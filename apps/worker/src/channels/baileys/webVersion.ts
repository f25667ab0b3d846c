import {
  config,
  DAY,
  fromNow,
  guardedFetch,
  log,
  readWebVersion,
  SECOND,
  storeWebVersion,
} from '@balcao/core';
import { DEFAULT_CONNECTION_CONFIG, type WAVersion } from '@whiskeysockets/baileys';

/** WhatsApp answers nothing else with its script. */
const AS_A_BROWSER = {
  'sec-fetch-site': 'none',
  'user-agent':
    'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36',
};

const byAge = new Intl.Collator('en', { numeric: true }).compare;

/** The newest that is known: WhatsApp retires each version within months. */
export async function webVersion(): Promise<WAVersion> {
  const bundled = DEFAULT_CONNECTION_CONFIG.version.join('.');
  const known = [config().WHATSAPP_VERSION ?? bundled, (await readWebVersion())?.version ?? bundled];
  const newest = known.reduce((best, each) => (byAge(each, best) > 0 ? each : best), bundled);
  return newest.split('.').map(Number) as WAVersion;
}

let asking: Promise<void> | undefined;

/** Asks WhatsApp, unless some worker has had an answer within `maxAge`. Without one, the last answer stands. */
export async function refreshWebVersion(maxAge = DAY): Promise<void> {
  const stored = await readWebVersion();
  if (stored && stored.checkedAt > fromNow(-maxAge) && stored.checkedAt <= fromNow(0)) return;
  await (asking ??= fetchWebVersion()
    .then(storeWebVersion)
    .catch((err: unknown) => log.warn({ err }, 'WhatsApp did not give its Web version'))
    .finally(() => (asking = undefined)));
}

/** After a refusal: whether another worker knows a newer version, or WhatsApp gives one now. */
export async function hasNewerVersion(refused: WAVersion): Promise<boolean> {
  const isKnown = async () => byAge((await webVersion()).join('.'), refused.join('.')) > 0;
  if (await isKnown()) return true;
  await refreshWebVersion(0);
  return isKnown();
}

/** Baileys' `fetchLatestWaWebVersion` reads the same script, but can be pointed at no other host. */
async function fetchWebVersion(): Promise<string> {
  const socketUrl = config().WHATSAPP_URL ?? String(DEFAULT_CONNECTION_CONFIG.waWebSocketUrl);
  const answer = await guardedFetch({ trusted: true, timeLimit: 5 * SECOND })(
    new URL('/sw.js', socketUrl.replace(/^ws/, 'http')),
    { headers: AS_A_BROWSER },
  );
  const revision = /client_revision\\?":\s*(\d{1,10})\b/.exec(await answer.text())?.[1];
  if (!revision) throw new Error(`Its script, answered with ${answer.status}, names no revision`);
  return `2.3000.${revision}`;
}
