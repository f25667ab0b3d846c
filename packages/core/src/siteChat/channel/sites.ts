import { AppError } from '../../infra/errors/index.ts';

/** A host as it is stored, from whatever was pasted. It goes into a header, so it has only a host's characters. */
export function readSite(typed: string): string {
  const [, anySubdomain = '', rest] = /^(?:https?:\/\/)?(\*\.)?(.*)$/is.exec(typed.trim()) ?? [];
  const url = URL.parse(`http://${rest}`);
  // `*.com` would let anybody in.
  const isHost = url && !url.username && /^(localhost|[a-z\d-]+(\.[a-z\d-]+)+)$/.test(url.hostname);
  if (!isHost) throw new AppError('ERR_SITE_ADDRESS', { field: 'siteChat.sites', values: { site: typed } });
  return anySubdomain + url.host.replace(/^www\.(?=.+\.)/, '');
}

const hostsOf = (site: string) =>
  site.startsWith('*.') ? [site, site.slice(2)] : /^[\d.:]+$/.test(site) ? [site] : [site, `www.${site}`];

/** For `frame-ancestors`. */
export const sourcesOf = (sites: string[]): string[] =>
  sites.flatMap(hostsOf).flatMap((host) => [`http://${host}`, `https://${host}`]);

export const isAmongSites = (host: string, sites: string[]): boolean =>
  sites
    .flatMap(hostsOf)
    .some((allowed) => (allowed.startsWith('*.') ? host.endsWith(allowed.slice(1)) : host === allowed));
