import {
  api,
  conditionsIn,
  contactFilterFields,
  isSound,
  segments,
  type Condition,
  type Filter,
  type Segment,
} from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { useFormContext } from 'react-hook-form';
import { call, refetchResource, useLanguage } from '../../../client/index.ts';
import { soundPartOf } from '../../../ui/filters/FilterEditor.tsx';
import {
  Field,
  FormDialog,
  Notice,
  sharedTexts,
  TextField,
  toast,
  useDelayed,
  useField,
  useTexts,
} from '../../../ui/index.ts';
import { useContactFields } from '../fields/index.ts';
import ContactFilter from './ContactFilter.tsx';
import { useContactCount } from './queries.ts';
import { texts } from './texts.ts';

const TYPING_PAUSE_MS = 300;

interface Props {
  /** Without an id, what a new one starts with. */
  segment?: Partial<Segment>;
  onSaved?: (segment: Segment) => void;
  onClose: () => void;
}

export default function SegmentDialog({
  segment: { id, name = '', filter = { all: [] } } = {},
  onSaved,
  onClose,
}: Props) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const fields = contactFilterFields(useContactFields().data ?? []);
  // Dropping a half-written condition would widen the segment in silence.
  const schema = segments.draft.refine(
    (draft) => conditionsIn(draft.filter).every((each) => isSound(fields, each)),
    {
      path: ['filter'],
      message: t('unfinished'),
    },
  );

  async function save(body: Omit<Segment, 'id'>) {
    const saved = await (id
      ? call(api.segments.update, { params: { id }, body })
      : call(api.segments.create, { body }));
    await refetchResource(segments);
    toast(t('saved'));
    onSaved?.(saved);
  }

  return (
    <FormDialog
      title={t(id ? 'edit' : 'add')}
      width={680}
      schema={schema}
      initial={{ name, filter }}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField name="name" label={shared('name')} autoFocus />
      <Conditions />
    </FormDialog>
  );
}

function Conditions() {
  const t = useTexts(texts);
  const language = useLanguage();
  const { data: own = [] } = useContactFields();
  const form = useFormContext<Segment>();
  const { value, setValue, frame } = useField<Filter>({ name: 'filter', label: t('conditions') });
  const count = useContactCount({
    filter: soundPartOf(contactFilterFields(own), useDelayed(value, TYPING_PAUSE_MS)),
  });
  const dates = own.filter(({ type }) => type === 'date').slice(0, 1);
  const ideas: [string, ...Condition[]][] = [
    [t('wroteLately'), { field: 'wroteAt', op: 'inLastDays', value: 30 }],
    [t('wentQuiet'), { field: 'wroteAt', op: 'overDaysAgo', value: 90 }],
    [
      t('didNotAnswer'),
      { field: 'gotCampaign', op: 'isNotEmpty' },
      { field: 'answeredCampaign', op: 'isEmpty' },
    ],
    ...dates.map(({ key, label }): [string, Condition] => [
      t('anniversary', { field: label }),
      { field: key, op: 'anniversary', value: 'week' },
    ]),
  ];
  function startFrom(name: string, all: Condition[]) {
    setValue({ all });
    if (!form.getValues('name')) form.setValue('name', name);
  }
  return (
    <>
      <Field {...frame} group>
        <ContactFilter value={value} onChange={setValue} />
      </Field>
      {value.all.length === 0 && (
        <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
          <Typography color="textSecondary">{t('ideas')}</Typography>
          {ideas.map(([name, ...all]) => (
            <Button key={name} variant="text" size="small" onClick={() => startFrom(name, all)}>
              {name}
            </Button>
          ))}
        </Stack>
      )}
      <Notice tone={count.error ? 'error' : 'info'}>
        {count.error?.message ?? t('matching', { count: count.data?.toLocaleString(language) ?? '…' })}
      </Notice>
    </>
  );
}
