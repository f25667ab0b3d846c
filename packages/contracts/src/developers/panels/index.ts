import { z } from 'zod';
import { byId, endpoint, externalUrl, resource } from '../../infra/endpoint/index.ts';

export const PANEL_HEIGHTS = { least: 100, usual: 320, most: 800 };

const height = z.coerce.number<number | string>().int().min(PANEL_HEIGHTS.least).max(PANEL_HEIGHTS.most);

export const panels = resource({
  name: 'panel',
  path: '/panels',
  listKey: null,
  read: 'api.manage',
  manage: 'api.manage',
  planFlag: 'useExternalApi',
  record: z
    .object({
      id: z.int(),
      name: z.string(),
      url: z.string(),
      height: z.int(),
      secret: z.string().describe('Verifies the context.'),
    })
    .meta({ id: 'Panel' }),
  draft: z.object({
    name: z.string().trim().min(1).max(60),
    url: externalUrl,
    height: height.optional().describe('In pixels.'),
  }),
});
export type Panel = z.output<typeof panels.record>;

const openedPanel = panels.record.pick({ id: true, name: true, height: true }).extend({
  url: z.string().describe('With the signed `balcao_context`, which lasts five minutes.'),
});
export type OpenedPanel = z.output<typeof openedPanel>;

export const panelEndpoints = {
  ...panels.endpoints,
  rotateSecret: endpoint({
    summary: "Replace a panel's secret, at once",
    method: 'POST',
    path: '/panels/{id}/secret',
    access: 'api.manage',
    planFlag: 'useExternalApi',
    params: byId('panel'),
    output: panels.record,
  }),
  open: endpoint({
    summary: "Get the addresses of the company's panels for a ticket",
    method: 'GET',
    path: '/tickets/{id}/panels',
    access: 'tickets.read',
    planFlag: 'useExternalApi',
    params: byId('ticket'),
    output: z.array(openedPanel),
  }),
};
