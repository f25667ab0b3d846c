import { query, queryOne, sql } from '@balcao/core';
import { RARE } from './data/conversations.ts';
import { BIG_COMPANY } from './data/seed.ts';

/** The address of the nth page, or of the last one, reached as the browser does: cursor by cursor. */
async function pageOf(caller, path: string, page: number) {
  let address = path;
  for (let reached = 1; reached < page; reached++) {
    const { nextCursor } = await caller.get(address);
    if (!nextCursor) break;
    address = `${path}&cursor=${nextCursor}`;
  }
  return address;
}

/** What is read, by kind, as `caller` would ask for it. */
export async function readCases(caller) {
  const idsOf = async (statement) => (await query(statement)).map(({ id }) => id);
  const tagsOf = (kanban) =>
    idsOf(sql`SELECT id FROM tags WHERE company_id = ${BIG_COMPANY} AND kanban = ${kanban} ORDER BY id`);
  const [lanes, tags] = [await tagsOf(1), await tagsOf(0)];
  const [queue] = await idsOf(sql`SELECT min(id) AS id FROM queues`);
  const long = await queryOne(sql`
    SELECT tickets.id, tickets.user_id, number, to_char(tickets.created_at, 'YYYY-MM-DD') AS day
    FROM tickets JOIN contacts ON contacts.id = contact_id
    WHERE tickets.id = (SELECT ticket_id FROM messages WHERE ticket_id IN (
      SELECT id FROM tickets WHERE queue_id = ${queue} AND status = 'closed') GROUP BY 1 ORDER BY count(*) DESC LIMIT 1)`);
  const closed = '/tickets?status=closed&showAll=true';
  const history = `/messages/${long.id}?pageNumber=1`;
  const search = (term) => `/tickets?showAll=true&searchParam=${encodeURIComponent(term)}`;

  const behind = (figure) => `/dashboard/conversations?days=90&figure=${figure}`;
  const filtered = (path, ...all) => `${path}&filter=${encodeURIComponent(JSON.stringify({ all }))}`;
  const supervises = (await caller.get('/auth/me')).permissions.includes('supervision.read');

  return {
    list: {
      waiting: '/tickets?status=pending',
      attended: '/tickets?status=open&showAll=true',
      resolved: closed,
      'resolved, page 100': await pageOf(caller, closed, 100),
      'longest wait': '/tickets?status=pending&sort=longestWait',
      unread: '/tickets?showAll=true&withUnreadMessages=true',
      'one queue': `${closed}&queueIds=[${queue}]`,
      'one agent': `${closed}&users=[${long.userId}]`,
      'common tag': `${closed}&tags=[${tags[0]}]`,
      'rare tag': `${closed}&tags=[${tags.at(-1)}]`,
      'two tags': `${closed}&tags=[${tags[0]},${lanes[0]}]`,
      'one day': `${closed}&date=${long.day}`,
      'a saved view': filtered(
        '/tickets?status=open&showAll=true',
        { field: 'queue', op: 'is', value: [queue] },
        { field: 'waitingMinutes', op: 'atLeast', value: 5 },
      ),
      'counts of the tabs': '/tickets/counts?showAll=true',
      'kanban lane': `/ticket/kanban?lane=${lanes[0]}`,
      'kanban, no lane': '/ticket/kanban?lane=none',
      history,
      'history, page 20': await pageOf(caller, history, 20),
    },
    search: {
      'common name': search('silva'),
      'rare name': search(RARE.name.toLowerCase()),
      number: search(long.number.slice(-8)),
      'common word': search('revisao'),
      'middling word': search('amortecedor'),
      'rare word': search(RARE.word),
      'absent word': search('paralelepipedo'),
    },
    dashboard: { '90 days': '/dashboard?days=90' },
    'drill-down': {
      resolved: behind('supportFinished'),
      'resolved, page 100': await pageOf(caller, behind('supportFinished'), 100),
      waiting: behind('supportPending'),
      'one queue': filtered(behind('supportStarted'), { field: 'queue', op: 'is', value: [queue] }),
      'one agent': filtered(behind('supportFinished'), { field: 'user', op: 'is', value: [long.userId] }),
    },
    wall: supervises ? { everyone: '/supervision' } : {},
  };
}
