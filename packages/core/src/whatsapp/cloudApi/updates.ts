import { z } from 'zod';

/** One message, status or notice out of a webhook, as Meta wrote it. */
export interface MetaUpdate {
  field: string;
  /** The list that it was in, such as `statuses`. Without one, `item` is the change's whole value. */
  list?: string;
  item: unknown;
  /** The entry of `contacts` that it is about. */
  contact?: unknown;
}

export interface AddressedUpdate {
  businessAccountId: string;
  /** Missing from what concerns the whole account. */
  phoneNumberId?: string;
  update: MetaUpdate;
}

const LISTS = ['messages', 'statuses', 'message_echoes', 'calls', 'user_preferences'];
const NAMES_OF_A_PERSON = ['from', 'from_user_id', 'wa_id', 'user_id', 'to', 'to_user_id'];

const id = z.union([z.string(), z.number().transform(String)]);
const fields = z.record(z.string(), z.unknown()).catch({});
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).catch([]);

// Whatever is malformed reads as empty, so that it cannot cost its neighbours in a batch.
const change = z.object({ field: z.string(), value: fields }).catch({ field: '', value: {} });
const envelope = z
  .object({
    entry: listOf(z.object({ id: id.catch(''), changes: listOf(change) }).catch({ id: '', changes: [] })),
  })
  .catch({ entry: [] });
const metadata = z.object({ phone_number_id: id });

/** Takes a webhook apart, since each update belongs to one connection and is stored, recognised and retried by itself. */
export const updatesIn = (webhook: unknown): AddressedUpdate[] =>
  envelope.parse(webhook).entry.flatMap(({ id: businessAccountId, changes }) =>
    changes.flatMap(({ field, value }) => {
      const phoneNumberId = metadata.safeParse(value.metadata).data?.phone_number_id;
      return split(field, value).map((update) => ({ businessAccountId, phoneNumberId, update }));
    }),
  );

function split(field: string, value: Record<string, unknown>): MetaUpdate[] {
  const contacts = listOf(fields).parse(value.contacts);
  const byName = new Map(contacts.flatMap((contact) => namesIn(contact).map((name) => [name, contact])));
  const updates = LISTS.flatMap((list) =>
    listOf(fields)
      .parse(value[list])
      .map((item) => ({
        field,
        list,
        item,
        contact: namesIn(item)
          .map((name) => byName.get(name))
          .find(Boolean),
      })),
  );
  const [only] = updates;
  // Meta may write one person's number in two forms.
  if (only && updates.length === 1 && contacts.length === 1) only.contact = contacts[0];
  return only ? updates : [{ field, item: value }];
}

const namesIn = (record: Record<string, unknown>) =>
  NAMES_OF_A_PERSON.map((name) => record[name]).filter(Boolean);
