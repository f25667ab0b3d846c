import { readMoney, writeDuration, writeMoney, type StoredAction } from '@balcao/contracts';
import { useCallback } from 'react';
import { useTexts } from '../../../ui/index.ts';
import type { EditedAction } from './blankAction.ts';
import { actionNames, texts } from './texts.ts';
import { nameIn, useActionChoices } from './useActionChoices.ts';

const quoted = (text: unknown) => (typeof text === 'string' && text ? `“${text}”` : '');

function amountOf(value: unknown) {
  const amount = (typeof value === 'string' || typeof value === 'number') && readMoney(value);
  return amount && Number(amount) > 0 ? writeMoney(amount) : '';
}

/** Puts an action in a line, however unfinished it is. */
export function useActionWords(): (action: StoredAction) => string {
  const t = useTexts(texts);
  const nameOf = useTexts(actionNames);
  const choices = useActionChoices();

  return useCallback(
    ({ action, input }) => {
      if (!Object.hasOwn(actionNames, action)) return action;
      const named = (list: keyof typeof choices, id: unknown) => nameIn(choices[list], id, t('gone'));
      const details = [
        named('tags', input.tagId),
        named('queues', input.queueId),
        named('users', input.userId ?? input.ownerId),
        named('reasons', input.closingReasonId),
        named('fields', input.key),
        named('flows', input.flowId),
        named('sequences', input.sequenceId),
        quoted(input.text ?? input.title),
        named('stages', input.stageId),
        action === 'contact.setField' ? quoted(input.value) : amountOf(input.value),
        (input.status === 'won' || input.status === 'lost') && t(input.status),
        action === 'ticket.snooze' &&
          (input.minutes ? writeDuration(Number(input.minutes) * 60) : t('untilReply')),
      ];
      return [nameOf(action as EditedAction), details.filter(Boolean).join(', ')].filter(Boolean).join(': ');
    },
    [t, nameOf, choices],
  );
}
