import { expectedOf, readFieldValue, type BulkChange } from '@balcao/contracts';
import { useFormContext, useWatch } from 'react-hook-form';
import { z } from 'zod';
import { useLanguage } from '../../../client/index.ts';
import { FormDialog, Notice, optionsOf, SelectField, TextField, useTexts } from '../../../ui/index.ts';
import { useAllStores } from '../../accounts/stores/index.ts';
import { useAllUsers } from '../../accounts/users/index.ts';
import { useContactFields, valueOptionsOf } from '../fields/index.ts';
import { useAllTags } from '../tags/index.ts';
import { bulkTexts } from './bulkTexts.ts';

interface Props {
  action: BulkChange['action'];
  /** Of the contacts, as it is written. */
  count: string;
  onApply: (change: BulkChange) => Promise<void>;
  onClose: () => void;
}

const draft = z.object({ id: z.int().nullable(), key: z.string(), value: z.string() });
const digitsOf = (text: string) => text.replace(/\D/g, '');

export function BulkDialog({ action, count, onApply, onClose }: Props) {
  const t = useTexts(bulkTexts);
  const language = useLanguage();
  const [{ data: tags }, { data: users }, stores, { data: fields = [] }] = [
    useAllTags(),
    useAllUsers(),
    useAllStores(),
    useContactFields(),
  ];
  const isAboutTags = action === 'tag' || action === 'untag';

  const schema = draft.superRefine(({ id, key, value }, context) => {
    const refuse = (name: string, message: string) =>
      context.addIssue({ code: 'custom', path: [name], message });
    const field = fields.find((each) => each.key === key);
    if (isAboutTags && !id) refuse('id', t('chooseTag'));
    if (action === 'delete' && digitsOf(value) !== digitsOf(count))
      refuse('value', t('typeCount', { count }));
    if (action === 'setField' && field && value.trim() && readFieldValue(field, value) === undefined)
      refuse('value', expectedOf[field.type][language]);
  });

  function changeOf({ id, key, value }: z.output<typeof draft>): BulkChange {
    if (isAboutTags) return { action, tagId: Number(id) };
    if (action === 'setOwner') return { action, ownerId: id };
    if (action === 'setStore') return { action, storeId: id };
    return action === 'setField' ? { action, key, value } : { action };
  }

  return (
    <FormDialog
      title={`${t(action)} · ${t('selected', { count })}`}
      width={440}
      submitLabel={t(action === 'delete' ? 'delete' : 'apply')}
      schema={schema}
      initial={{ id: null, key: fields[0]?.key ?? '', value: '' }}
      onSubmit={(values) => onApply(changeOf(values))}
      onClose={onClose}
    >
      {isAboutTags && (
        <SelectField name="id" label={t('tagLabel')} options={optionsOf(tags, '—')} autoFocus />
      )}
      {action === 'setOwner' && (
        <SelectField
          name="id"
          label={t('setOwner')}
          options={optionsOf(
            users?.filter(({ active }) => active),
            t('nobody'),
          )}
          autoFocus
        />
      )}
      {action === 'setStore' && (
        <SelectField name="id" label={t('setStore')} options={optionsOf(stores, t('noStore'))} autoFocus />
      )}
      {action === 'setField' && <FieldAndValue />}
      {action === 'delete' && (
        <>
          <Notice tone="warning">{t('deleteWarning')}</Notice>
          <TextField name="value" label={t('typeCount', { count })} inputMode="numeric" autoFocus />
        </>
      )}
    </FormDialog>
  );
}

function FieldAndValue() {
  const t = useTexts(bulkTexts);
  const language = useLanguage();
  const { data: fields = [] } = useContactFields();
  const { setValue } = useFormContext();
  const { key } = useWatch<z.output<typeof draft>>();
  const field = fields.find((each) => each.key === key);
  const options = field && valueOptionsOf(field, language);
  const value = { name: 'value', label: t('value'), hint: t('valueHint') };
  return (
    <>
      <SelectField
        name="key"
        label={t('setField')}
        options={fields.map((each) => ({ value: each.key, label: each.label }))}
        onChosen={() => setValue('value', '')}
        autoFocus
      />
      {options ? <SelectField {...value} options={options} /> : <TextField {...value} />}
    </>
  );
}
