import fs from 'node:fs';
import { join } from 'node:path';
import { hashPassword } from '@balcao/core';
import { PASSWORD } from '../../support/given.ts';
import { ask, balcao, newDatabase, scratch } from '../balcao.ts';

const sqlIn = (name: string) => fs.readFileSync(new URL(`${name}.sql`, import.meta.url), 'utf8');

/** One is as a copy of a bucket has it, and one lies outside the folder. */
const FILES = ['ab/cd/abcd1', 'efgh2', 'ij/kl/ijkl4', 'mn/op/mnop6', '../outside.txt'];

/** A Chatwoot with our rows in it, and the command that imports it. */
export async function givenChatwoot(environment, schema = sqlIn('schema')) {
  const url = await newDatabase();
  for (const statements of [schema, sqlIn('defaults'), sqlIn('rows')]) await ask(url, statements);
  await ask(url, 'UPDATE users SET encrypted_password = $1', [
    (await hashPassword(PASSWORD)).replace('$2b', '$2a'),
  ]);

  const storage = join(scratch, 'storage');
  for (const name of FILES) {
    fs.mkdirSync(join(storage, name, '..'), { recursive: true });
    fs.writeFileSync(join(storage, name), `%PDF-1.4 ${name}`);
  }
  const moveIn = (...more: string[]) =>
    balcao(environment, ['import-chatwoot', '--database', url, '--storage', storage, ...more]);
  return { url, moveIn };
}

/** Without the verdict, and the spaces that align it. */
export const reportOf = ({ stdout }) =>
  String(stdout).trim().split('\n').slice(0, -1).join('\n').replace(/ +/g, ' ');

/** Of each table whose rows come. */
export const ACCOUNTS_OF_ROWS = [
  'accounts 3 3 0 0 0',
  'users 6 5 0 1 0',
  'account_users 6 6 0 0 0',
  'inboxes 9 9 0 0 0',
  'inbox_members 10 8 0 2 0',
  'contacts 16 13 1 2 0',
  'conversations 16 14 1 1 0',
  'taggings 4 3 0 1 0',
  'messages 1,030 1,028 0 2 0',
  'attachments 8 7 0 1 0',
  'notes 2 2 0 0 0',
  'csat_survey_responses 1 1 0 0 0',
  'canned_responses 2 2 0 0 0',
];

/** Found by its number in Chatwoot. */
export const ticketNumbered = async (user, number: number) =>
  (await user.get(`/tickets?showAll=true&searchParam=${number}`)).tickets.find(
    ({ protocol }) => protocol === String(number),
  );
