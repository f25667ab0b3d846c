import { closingReasons, queues, writeDuration, type Macro, type MacroStep } from '@balcao/contracts';
import { useResourceList } from '../../../client/index.ts';
import { useTexts } from '../../../ui/index.ts';
import { useAllUsers } from '../../accounts/users/index.ts';
import { useAllTags } from '../../contacts/tags/index.ts';
import { texts } from './texts.ts';

/** The records that a step can name. */
export const useStepChoices = () => ({
  tags: useAllTags().data,
  users: useAllUsers().data,
  queues: useResourceList(queues).rows,
  reasons: useResourceList(closingReasons).rows,
});

/** A macro's steps, each in a line. */
export function useStepWords(): (macro: Pick<Macro, 'id'> & { steps: unknown[] }) => string[] {
  const t = useTexts(texts);
  const choices = useStepChoices();
  const nameIn = (rows: { id: number; name: string }[] | undefined, id?: number | null) =>
    id && rows && (rows.find((row) => row.id === id)?.name ?? t('gone'));

  function detailOf({ action, input }: MacroStep) {
    if (action === 'message.send' || action === 'ticket.note') return `“${input.text}”`;
    if (action === 'ticket.tag' || action === 'ticket.untag') return nameIn(choices.tags, input.tagId);
    if (action === 'ticket.assign')
      return [nameIn(choices.queues, input.queueId), nameIn(choices.users, input.userId)]
        .filter(Boolean)
        .join(', ');
    if (action === 'ticket.snooze')
      return input.minutes ? writeDuration(input.minutes * 60) : t('untilReply');
    return action === 'ticket.resolve' && nameIn(choices.reasons, input.closingReasonId);
  }
  return ({ steps }) =>
    (steps as MacroStep[]).map((step) => [t(step.action), detailOf(step)].filter(Boolean).join(': '));
}
