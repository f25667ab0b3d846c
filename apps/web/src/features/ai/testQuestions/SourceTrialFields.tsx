import { knowledgeSources, type KnowledgeSource } from '@balcao/contracts';
import { useEffect, useId } from 'react';
import { useResourceList } from '../../../client/index.ts';
import { Field, FieldRow, optionsOf, Select, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export interface SourceTrial {
  withSourceId?: number;
  withoutSourceId?: number;
}

interface Props {
  value: SourceTrial;
  disabled: boolean;
  onChange: (value: SourceTrial) => void;
}

const CHOICES = [
  ['withSourceId', 'agents'],
  ['withoutSourceId', 'customers'],
] as const;

export function SourceTrialFields({ value, disabled, onChange }: Props) {
  const t = useTexts(texts);
  const id = useId();
  const { query, rows = [] } = useResourceList(knowledgeSources);
  const { hasNextPage, isFetching, isError, fetchNextPage } = query;
  useEffect(() => {
    if (hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [hasNextPage, isFetching, isError, fetchNextPage]);

  // precos.pdf and precos.xlsx have one title.
  const nameOf = ({ id: own, title, fileName, url }: KnowledgeSource) =>
    rows.some((other) => other.id !== own && other.title === title) ? (fileName ?? url ?? title) : title;
  const sources = rows.flatMap((source) =>
    source.passageCount > 0 ? { ...source, name: nameOf(source) } : [],
  );
  if (sources.length === 0) return null;
  return (
    <FieldRow>
      {CHOICES.map(([name, audience]) => (
        <Field key={name} id={id + name} label={t(name)} hint={t(`${name}Hint`)}>
          <Select
            input={{ id: id + name, disabled }}
            value={value[name] ?? null}
            options={optionsOf(
              sources.filter((source) => source.audience === audience),
              t('noSource'),
            )}
            onChange={(chosen) => onChange({ ...value, [name]: chosen ?? undefined })}
          />
        </Field>
      ))}
    </FieldRow>
  );
}
