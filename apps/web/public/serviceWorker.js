// Shows pushed messages. It caches nothing, so the app is never stale and no conversation stays on the device.

const openWindows = () => self.clients.matchAll({ type: 'window', includeUncontrolled: true });

async function show({ title, body, uuid, path = `/tickets/${uuid}` }) {
  // A page in sight rings by itself.
  if ((await openWindows()).some(({ visibilityState }) => visibilityState === 'visible')) return;
  // The tag is the one that an open tab gives its own notice, so the two never stand together.
  const tag = path.replace('/tickets/', '');
  await self.registration.showNotification(title, {
    body,
    tag,
    data: path,
    renotify: true,
    icon: '/icon-192.png',
  });
}

async function openPage(address) {
  const [open] = await openWindows();
  if (!open) return self.clients.openWindow(address);
  await open.focus();
  return open.navigate(address).catch(() => self.clients.openWindow(address));
}

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('push', (event) => event.waitUntil(show(event.data.json())));
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
