import type { Actor } from '../access/index.ts';
import { defineJob, scheduleJob } from '../jobs/index.ts';
import { isMailSet, sendMail, type Mail } from './sendMail.ts';

export const deliverMail = defineJob<Mail>({
  kind: 'external',
  name: 'deliverMail',
  atOnce: 4,
  // With the back-off, about a day of trying.
  tries: 35,
  run: (actor, mail) => sendMail(actor, mail),
});

/** Sends it after commit, and again while the server is away. With no server or no address, it does nothing. */
export async function queueMail(actor: Actor, mail: Mail): Promise<void> {
  if (isMailSet() && mail.to) await scheduleJob(actor, deliverMail, mail);
}
