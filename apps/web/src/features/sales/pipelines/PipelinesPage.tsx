import { MOST_STAGES, pipelines, type Pipeline } from '@balcao/contracts';
import { Box, Button, Stack } from '@mui/material';
import { ArrowDown, ArrowUp, Plus, Workflow, X } from 'lucide-react';
import { useFieldArray } from 'react-hook-form';
import { ActionIcon, ResourcePage, sharedTexts, TextField, useTexts, type Texts } from '../../../ui/index.ts';

const texts = {
  title: { pt: 'Funis', en: 'Pipelines', es: 'Embudos' },
  description: {
    pt: 'As etapas por que passa um negócio, até ser ganho ou perdido.',
    en: 'The stages that a deal goes through, until it is won or lost.',
    es: 'Las etapas por las que pasa un negocio, hasta ganarse o perderse.',
  },
  add: { pt: 'Novo funil', en: 'New pipeline', es: 'Nuevo embudo' },
  edit: { pt: 'Editar funil', en: 'Edit pipeline', es: 'Editar embudo' },
  empty: {
    pt: 'Crie um para cada jeito de vender.',
    en: 'Make one for each way of selling.',
    es: 'Crea uno para cada forma de vender.',
  },
  saved: { pt: 'Funil salvo.', en: 'Pipeline saved.', es: 'Embudo guardado.' },
  deleted: { pt: 'Funil excluído.', en: 'Pipeline deleted.', es: 'Embudo eliminado.' },
  deleteWarning: {
    pt: 'Os negócios ganhos e perdidos continuam no relatório.',
    en: 'Its won and lost deals stay in the report.',
    es: 'Sus negocios ganados y perdidos siguen en el informe.',
  },
  stages: { pt: 'Etapas', en: 'Stages', es: 'Etapas' },
  stage: { pt: 'Etapa {n}', en: 'Stage {n}', es: 'Etapa {n}' },
  addStage: { pt: 'Adicionar etapa', en: 'Add a stage', es: 'Añadir etapa' },
  up: { pt: 'Subir a etapa {n}', en: 'Move stage {n} up', es: 'Subir la etapa {n}' },
  down: { pt: 'Descer a etapa {n}', en: 'Move stage {n} down', es: 'Bajar la etapa {n}' },
  remove: { pt: 'Remover a etapa {n}', en: 'Remove stage {n}', es: 'Quitar la etapa {n}' },
} satisfies Texts;

export default function PipelinesPage() {
  const t = useTexts({ ...sharedTexts, ...texts });
  return (
    <ResourcePage
      resource={pipelines}
      texts={texts}
      icon={<Workflow />}
      nameOf={({ name }) => name}
      columns={[
        { header: t('name'), cell: ({ name }) => name, width: 240 },
        { header: t('stages'), cell: ({ stages }) => stages.map(({ name }) => name).join(' → ') },
      ]}
      draftOf={(pipeline) => ({ name: pipeline?.name ?? '', stages: pipeline?.stages ?? [{ name: '' }] })}
      fields={Definition}
    />
  );
}

function Definition() {
  const t = useTexts({ ...sharedTexts, ...texts });
  const { fields, append, remove, move } = useFieldArray<
    { stages: Partial<Pipeline['stages'][number]>[] },
    'stages',
    'key'
  >({ name: 'stages', keyName: 'key' });
  return (
    <>
      <TextField name="name" label={t('name')} autoFocus />
      {fields.map(({ key }, place) => {
        const n = place + 1;
        return (
          <Stack
            key={key}
            direction="row"
            sx={{ alignItems: 'flex-start', gap: 1, '& > :not(:first-of-type), & > button': { mt: 6 } }}
          >
            <Box sx={{ flex: 1, minWidth: 0 }}>
              <TextField name={`stages.${place}.name`} label={t('stage', { n })} />
            </Box>
            <ActionIcon
              label={t('up', { n })}
              icon={ArrowUp}
              disabled={place === 0}
              onClick={() => move(place, place - 1)}
            />
            <ActionIcon
              label={t('down', { n })}
              icon={ArrowDown}
              disabled={n === fields.length}
              onClick={() => move(place, n)}
            />
            <ActionIcon
              label={t('remove', { n })}
              icon={X}
              disabled={fields.length === 1}
              onClick={() => remove(place)}
            />
          </Stack>
        );
      })}
      <Button
        startIcon={<Plus />}
        disabled={fields.length >= MOST_STAGES}
        onClick={() => append({ name: '' })}
        sx={{ justifySelf: 'start' }}
      >
        {t('addStage')}
      </Button>
    </>
  );
}
