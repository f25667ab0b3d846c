import { mergeSendingRights } from '../channels/connections/index.ts';
import { deleteEventsOf, mergeEventsOf } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { contactsImport, Import, pruneImports } from './imports/index.ts';
import {
  beforeContactRemoved,
  Contact,
  contactsMerging,
  mergeDuplicateContacts,
  readProfile,
  syncBlock,
} from './records/index.ts';

export const contacts: Module = {
  models: [Contact, Import],
  jobs: [contactsImport, mergeDuplicateContacts, pruneImports, readProfile, syncBlock],
  extensions: [
    beforeContactRemoved.add(deleteEventsOf),
    contactsMerging.add(mergeEventsOf),
    contactsMerging.add(mergeSendingRights),
  ],
};
