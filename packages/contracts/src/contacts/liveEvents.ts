import { importEvent } from './imports/index.ts';
import { contacts } from './records/index.ts';

export const contactsTopics = {
  contact: contacts.event,
  import: importEvent,
};
