import { api, type ConsortiumDeadline, type ConsortiumLink } from '@balcao/contracts';
import { call } from '../../../../client/index.ts';
import { changedFields, FormDialog, sharedTexts, useTexts } from '../../../../ui/index.ts';
import { writeDecimal } from '../figures.ts';
import { LinkFields } from './LinkFields.tsx';

interface Props {
  motorcycleId: number;
  link: ConsortiumLink;
  offered?: ConsortiumDeadline[];
  onSaved: () => Promise<unknown>;
  onClose: () => void;
}

const draftOf = ({ baseValue, porcentagem, deadlines }: ConsortiumLink) => ({
  baseValue,
  porcentagem: writeDecimal(porcentagem),
  deadlines: deadlines.map(({ id, value }) => ({ id, value })),
});

export function LinkDialog({ motorcycleId, link, offered, onSaved, onClose }: Props) {
  const shared = useTexts(sharedTexts);
  const { id: consortiumId, name } = link.consortium;

  async function readStored() {
    const links = await call(api.consortiumLinks.list, { params: { motorcycleId } });
    return draftOf(links.find(({ consortium }) => consortium.id === consortiumId) ?? link);
  }

  async function save(values: object) {
    // The monthly values always go, since saving them is what ends a review.
    const body = { ...(await readStored()), ...changedFields(values, draftOf(link)) };
    await call(api.consortiumLinks.update, { params: { consortiumId, motorcycleId }, body });
    await onSaved();
  }

  return (
    <FormDialog
      title={shared('editNamed', { name })}
      schema={api.consortiumLinks.update.body}
      initial={draftOf(link)}
      readStored={readStored}
      onSubmit={save}
      onClose={onClose}
    >
      <LinkFields offered={offered} />
    </FormDialog>
  );
}
