export { mailboxEndpoints as mailboxes } from './mailbox/index.ts';
