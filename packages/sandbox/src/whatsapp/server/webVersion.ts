import { DEFAULT_CONNECTION_CONFIG } from '@whiskeysockets/baileys';
import type { Call } from '../calls.ts';
import type { World } from '../state/world.ts';
import type { Link } from '../wire/noise.ts';

const revisionOf = (version: string) => Number(version.split('.')[2]);

export const setVersions = (world: World, call: Call<'version'>) => world.versions.set('web', call);

export function isOutdated(world: World, { payload }: Link) {
  const minimum = world.versions.get('web')?.minimum;
  return minimum !== undefined && (payload.userAgent?.appVersion?.tertiary ?? 0) < revisionOf(minimum);
}

/** WhatsApp Web's service worker, which holds the current revision as JSON inside a string. */
export function serviceWorkerScript(world: World) {
  world.versionRequests++;
  const { minimum = DEFAULT_CONNECTION_CONFIG.version.join('.'), announced = minimum } =
    world.versions.get('web') ?? {};
  const siteData = announced === null ? {} : { client_revision: revisionOf(announced) };
  const data = JSON.stringify({ dynamic_data: { dynamic_modules: { SiteData: siteData } } });
  return `self.__swData=JSON.parse(${JSON.stringify(data)});`;
}
