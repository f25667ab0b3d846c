import type { Actor, UserActor } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { shareFile, type StoredFile } from '../../infra/files/index.ts';

interface Service<Row, Shown> {
  findVisible(actor: UserActor, id: number): Promise<Row>;
  announce(actor: Actor, id: number): Promise<Row>;
  present(actor: UserActor, row: Row): Shown;
}

/** Gives a resource's record its one file, or takes it away. */
export const fileSetterOf =
  <Row extends { update(changes: { fileId: number | null }): Promise<unknown> }, Shown>(
    service: Service<Row, Shown>,
  ) =>
  (actor: UserActor, id: number, file: StoredFile | null): Promise<Shown> =>
    transaction(async () => {
      const row = await service.findVisible(actor, id);
      if (file) await shareFile(file);
      await row.update({ fileId: file?.id ?? null });
      return service.present(actor, await service.announce(actor, id));
    });
