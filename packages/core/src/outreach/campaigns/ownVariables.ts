import { campaignTextNames } from '@balcao/contracts';
import { readFieldKeys } from '../../contacts/fields/index.ts';
import { assertKnownVariables } from '../../inbox/messages/index.ts';
import { systemOf, type Actor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { FileList, FileListOption } from '../fileLists/index.ts';
import { Campaign } from './Campaign.ts';
import { variableKeysOf } from './heldRecipients.ts';
import { readCampaignSettings } from './readSettings.ts';

const ownNamesOf = async (actor: Actor) =>
  (await readCampaignSettings(actor)).variables.map(({ key }) => key);

/** Checks each text that the campaign would send, its file list's too. */
export async function assertKnownVariablesIn(campaign: Campaign): Promise<void> {
  const { texts, template, confirmation, fileListId } = campaign;
  const own = await ownNamesOf(systemOf(campaign));
  const keys = await variableKeysOf(campaign);
  assertKnownVariables('template', Object.values(template?.values ?? {}), keys, own);
  if (template && !confirmation) return;
  for (const name of campaignTextNames) {
    if (name.startsWith('message') || (confirmation && !template))
      assertKnownVariables(name, [texts[name]], keys, own);
  }
  const list = fileListId && (await FileList.findByPk(fileListId, { include: [FileListOption] }));
  if (list)
    assertKnownVariables('fileListId', [list.message, ...list.options.map(({ name }) => name)], keys, own);
}

export const hasUnknownVariable = (campaign: Campaign): Promise<boolean> =>
  assertKnownVariablesIn(campaign).then(
    () => false,
    (error: unknown) => (error instanceof AppError ? true : Promise.reject(error as Error)),
  );

/** Only campaigns send a file list, so its texts take their variables. */
export async function checkFileListTexts(list: FileList): Promise<void> {
  const own = await ownNamesOf(systemOf(list));
  const keys = await readFieldKeys(systemOf(list));
  assertKnownVariables('message', [list.message], keys, own);
  for (const [place, { name }] of list.options.entries())
    assertKnownVariables(`options.${place}.name`, [name], keys, own);
}

/** The names of the scheduled and running campaigns that could not be sent as the variables now stand. */
export async function campaignsLackingVariables({ companyId }: Actor): Promise<string[]> {
  const where = { companyId, status: ['PROGRAMADA', 'EM_ANDAMENTO'] };
  const names = [];
  for (const campaign of await Campaign.findAll({ where, order: ['id'] }))
    if (await hasUnknownVariable(campaign)) names.push(campaign.name);
  return names;
}
