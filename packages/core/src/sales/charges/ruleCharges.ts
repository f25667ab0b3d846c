// A rule's Pix is written later than its other messages, and is checked again before it leaves as they are.
import { Op } from 'sequelize';
import { addToRuleRun, isWantedByRule } from '../../automation/index.ts';
import { makeConditional, withdrawMessages, type LeavingMessage } from '../../inbox/messages/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { CustomerCharge, lockCharge } from './CustomerCharge.ts';
import { withdrawCharge } from './withdrawCharge.ts';

/** Only the first message is checked, so that nobody gets a picture without its code. */
export async function tieToRule(charge: CustomerCharge, messages: { id: number }[]): Promise<void> {
  const messageIds = messages.map(({ id }) => id);
  if (!charge.ruleRunId || !(await addToRuleRun(charge.ruleRunId, Math.max(...messageIds)))) return;
  await charge.update({ messageIds });
  await makeConditional(messageIds.slice(0, 1));
}

/** A Pix that is not sent is cancelled, or its customer would be reminded of it. */
export async function guardChargeMessage({ message, contactId }: LeavingMessage): Promise<boolean> {
  const found = await CustomerCharge.findOne({
    where: { contactId, messageIds: { [Op.contains]: [message.id] } },
  });
  if (!found?.ruleRunId) return false;
  if (found.status === 'pending' && (await isWantedByRule(found.ruleRunId, message))) return true;
  const actor = systemOf(found);
  const charge = await lockCharge(actor, found.id);
  await withdrawMessages(charge.messageIds.slice(1));
  if (charge.status === 'pending') await withdrawCharge(actor, charge, 'cancelled');
  return false;
}
