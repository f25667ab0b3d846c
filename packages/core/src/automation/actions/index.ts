import { automaticAction, type AutomaticAction, type StoredAction } from '@balcao/contracts';
import { parseInput } from '../../infra/errors/index.ts';

/** A flow's or a rule's action with its variables filled. Nothing for a value that came out blank, which must not wipe out what the field has. */
export function filledAction(
  { action, input }: StoredAction,
  fill: (text: string) => string,
  variables?: Record<string, string>,
): AutomaticAction | undefined {
  const parsed = parseInput(automaticAction, { action, input });
  // Sending fills them itself, and must not read a value as another variable.
  if (parsed.action === 'message.send')
    return { ...parsed, input: { ...parsed.input, variables } } as AutomaticAction;
  const filled = Object.entries(parsed.input).map(([key, value]) => [
    key,
    typeof value === 'string' ? fill(value) : value,
  ]);
  const result = { action, input: Object.fromEntries(filled) } as AutomaticAction;
  return result.action === 'contact.setField' && result.input.value === '' && input.value !== ''
    ? undefined
    : result;
}
