import { api, connections, queues, recipeNames, writeDuration, type RecipeName } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { call, navigate, useLanguage, useResourceList } from '../../../client/index.ts';
import { FormDialog, optionsOf, SelectField, TextField, useTexts } from '../../../ui/index.ts';
import { VariableField } from '../actions/index.ts';
import { purposes, texts } from './texts.ts';

const HOUR = 3600;
const DAY = 24 * HOUR;
const WAITS = [HOUR / 2, HOUR, 2 * HOUR, 4 * HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY];

export function RecipeDialog({ recipe, onClose }: { recipe: RecipeName; onClose: () => void }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const { rows: lines } = useResourceList(connections);
  const { rows: allQueues } = useResourceList(queues);
  if (!lines || !allQueues) return null;

  const whatsappId = lines.length === 1 ? lines[0]?.id : '';
  const initial = {
    qualifyLead: { whatsappId },
    followUp: { whatsappId, afterSeconds: 2 * HOUR, text: texts.followUpText[language], keepsHours: true },
    chaseCharge: { afterSeconds: 4 * HOUR, text: texts.chaseChargeText[language] },
    birthday: { text: texts.birthdayText[language] },
    survey: { afterSeconds: 3 * DAY },
    route: { queueId: '', words: '', areaCodes: '' },
  }[recipe];
  const endpoint = api.recipes[recipe];

  async function install(body: object) {
    const { flowId, ruleId } = await call(endpoint, { body } as never);
    if (ruleId) navigate('/rules', { state: await call(api.rules.show, { params: { id: ruleId } }) });
    else navigate(`/flows/${flowId}`);
  }

  return (
    <FormDialog
      title={recipeNames[recipe][language]}
      submitLabel={t('install')}
      schema={endpoint.body}
      initial={{ ...initial, isOn: false } as never}
      onSubmit={install}
      onClose={onClose}
    >
      <Typography color="textSecondary">{purposes[recipe][language]}</Typography>
      {'whatsappId' in initial && (
        <SelectField name="whatsappId" label={t('connection')} options={optionsOf(lines, t('choose'))} />
      )}
      {'afterSeconds' in initial && (
        <SelectField
          name="afterSeconds"
          label={t('after')}
          options={WAITS.map((value) => ({ value, label: writeDuration(value) }))}
        />
      )}
      {'text' in initial && <VariableField name="text" label={t('message')} minRows={3} />}
      {recipe === 'route' && (
        <>
          <SelectField name="queueId" label={t('queue')} options={optionsOf(allQueues, t('choose'))} />
          <TextField name="words" label={t('words')} placeholder={t('wordsExample')} />
          <TextField name="areaCodes" label={t('areaCodes')} placeholder="11, 19" />
        </>
      )}
    </FormDialog>
  );
}
