import { LONG_PAGE_SIZE, type LongListQuery } from '@balcao/contracts';
import { sql, type Sql } from '../../infra/database/index.ts';

export const longPage = ({ pageNumber }: LongListQuery): Sql =>
  sql`LIMIT ${LONG_PAGE_SIZE} OFFSET ${(pageNumber - 1) * LONG_PAGE_SIZE}`;
