import { config } from '../../infra/runtime/index.ts';

/** Where browsers fetch stories and posts, which Meta allows nobody to store. */
export function metaMediaSources(): string[] {
  const standIns = [config().INSTAGRAM_URL, config().MESSENGER_URL]
    .map((url) => new URL(url))
    .filter(({ hostname }) => !/^graph\.(instagram|facebook)\.com$/.test(hostname));
  return [
    'https://*.fbsbx.com',
    'https://*.fbcdn.net',
    'https://*.cdninstagram.com',
    ...new Set(standIns.map(({ origin }) => origin)),
  ];
}
