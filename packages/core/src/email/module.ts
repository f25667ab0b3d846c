import { addChannel } from '../channels/connections/index.ts';
import { beforeSenderIdentified, followFirstPart, messageEvents } from '../inbox/messages/index.ts';
import { contactErasing } from '../inbox/privacy/index.ts';
import { after } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { emailChannel } from './mailboxes/index.ts';
import { eraseFromCopies, meetVerifiedSender } from './mails/index.ts';

export const email: Module = {
  subscribers: [after([messageEvents.status, messageEvents.discarded], followFirstPart)],
  extensions: [
    addChannel(emailChannel),
    beforeSenderIdentified.add(meetVerifiedSender),
    contactErasing.add(eraseFromCopies),
  ],
};
