import { isSendable, variablesOf, type MessageTemplate, type TemplateChoice } from '@balcao/contracts';
import { Box, OutlinedInput } from '@mui/material';
import { RefreshCw } from 'lucide-react';
import { useFormState } from 'react-hook-form';
import { ActionIcon, Field, RetryNotice, Select, useField, useTexts } from '../../../ui/index.ts';
import { useCategoryName } from '../../channels/templates/index.ts';
import { TemplatePreview } from './TemplatePreview.tsx';
import { texts } from './texts.ts';
import { chosenIn, useTemplates } from './useTemplates.ts';

const NAMED_AT_MOST = 5;

const keyOf = ({ name, language }: MessageTemplate) => `${name} (${language})`;

interface Props {
  /** Where the form holds it, if not in `template`. */
  name?: string;
  connectionId: number;
  /** What a value may hold, such as `{{name}}`. */
  variables: string;
  /** What choosing none means, where that is allowed. */
  noneLabel?: string;
  withoutMarketing?: boolean;
}

/** The enclosing form's `template`: which one, its values, and how it will read. */
export default function TemplateField(props: Props) {
  const { connectionId, variables, noneLabel, withoutMarketing } = props;
  const t = useTexts(texts);
  const categoryName = useCategoryName();
  const { query, sync } = useTemplates(connectionId);
  const { submitCount } = useFormState();
  const all = query.data ?? [];
  const offered = all.filter(
    (each) => isSendable(each) && !(withoutMarketing && each.category === 'marketing'),
  );
  const leftOut = all.filter((each) => !isSendable(each)).map(({ name }) => name);

  function hint() {
    if (query.data && !all.some(isSendable)) return t('none');
    const names = leftOut.slice(0, NAMED_AT_MOST).join(', ') + (leftOut.length > NAMED_AT_MOST ? '…' : '');
    return names && !choice ? t('leftOut', { names }) : undefined;
  }
  const {
    value: choice,
    setValue,
    frame,
    input,
  } = useField<TemplateChoice | null>({ name: props.name ?? 'template', label: t('template') });
  const template = chosenIn(all, choice);

  function choose(key: unknown) {
    const next = all.find((each) => keyOf(each) === key);
    setValue(next ? { name: next.name, language: next.language, values: {} } : null);
  }

  function labelOf(variable: string) {
    const [name = '', part] = variable.split('.').toReversed();
    if (part === 'button') return t('button', { name: template?.buttons[Number(name)]?.text ?? '' });
    return t(part === 'header' ? 'header' : 'body', { name });
  }

  // One that was chosen and has since been paused still shows.
  const listed = template && !offered.includes(template) ? [template, ...offered] : offered;
  return (
    <>
      <RetryNotice query={query} />
      <Field {...frame} hint={hint()}>
        <Box
          sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr) auto', alignItems: 'center', gap: 1 }}
        >
          <Select
            input={input}
            value={template ? keyOf(template) : null}
            options={[
              { value: null, label: noneLabel ?? t('choose') },
              ...listed.map((each) => ({
                value: keyOf(each),
                label: `${keyOf(each)} · ${categoryName(each.category)}`,
              })),
            ]}
            onChange={choose}
          />
          <ActionIcon
            label={t('sync')}
            icon={RefreshCw}
            disabled={sync.isPending}
            onClick={() => sync.mutate()}
          />
        </Box>
      </Field>
      {choice &&
        template &&
        variablesOf(template).map((variable, index) => {
          const id = `${frame.id}-${variable}`;
          const value = choice.values[variable] ?? '';
          return (
            <Field
              key={variable}
              id={id}
              label={labelOf(variable)}
              hint={index === 0 ? t('variablesHint', { names: variables }) : undefined}
              error={submitCount > 0 && !value.trim() ? t('required') : undefined}
            >
              <OutlinedInput
                id={id}
                autoComplete="off"
                value={value}
                slotProps={{ input: { maxLength: 1024 } }}
                onChange={({ target }) =>
                  setValue({ ...choice, values: { ...choice.values, [variable]: target.value } })
                }
              />
            </Field>
          );
        })}
      {choice && template && <TemplatePreview template={template} values={choice.values} />}
    </>
  );
}
