/** With no company, the event is the whole platform's. */
export const eventName = (companyId: number | null, topic: string): string =>
  companyId === null ? `company-${topic}` : `company-${companyId}-${topic}`;

/** Events about the socket itself. They carry nothing. */
export const socketEvents = {
  /** The socket is in its rooms: what is fetched from now on stays current. */
  ready: 'ready',
  /** Events were missed, or what the user may see has changed: fetch again. */
  gap: 'gap',
  /** From the client, every minute: its user is still online. */
  userStatus: 'userStatus',
} as const;
