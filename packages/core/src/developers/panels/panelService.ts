import { randomBytes } from 'node:crypto';
import { PANEL_HEIGHTS, panels } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { assertRoomIn, defineResource, narrowed } from '../../accounts/crud/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { CompanyRecord, sql } from '../../infra/database/index.ts';
import { room } from '../../infra/realtime/index.ts';
import { seal, unseal } from '../../infra/secrets/index.ts';

/** Each is a page that agents' browsers load with every ticket. */
const MOST_PANELS = 5;

@Table({ tableName: 'panels' })
export class Panel extends CompanyRecord<Panel> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare url: string;
  @Column(DataType.INTEGER) declare height: number;
  @Column(DataType.BLOB) declare sealedSecret: Buffer;
}

const newSealedSecret = (): Buffer => seal(randomBytes(32));

export const secretOfPanel = ({ sealedSecret }: Panel): string => unseal(sealedSecret).toString('hex');

export const panelService = defineResource({
  contract: panels,
  model: Panel,
  notFound: 'ERR_NO_PANEL_FOUND',
  searchIn: ['name', 'url'],
  order: sql`id`,
  views: (panel) => [
    {
      rooms: [room.holders('api.manage')],
      record: { ...narrowed(panels.record, panel), secret: secretOfPanel(panel) },
    },
  ],

  async save({ companyId }, panel, changes) {
    if (panel.isNewRecord) {
      await assertRoomIn('panels', sql`company_id = ${companyId}`, MOST_PANELS);
      panel.set({ height: PANEL_HEIGHTS.usual, sealedSecret: newSealedSecret() });
    }
    await panel.set(changes).save();
  },

  remove: (_actor, panel) => panel.destroy(),
});

export const rotatePanelSecret = (actor: UserActor, id: number) =>
  withCompanyLock(actor, async () => {
    await (await panelService.find(actor, id)).update({ sealedSecret: newSealedSecret() });
    return panelService.present(actor, await panelService.announce(actor, id));
  });
