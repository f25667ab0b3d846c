import { api, can, type FullContact } from '@balcao/contracts';
import { useMutation } from '@tanstack/react-query';
import { call, useUser } from '../../../../client/index.ts';
import { useTexts } from '../../../../ui/index.ts';
import { TagEditor, useAllTags, type TagChange } from '../../tags/index.ts';
import { cacheContact } from '../useFullContact.ts';
import { texts } from './texts.ts';

export function ContactTags({ contact: { id, tagIds } }: { contact: FullContact }) {
  const t = useTexts(texts);
  const manages = can(useUser(), 'contacts.manage');
  const { data: every = [] } = useAllTags();
  const params = { id };
  const { mutate, error } = useMutation({
    // One at a time, and each from what is stored, so that no change undoes another.
    scope: { id: `contactTags:${id}` },
    async mutationFn(change: TagChange) {
      const stored = await call(api.contacts.show, { params });
      cacheContact(
        await call(api.contacts.update, { params, body: { tagIds: await change(stored.tagIds) } }),
      );
    },
  });
  const tags = every.filter((tag) => tagIds.includes(tag.id));
  return (
    <TagEditor
      label={t('tags')}
      addLabel={t('addTag')}
      tags={tags}
      error={error}
      onChange={manages ? mutate : undefined}
    />
  );
}
