import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

function findChromium() {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)));
  const found = process.env.CHROMIUM_PATH ?? onPath.find((file) => existsSync(file));
  if (!found) throw new Error('The browser tests need Chromium: put it on PATH or set CHROMIUM_PATH.');
  return found;
}

/** This list takes the place of Playwright's own. */
const UNWANTED_FEATURES = [
  // Chromium draws its own toolbar as web pages, which costs a second for each window.
  'InitialWebUI WebUIReloadButton PreloadTopChromeWebUI WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup',
  'SpareRendererForSitePerProcess',
  // These upset automation.
  'PaintHolding HttpsUpgrades HttpsFirstBalancedModeAutoEnable DestroyProfileOnBrowserClose ThirdPartyStoragePartitioning',
  'AvoidUnnecessaryBeforeUnloadCheckSync AvoidCorsURLLoaderRestartOnRedirect',
  // These would call outside hosts.
  'OptimizationHints MediaRouter LensOverlay NetworkTimeServiceQuerying AimEnabled PreconnectToSearch',
].flatMap((names) => names.split(' '));

const launch = (executablePath: string, moreArguments: string[]) =>
  chromium.launch({
    executablePath,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-gpu',
      `--disable-features=${UNWANTED_FEATURES.join()}`,
      ...moreArguments,
    ],
  });

/** The browser as users have it. */
export const launchChromium = (moreArguments: string[] = []) => launch(findChromium(), moreArguments);

/**
 * The same engine for a quarter less of the processor: without the browser around it, where that is installed, in fewer
 * processes, and without optimising code that is thrown away in seconds. It has no notifications and no microphone, and installs no app.
 */
export const launchLeanChromium = (moreArguments: string[] = []) =>
  launch(process.env.CHROMIUM_SHELL_PATH ?? findChromium(), [
    '--in-process-gpu',
    '--enable-features=NetworkServiceInProcess2',
    '--js-flags=--no-maglev --no-turbofan',
    ...moreArguments,
  ]);
