import type { Branding } from '@balcao/contracts';
import { GlobalStyles } from '@mui/material';
import { useEffect } from 'react';
import { browserStorage, createStore, useSession, useStore } from '../client/index.ts';

/** How the product looks just now: as the user's company has it or, before sign-in, as the page's does. */
export const brand = createStore<Branding | undefined>(undefined);

function variablesOf({ main, tint: selected }: { main: string; tint: string }, hovered: string) {
  return {
    '--mui-palette-primary-main': main,
    '--mui-palette-primary-mainChannel': [1, 3, 5]
      .map((at) => Number.parseInt(main.slice(at, at + 2), 16))
      .join(' '),
    '--mui-palette-primary-dark': `color-mix(in srgb, ${main} 85%, ${hovered})`,
    '--mui-palette-info-main': main,
    '--mui-palette-action-selected': selected,
  };
}

function pointLink(rel: string, address: string): void {
  const link = document.querySelector(`link[rel="${rel}"]`);
  if (link?.getAttribute('href') !== address) link?.setAttribute('href', address);
}

/** Puts it in the theme, the tab's icon and the installed app. Mounted once. */
export function Brand() {
  const session = useSession();
  const own = session.status === 'signedIn' ? session.user.branding : undefined;
  const { accents, iconUrl, company } = useStore(brand) ?? {};

  useEffect(() => {
    if (!own) return;
    brand.set(own);
    // So that this browser's next sign-in page is the company's own.
    browserStorage.set('company', own.company);
  }, [own]);

  useEffect(() => {
    pointLink('icon', iconUrl ?? '/favicon.svg');
    pointLink('apple-touch-icon', iconUrl ?? '/icon-192.png');
    pointLink('manifest', `/api/branding/manifest${company ? `?company=${company}` : ''}`);
  }, [iconUrl, company]);

  if (!accents) return null;
  const styles = {
    'html[data-theme=light]': variablesOf(accents.light, 'black'),
    'html[data-theme=dark]': variablesOf(accents.dark, 'white'),
  };
  return <GlobalStyles styles={styles} />;
}
