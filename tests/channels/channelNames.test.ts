import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { channelNames } from '@balcao/contracts';
import { expect, it } from 'vitest';
import { root } from '../../scripts/system/paths.mjs';

// Outside a channel's own folders, code goes by its abilities.

const NAME = `(?:${channelNames.join('|')})`;
// `email` is also a field's name and type, so it counts only beside the word `channel`.
const NAMES_A_CHANNEL = new RegExp(
  `(?:[cC]hannel\\W+|(?!.email))['"\`]${NAME}['"\`]|\\b${NAME}(?:Contract|Channel)\\.|\\bisOfficial\\b`,
);
// `meta` is the module of two channels, and the importer of Chatwoot turns each kind of its inboxes into one.
const IS_FREE_TO = new RegExp(`/(?:${NAME}|meta|chatwoot|migrations)/|\\.test\\.ts$`);

/** These name the field of the API or of Whaticket, and decide nothing of the product's by it. */
const EXCEPTIONS = [
  'apps/web/src/features/accounts/audit/fieldWording.ts',
  'packages/core/src/operations/whaticket/tables/directory.ts',
];

it("tests for no channel's name outside that channel's folders", () => {
  const files = globSync(['apps/*/src/**/*.{ts,tsx}', 'packages/{contracts,core}/src/**/*.ts'], {
    cwd: root,
  });
  const naming = files.filter(
    (file) => !IS_FREE_TO.test(file) && NAMES_A_CHANNEL.test(readFileSync(join(root, file), 'utf8')),
  );

  expect(naming.toSorted()).toEqual(EXCEPTIONS);
});

it.each([
  "connection.channel === 'baileys'",
  "WHERE channel = 'cloudApi'",
  "channel === 'email'",
  'channel !== cloudApiContract.name',
  'rows.some(({ isOfficial }) => isOfficial)',
])('would notice %s', (code) => {
  expect(code).toMatch(NAMES_A_CHANNEL);
});
