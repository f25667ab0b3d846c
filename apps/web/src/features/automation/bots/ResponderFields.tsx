import { integrations, prompts } from '@balcao/contracts';
import { useEffect } from 'react';
import { useFormContext } from 'react-hook-form';
import { useResourceList, useUser } from '../../../client/index.ts';
import { Field, optionsOf, RetryNotice, Select, useField, useTexts, type Texts } from '../../../ui/index.ts';

const texts = {
  promptId: { pt: 'Prompt de IA', en: 'AI prompt', es: 'Prompt de IA' },
  integrationId: { pt: 'Integração', en: 'Integration', es: 'Integración' },
  none: { pt: 'Não usar', en: 'None', es: 'No usar' },
} satisfies Texts;

const resources = { promptId: prompts, integrationId: integrations };

/** Picks a form's `promptId` or its `integrationId`, of those that the plan includes. */
export default function ResponderFields({ hint }: { hint: string }) {
  const { useOpenAi, useIntegrations } = useUser().company.plan;
  return (
    <>
      {useOpenAi && <Picker name="promptId" hint={useIntegrations ? undefined : hint} />}
      {useIntegrations && <Picker name="integrationId" hint={hint} />}
    </>
  );
}

function Picker({ name, hint }: { name: keyof typeof resources; hint?: string }) {
  const t = useTexts(texts);
  const form = useFormContext();
  const { value, setValue, frame, input } = useField<number | null>({ name, label: t(name), hint });
  const { query, rows } = useResourceList(resources[name]);
  const { hasNextPage, isFetching, error, fetchNextPage } = query;

  useEffect(() => {
    if (hasNextPage && !isFetching && !error) void fetchNextPage();
  }, [hasNextPage, isFetching, error, fetchNextPage]);

  function choose(id: number | null) {
    // Only one of the two can answer.
    if (id) form.setValue(name === 'promptId' ? 'integrationId' : 'promptId', null);
    setValue(id);
  }

  return (
    <Field {...frame}>
      <Select
        input={input}
        value={value}
        options={optionsOf(rows, t('none'))}
        onChange={(id) => choose(id as number | null)}
      />
      <RetryNotice query={query} />
    </Field>
  );
}
