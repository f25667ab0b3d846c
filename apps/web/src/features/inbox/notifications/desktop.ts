/** Nothing where the browser has no notifications, as on a page that is not served over HTTPS. */
export const desktopPermission = (): NotificationPermission | undefined =>
  isSecureContext && 'Notification' in window ? Notification.permission : undefined;

/** Once the user allows notifications, they also come with the tab closed. */
export function askForPushPermission(): void {
  if (desktopPermission() !== 'granted' || !('PushManager' in window)) return;
  import('./subscribeToPush.ts').then(({ subscribeToPush }) => subscribeToPush()).catch(() => {});
}

/** A later one with the same `tag` takes its place. */
export function showOnDesktop(title: string, body: string, tag: string, onOpen: () => void): void {
  if (desktopPermission() !== 'granted') return;
  // The sound is our own, at the volume the user chose.
  const options = { body, tag, renotify: true, silent: true, icon: '/favicon.svg' };
  try {
    const notification = new Notification(title, options);
    notification.addEventListener('click', () => {
      window.focus();
      notification.close();
      onOpen();
    });
  } catch {
    // Phones take notifications only from a service worker.
  }
}
