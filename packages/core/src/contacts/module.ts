import { storeUses } from '../accounts/stores/index.ts';
import { beforeUserRemoved } from '../accounts/users/index.ts';
import { mergeSendingRights } from '../channels/connections/index.ts';
import { sql } from '../infra/database/index.ts';
import { deleteEventsOf, mergeEventsOf } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { ContactField, fieldUses, reviewValues, usesInTexts } from './fields/index.ts';
import {
  contactsImport,
  Import,
  importUndoing,
  pruneImports,
  undoContacts,
  undoImport,
} from './imports/index.ts';
import {
  beforeContactRemoved,
  Contact,
  contactsMerging,
  mergeDuplicateContacts,
  readProfile,
  syncBlock,
} from './records/index.ts';
import {
  changeContacts,
  refuseIfSegmentNames,
  Segment,
  segmentsNaming,
  segmentsUsingField,
} from './segments/index.ts';
import { consentEvents, contactTimeline, mergeConsentsOf } from './timeline/index.ts';

export const contacts: Module = {
  models: [Contact, ContactField, Import, Segment],
  jobs: [
    changeContacts,
    contactsImport,
    mergeDuplicateContacts,
    pruneImports,
    readProfile,
    reviewValues,
    syncBlock,
    undoImport,
  ],
  extensions: [
    beforeUserRemoved.add(refuseIfSegmentNames('owner')),
    storeUses.add(segmentsNaming('store')),
    contactTimeline.add(consentEvents),
    contactsMerging.add(mergeConsentsOf),
    fieldUses.add(segmentsUsingField),
    fieldUses.add(usesInTexts('connections', sql`name`)),
    fieldUses.add(usesInTexts('queues', sql`name`)),
    importUndoing.add(undoContacts),
    beforeContactRemoved.add(deleteEventsOf),
    contactsMerging.add(mergeEventsOf),
    contactsMerging.add(mergeSendingRights),
  ],
};
