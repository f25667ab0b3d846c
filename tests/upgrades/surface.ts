import { defaultSettings, liveEvents, openApiDocument, socketEvents } from '@balcao/contracts';
import { settingNames } from '@balcao/core';
import { z } from 'zod';
import { program } from '../../apps/api/src/commands/program.ts';

/** Each command and option, as in `admin create --super`. */
const commandsUnder = ({ commands, options }, words: string[] = []) => [
  ...options.map(({ long }) => [...words, long].join(' ')),
  ...commands.flatMap((command) => [
    [...words, command.name()].join(' '),
    ...commandsUnder(command, [...words, command.name()]),
  ]),
];

/** What other programs rely on, apart from the OpenAPI document. */
export const currentSurface = () => ({
  events: Object.fromEntries(
    Object.entries(liveEvents).map(([topic, schema]) => [
      topic,
      z.toJSONSchema(schema, { unrepresentable: 'any' }),
    ]),
  ),
  names: {
    'socket event': Object.values(socketEvents),
    setting: settingNames,
    'company setting': Object.keys(defaultSettings),
    command: commandsUnder(program),
  },
});

export const currentOpenApi = () => JSON.parse(JSON.stringify(openApiDocument()));
