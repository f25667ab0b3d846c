import type { Actor } from '../access/index.ts';
import { scheduleJob, type OutsideJob } from '../jobs/index.ts';
import { isMailSet, sendMail, type Mail } from './sendMail.ts';

export const deliverMail: OutsideJob<Mail> = {
  name: 'deliverMail',
  atOnce: 4,
  // With the back-off, about a day of trying.
  tries: 35,
  perform: (_actor, mail) => sendMail(mail),
};

/** Sends it after commit, and again while the server is away. With no server or no address, it does nothing. */
export async function queueMail(actor: Actor, mail: Mail): Promise<void> {
  if (isMailSet() && mail.to) await scheduleJob(actor, deliverMail, mail);
}
