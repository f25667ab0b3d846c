import { contactFields } from './fields/index.ts';
import { importEvent } from './imports/index.ts';
import { contacts } from './records/index.ts';
import { segments } from './segments/index.ts';

export const contactsTopics = {
  contact: contacts.event,
  contactField: contactFields.event,
  import: importEvent,
  segment: segments.event,
};
